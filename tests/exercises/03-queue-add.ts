// JOINING THE QUEUE
//
// Write `add`, which makes `cell` the new `tail` of the queue. The links run from the tail to the
// head, so its `next` is the cell that was the tail before. In an empty queue, it becomes the
// `head` too.
//
// Check: deno task exercises queue-add
// Stuck: deno task exercises hint queue-add

// ENTRER DANS LA FILE
//
// Écrivez `add` (ajouter), qui fait de `cell` la nouvelle queue (`tail`) de la file. Les liens
// vont de la queue vers la tête : son champ `next` désigne donc l’ancienne queue. Dans une file
// vide, elle devient aussi la tête (`head`).

import { type GuardedQueue, type QueueCell, todo } from "../../lib/course/kit.ts";

export function add<T>(queue: GuardedQueue<T>, cell: QueueCell<T>): void {
  todo(queue, cell);
}
