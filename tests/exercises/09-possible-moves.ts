// WHERE CAN THE BLANK GO?
//
// Write `possibleMoves`: a string with the letter of each move that keeps the blank on the grid,
// in any order. The letters are French: h is up, b down, g left and d right. `position.blank` is
// `[row, col]`, and `position.grid` may be of any size.
//
// Check: deno task exercises possible-moves
// Stuck: deno task exercises hint possible-moves

// OÙ PEUT ALLER LA CASE VIDE ?
//
// Écrivez `possibleMoves` (deplacementpossible) : une chaîne avec la lettre de chaque coup qui
// garde la case vide dans la grille, dans n’importe quel ordre : h pour haut, b pour bas, g pour
// gauche, d pour droite. `position.blank` vaut `[ligne, colonne]`, et `position.grid` est de
// taille quelconque.

import { type Position, todo } from "../../lib/course/kit.ts";

export function possibleMoves(position: Position): string {
  return todo(position);
}
