// MAKING A MOVE
//
// Write `nextPosition`, which returns the position after `move`: the blank changes places with the
// tile above it (h), below it (b), on its left (g) or on its right (d). The move is always
// possible.
//
// The new position has the new `grid`, the new `blank`, and a `solution` with `move` at its end.
// The position that you are given must stay as it was.
//
// Check: deno task exercises next-position
// Stuck: deno task exercises hint next-position

// JOUER UN COUP
//
// Écrivez `nextPosition` (« nouvelleposition »), qui renvoie la position après le coup `move` : la
// case vide s’échange avec le jeton du haut (h), du bas (b), de gauche (g) ou de droite (d). Le
// coup est toujours possible.
//
// La nouvelle position a la nouvelle grille `grid`, le nouveau `blank`, et une `solution` qui se
// termine par `move`. La position reçue doit rester intacte.

import { type Position, todo } from "../../lib/course/kit.ts";

export function nextPosition(position: Position, move: string): Position {
  return todo(position, move);
}
