// AN EMPTY QUEUE, A NEW CELL
//
// Write the three small operations. A queue is `{ head, tail }` and a cell is `{ state, next }`.
//
// - `initQueue` makes the queue that it is given empty.
// - `createCell` returns a new cell that holds `state` and links to `null`.
// - `isEmpty` returns whether the queue has no cell.
//
// Check: deno task exercises queue-create
// Stuck: deno task exercises hint queue-create

// UNE FILE VIDE, UNE CELLULE NEUVE
//
// Écrivez les trois petites opérations. Une file s’écrit `{ head, tail }` et une cellule `{ state,
// next }`.
//
// - `initQueue` (initfile) vide la file qu’on lui passe.
// - `createCell` (creercellule) renvoie une cellule neuve qui contient `state` et mène à `null`.
// - `isEmpty` (estvide) dit si la file n’a aucune cellule.

import { type GuardedQueue, type QueueCell, todo } from "../../lib/course/kit.ts";

export function initQueue<T>(queue: GuardedQueue<T>): void {
  todo(queue);
}

export function createCell<T>(state: T): QueueCell<T> {
  return todo(state);
}

export function isEmpty<T>(queue: GuardedQueue<T>): boolean {
  return todo(queue);
}
