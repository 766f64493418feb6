// THE NEIGHBOURS OF A HEXAGON
//
// In a grid of hexagons, a cell is still written `[row, col]`, but each odd row is shifted to the
// right by half a cell, like bricks in a wall:
//
// ```text
// | 0,0 | 0,1 | 0,2 | 0,3 |
// ···| 1,0 | 1,1 | 1,2 | 1,3 |
// | 2,0 | 2,1 | 2,2 | 2,3 |
// ···| 3,0 | 3,1 | 3,2 | 3,3 |
// ```
//
// Write `hexNeighbours`, which returns the list of the six cells that touch `cell`, in any order.
// Include the cells that are outside the grid, such as `[-1, 0]`.
//
// Check: deno task exercises hexagons
// Stuck: deno task exercises hint hexagons

// LES VOISINES D’UN HEXAGONE
//
// Dans une grille d’hexagones, une case s’écrit toujours `[ligne, colonne]`, mais chaque ligne
// impaire est décalée d’une demi-case vers la droite, comme les briques d’un mur :
//
// ```text
// | 0,0 | 0,1 | 0,2 | 0,3 |
// ···| 1,0 | 1,1 | 1,2 | 1,3 |
// | 2,0 | 2,1 | 2,2 | 2,3 |
// ···| 3,0 | 3,1 | 3,2 | 3,3 |
// ```
//
// Écrivez `hexNeighbours`, qui renvoie la liste des six cases qui touchent `cell`, dans n’importe
// quel ordre. Gardez les cases qui sont hors de la grille, comme `[-1, 0]`.

import { type Cell, todo } from "../../lib/course/kit.ts";

export function hexNeighbours(cell: Cell): Cell[] {
  return todo(cell);
}
