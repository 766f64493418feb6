// WHERE CAN THE BLANK GO?
//
// A move takes the blank one cell up, down, left or right. Its letter is French: h is up, b down,
// g left and d right.
//
// Write `possibleMoves`, which returns a string with the letter of each move that keeps the blank
// on the grid, in any order. In the top left corner, that is "bd". `position.blank` is `[row,
// col]`, and `position.grid` may be of any size.
//
// Check: deno task exercises possible-moves
// Stuck: deno task exercises hint possible-moves

// OÙ PEUT ALLER LA CASE VIDE ?
//
// Un coup déplace la case vide d’une case : h vers le haut, b vers le bas, g vers la gauche, d
// vers la droite.
//
// Écrivez `possibleMoves` (« deplacementpossible »), qui renvoie une chaîne avec la lettre de
// chaque coup qui garde la case vide dans la grille, dans n’importe quel ordre. Dans le coin en
// haut à gauche, c’est "bd". `position.blank` vaut `[ligne, colonne]`, et `position.grid` est de
// taille quelconque.

import { type Position, todo } from "../../lib/course/kit.ts";

export function possibleMoves(position: Position): string {
  return todo(position);
}
