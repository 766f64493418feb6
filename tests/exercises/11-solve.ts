// SOLVING THE TAQUIN
//
// Write `solve`, which returns a shortest string of moves that wins from `start`. Put `start` in a
// queue. While the position at the head is not won, remove it, and add to the queue each position
// that is one move from it. The boards here are all solvable, in a few moves.
//
// `tools` holds working versions of what you need: `tools.isWon(position)`,
// `tools.possibleMoves(position)` and `tools.nextPosition(position, move)`. It also holds an empty
// queue, `tools.queue`, with `add(position)`, `isEmpty()`, `peek()`, which returns the head, and
// `remove()`, which takes the head out and returns it.
//
// Check: deno task exercises solve
// Stuck: deno task exercises hint solve

// RÉSOUDRE LE TAQUIN
//
// Écrivez `solve`, qui renvoie une plus courte chaîne de coups gagnante depuis `start`. Mettez
// `start` dans une file. Tant que la position de tête n’est pas gagnante, retirez-la, et ajoutez à
// la file chaque position située à un coup d’elle. Ici, tous les taquins se résolvent en quelques
// coups.
//
// `tools` fournit tout le nécessaire : `tools.isWon(position)`, `tools.possibleMoves(position)` et
// `tools.nextPosition(position, move)`. Il contient aussi une file vide, `tools.queue`, avec
// `add(position)`, `isEmpty()`, `peek()`, qui renvoie la tête, et `remove()`, qui retire la tête
// et la renvoie.

import { type Position, todo, type Tools } from "../../lib/course/kit.ts";

export function solve(start: Position, tools: Tools): string {
  return todo(start, tools);
}
