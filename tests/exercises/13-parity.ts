// IS THERE A SOLUTION AT ALL?
//
// Half of all grids have no solution, and no search is needed to tell. Read the tiles row by row,
// leaving out the blank, and count the inversions: the pairs of tiles, side by side or not, in
// which the larger comes first. So 3, 1, 2 has two, and the won grid has none.
//
// Work out when a move changes that count from even to odd, or back: first for a sideways move,
// then for a vertical one. Then write `isSolvable`, which returns `true` if moves can bring `grid`
// to the won grid. Grids have at least two rows and two columns.
//
// Check: deno task exercises parity
// Stuck: deno task exercises hint parity

// Y A-T-IL SEULEMENT UNE SOLUTION ?
//
// Une grille sur deux n’a pas de solution, et on peut le savoir sans chercher. Lisez les jetons
// ligne par ligne, sans la case vide, et comptez les inversions : les paires de jetons, voisins ou
// non, où le plus grand vient d’abord. Ainsi 3, 1, 2 en a deux, et la grille gagnante aucune.
//
// Trouvez quand un coup fait passer ce nombre de pair à impair, ou l’inverse : d’abord pour un
// coup horizontal, puis pour un coup vertical. Écrivez ensuite `isSolvable`, qui renvoie `true` si
// des coups peuvent mener `grid` à la grille gagnante. Les grilles ont au moins deux lignes et
// deux colonnes.

import { todo } from "../../lib/course/kit.ts";

export function isSolvable(grid: number[][]): boolean {
  return todo(grid);
}
