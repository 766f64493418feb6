// ONE MORE DIMENSION
//
// In a maze with levels, a cell is `[level, row, col]`. The searches only ever ask for a cell's
// neighbours, so that is all that has to change. Write `neighbours3d`: the cells one step from
// `cell`, in any order. Do not mind the edges: what is outside reads as a wall.
//
// Check: deno task exercises three-dimensions
// Stuck: deno task exercises hint three-dimensions

// UNE DIMENSION DE PLUS
//
// Dans un labyrinthe à étages, une case s’écrit `[niveau, ligne, colonne]`. Les recherches ne
// demandent jamais que les voisines d’une case : c’est donc tout ce qui change. Écrivez
// `neighbours3d` : les cases à un pas de `cell`, dans n’importe quel ordre. Ignorez les bords :
// l’extérieur se lit comme un mur.

import { type Cell, todo } from "../../lib/course/kit.ts";

export function neighbours3d(cell: Cell): Cell[] {
  return todo(cell);
}
