// IS THERE A SOLUTION AT ALL?
//
// Half of all grids have no solution, and no search is needed to tell. Read the tiles row by row,
// leaving out the blank, and count the inversions: the pairs in which the larger tile comes first.
// The goal has none.
//
// Work out what a sideways move and a vertical move do to the parity of that count, then write
// `isSolvable`, for grids of any size.
//
// Check: deno task exercises parity
// Stuck: deno task exercises hint parity

// Y A-T-IL SEULEMENT UNE SOLUTION ?
//
// Une grille sur deux n’a pas de solution, et on peut le savoir sans chercher. Lisez les jetons
// ligne par ligne, sans la case vide, et comptez les inversions : les paires où le plus grand
// jeton vient d’abord. La position gagnante n’en a aucune.
//
// Trouvez l’effet d’un coup horizontal, puis d’un coup vertical, sur la parité de ce nombre, et
// écrivez `isSolvable`, pour des grilles de toute taille.

import { todo } from "../../lib/course/kit.ts";

export function isSolvable(grid: number[][]): boolean {
  return todo(grid);
}
