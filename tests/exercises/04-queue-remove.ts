// LEAVING THE QUEUE
//
// The links still run from `tail` to `head`. These two functions are never given an empty queue.
//
// - `peek` returns the `state` of the head, and changes nothing.
// - `remove` takes the head out of the queue. The cell that linked to it becomes the head, and its
//   `next` becomes `null`. If the head was alone, the queue becomes empty.
//
// Check: deno task exercises queue-remove
// Stuck: deno task exercises hint queue-remove

// SORTIR DE LA FILE
//
// Ici encore, les liens vont de `tail` vers `head`. Ces deux fonctions ne reçoivent jamais une
// file vide.
//
// - `peek` (examiner) renvoie le champ `state` de la tête (`head`), sans rien changer.
// - `remove` (supprimer) retire la tête. La cellule qui menait à elle devient la tête, et son
//   `next` passe à `null`. Si la tête était seule, la file devient vide.

import { type GuardedQueue, todo } from "../../lib/course/kit.ts";

export function peek<T>(queue: GuardedQueue<T>): T {
  return todo(queue);
}

export function remove<T>(queue: GuardedQueue<T>): void {
  todo(queue);
}
