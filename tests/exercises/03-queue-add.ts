// JOINING THE QUEUE
//
// Write `add`, which puts `cell` at the back of the queue: it becomes the new `tail`. The links
// run from `tail` to `head`, so the `next` of `cell` is the cell that was the `tail` before. If
// the queue was empty, `cell` becomes its `head` too.
//
// Check: deno task exercises queue-add
// Stuck: deno task exercises hint queue-add

// ENTRER DANS LA FILE
//
// Écrivez `add` (ajouter), qui place `cell` à l’arrière de la file : elle devient le nouveau
// `tail`. Les liens vont de `tail` vers `head` : le `next` de `cell` désigne donc l’ancien `tail`.
// Si la file était vide, `cell` devient aussi son `head`.

import { type GuardedQueue, type QueueCell, todo } from "../../lib/course/kit.ts";

export function add<T>(queue: GuardedQueue<T>, cell: QueueCell<T>): void {
  todo(queue, cell);
}
