// IS IT WON?
//
// Write `isWon`. It returns `true` if `position.grid`, read row by row, goes 1, 2, 3… and ends
// with the blank, 0. Otherwise it returns `false`. Grids may be of any size, and need not be
// square.
//
// Check: deno task exercises is-won
// Stuck: deno task exercises hint is-won

// EST-CE GAGNÉ ?
//
// Écrivez `isWon` (« gagne »). Elle renvoie `true` si `position.grid`, lue ligne par ligne, donne
// 1, 2, 3… puis la case vide, 0. Sinon, elle renvoie `false`. Les grilles sont de taille
// quelconque, pas forcément carrées.

import { type Position, todo } from "../../lib/course/kit.ts";

export function isWon(position: Position): boolean {
  return todo(position);
}
