// TURN THE LINKS ROUND
//
// The sheet's `remove` walks the whole queue. Turn the links round, so that they run from `head`
// to `tail`, and write `addFast` and `removeFast` without any loop. The queue is never empty when
// `removeFast` is called.
//
// Check: deno task exercises queue-fast
// Stuck: deno task exercises hint queue-fast

// RETOURNER LES LIENS
//
// Le `remove` du sujet parcourt toute la file. Retournez les liens, pour qu’ils aillent de `head`
// vers `tail`, et écrivez `addFast` et `removeFast` sans aucune boucle. La file n’est jamais vide
// quand on appelle `removeFast`.

import { type GuardedQueue, type QueueCell, todo } from "../../lib/course/kit.ts";

export function addFast<T>(queue: GuardedQueue<T>, cell: QueueCell<T>): void {
  todo(queue, cell);
}

export function removeFast<T>(queue: GuardedQueue<T>): void {
  todo(queue);
}
