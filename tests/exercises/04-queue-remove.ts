// LEAVING THE QUEUE
//
// The links still run from `tail` to `head`, and the queue is never empty here.
//
// - `peek` returns the `state` of the head, and changes nothing.
// - `remove` drops the head. The cell that linked to it becomes the head, and links to `null`. If
//   the head was alone, the queue becomes empty.
//
// Check: deno task exercises queue-remove
// Stuck: deno task exercises hint queue-remove

// SORTIR DE LA FILE
//
// Les liens vont toujours de `tail` vers `head`, et la file n’est jamais vide ici.
//
// - `peek` (examiner) renvoie le champ `state` de la tête, sans rien changer.
// - `remove` (supprimer) retire la tête. La cellule qui menait à elle devient la tête, et mène à
//   `null`. Si la tête était seule, la file devient vide.

import { type GuardedQueue, todo } from "../../lib/course/kit.ts";

export function peek<T>(queue: GuardedQueue<T>): T {
  return todo(queue);
}

export function remove<T>(queue: GuardedQueue<T>): void {
  todo(queue);
}
