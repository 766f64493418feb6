// MAKING A MOVE
//
// Write `nextPosition`: the position after the blank makes `move` (h up, b down, g left, d right),
// which is always possible. Bring all three fields up to date: `grid`, `blank` and `solution`. The
// position that you are given must stay as it was.
//
// Check: deno task exercises next-position
// Stuck: deno task exercises hint next-position

// JOUER UN COUP
//
// Écrivez `nextPosition` (nouvelleposition) : la position une fois que la case vide a joué `move`
// (h, b, g ou d), qui est toujours possible. Mettez à jour les trois champs : `grid`, `blank` et
// `solution`. La position reçue doit rester intacte.

import { type Position, todo } from "../../lib/course/kit.ts";

export function nextPosition(position: Position, move: string): Position {
  return todo(position, move);
}
