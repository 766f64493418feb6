// ONE MORE DIMENSION
//
// The maze now has several levels, joined by stairs. Think of each piece of the program: the grid,
// a cell, its neighbours, the builder, the display, the marks and your searches. Which must be
// rewritten, and which can stay?
//
// `Maze`, the builders and the pictures already know about levels, and a cell is then `[level,
// row, col]`. The floor between two levels of rooms is a layer of cells too, like the wall between
// two rooms: a stair is a free cell in it.
//
// One piece is left to you. Write `neighbours3d`, which returns the list of the cells that touch
// `cell` by a face, in any order. Include walls, and cells outside the grid: the search will skip
// them.
//
// Check: deno task exercises three-dimensions
// Stuck: deno task exercises hint three-dimensions

// UNE DIMENSION DE PLUS
//
// Le labyrinthe a maintenant plusieurs étages, reliés par des escaliers. Pensez à chaque partie du
// programme : la grille, une case, ses voisines, la construction, l’affichage, les marques et vos
// recherches. Que faut-il réécrire, et que peut-on garder ?
//
// `Maze`, la construction et les dessins connaissent déjà les étages, et une case s’écrit alors
// `[niveau, ligne, colonne]`. Le plancher entre deux étages de salles est lui aussi une couche de
// cases, comme le mur entre deux salles : un escalier y est une case libre.
//
// Il vous reste une partie. Écrivez `neighbours3d`, qui renvoie la liste des cases qui touchent
// `cell` par une face, dans n’importe quel ordre. Gardez les murs et les cases hors de la grille :
// la recherche les écartera.

import { type Cell, todo } from "../../lib/course/kit.ts";

export function neighbours3d(cell: Cell): Cell[] {
  /* In your own words, for your teacher: / Avec vos mots, pour votre enseignant :

  */
  return todo(cell);
}
