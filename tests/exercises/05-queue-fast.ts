// TURN THE LINKS ROUND
//
// The `remove` of the last exercise walks along the whole queue, which is slow. In this one the
// links run the other way, from `head` to `tail`: the `next` of a cell is the one that arrived
// just after it. Write these two functions without any loop.
//
// - `addFast` makes `cell` the new `tail`.
// - `removeFast` takes the `head` out. It is never given an empty queue.
//
// Check: deno task exercises queue-fast
// Stuck: deno task exercises hint queue-fast

// RETOURNER LES LIENS
//
// Le `remove` de l’exercice précédent parcourt toute la file, ce qui est lent. Ici, les liens vont
// dans l’autre sens, de `head` vers `tail` : le `next` d’une cellule est celle qui est arrivée
// juste après elle. Écrivez ces deux fonctions sans aucune boucle.
//
// - `addFast` fait de `cell` le nouveau `tail`.
// - `removeFast` retire la tête (`head`). Elle ne reçoit jamais une file vide.

import { type GuardedQueue, type QueueCell, todo } from "../../lib/course/kit.ts";

export function addFast<T>(queue: GuardedQueue<T>, cell: QueueCell<T>): void {
  todo(queue, cell);
}

export function removeFast<T>(queue: GuardedQueue<T>): void {
  todo(queue);
}
