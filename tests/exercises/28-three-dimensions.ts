// ONE MORE DIMENSION
//
// The maze gains levels, joined by stairs. Go through the program piece by piece: the grid, a
// cell, its neighbours, the builder, the display, the marks, your searches. Which must be
// rewritten, and which can stay?
//
// `Maze`, the builders and the pictures already know about levels, and a cell is then `[level,
// row, col]`. One piece is left to you. Write `neighbours3d`: the cells one step from `cell`, in
// any order. Do not mind the edges: what is outside reads as a wall.
//
// Check: deno task exercises three-dimensions
// Stuck: deno task exercises hint three-dimensions

// UNE DIMENSION DE PLUS
//
// Le labyrinthe gagne des étages, reliés par des escaliers. Passez le programme en revue : la
// grille, une case, ses voisines, le bâtisseur, l’affichage, les marques, vos recherches. Que
// faut-il réécrire, et que peut-on garder ?
//
// `Maze`, les bâtisseurs et les dessins connaissent déjà les étages, et une case s’écrit alors
// `[niveau, ligne, colonne]`. Il vous reste une pièce. Écrivez `neighbours3d` : les cases à un pas
// de `cell`, dans n’importe quel ordre. Ignorez les bords : l’extérieur se lit comme un mur.

import { type Cell, todo } from "../../lib/course/kit.ts";

export function neighbours3d(cell: Cell): Cell[] {
  /* In your own words, for your teacher: / Avec vos mots, pour votre enseignant :

  */
  return todo(cell);
}
