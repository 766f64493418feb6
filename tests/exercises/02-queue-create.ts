// AN EMPTY QUEUE, A NEW CELL
//
// Write three small functions. A queue is an object `{ head, tail }`, and a cell is an object `{
// state, next }`. In an empty queue, `head` and `tail` are both `null`.
//
// - `initQueue` makes the queue that it is given empty.
// - `createCell` returns a new cell that holds `state`, and whose `next` is `null`.
// - `isEmpty` returns `true` if the queue has no cell, and `false` otherwise.
//
// Check: deno task exercises queue-create
// Stuck: deno task exercises hint queue-create

// UNE FILE VIDE, UNE CELLULE NEUVE
//
// Écrivez trois petites fonctions. Une file est un objet `{ head, tail }`, et une cellule un objet
// `{ state, next }`. Dans une file vide, `head` et `tail` valent tous deux `null`.
//
// - `initQueue` (initfile) vide la file qu’on lui passe.
// - `createCell` (creercellule) renvoie une cellule neuve qui contient `state`, et dont `next`
//   vaut `null`.
// - `isEmpty` (estvide) renvoie `true` si la file n’a aucune cellule, et `false` sinon.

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
