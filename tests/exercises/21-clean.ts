// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// RUBBING THE MARKS OUT
//
// A search that started at `cell` has left three kinds of mark in the maze: `MARKED`, `DEAD_END`
// and `PATH`. Write `clean`, which makes all those cells `EMPTY` again and leaves every `WALL` as
// it is. You can walk from `cell` to any mark through marked cells, so a recursive function can
// follow them.
//
// The maze is a grid of `maze.height` rows and `maze.width` columns, and a cell is written `[row,
// col]`. `maze.at(cell)` gives what the cell holds: `WALL`, `EMPTY` or a mark. Outside the grid,
// it gives `WALL`. `maze.set(cell, mark)` writes a mark in the cell. `maze.neighbours(cell)` lists
// the cells above, below, left and right of it, walls included; on the border there are fewer than
// four. `maze.isExit(cell)` is true if the cell is the exit.
//
// Check: deno task exercises clean
// Stuck: deno task exercises hint clean

// EFFACER LES MARQUES
//
// Une recherche partie de `cell` a laissé trois sortes de marques dans le labyrinthe : `MARKED`,
// `DEAD_END` et `PATH`. Écrivez `clean`, qui remet toutes ces cases à `EMPTY` sans toucher à aucun
// `WALL`. On peut aller de `cell` à n’importe quelle marque par des cases marquées : une fonction
// récursive peut donc les suivre.
//
// Le labyrinthe est une grille de `maze.height` lignes et `maze.width` colonnes, et une case
// s’écrit `[ligne, colonne]`. `maze.at(cell)` donne le contenu de la case : `WALL` (un mur),
// `EMPTY` (vide) ou une marque. Hors de la grille, elle donne `WALL`. `maze.set(cell, marque)`
// écrit une marque dans la case. `maze.neighbours(cell)` donne la liste des cases du dessus, du
// dessous, de gauche et de droite, murs compris ; sur le bord, il y en a moins de quatre.
// `maze.isExit(cell)` est vrai si la case est la sortie.

import {
  type Cell,
  DEAD_END,
  EMPTY,
  MARKED,
  type Maze,
  PATH,
  todo,
  WALL,
} from "../../lib/course/kit.ts";

export function clean(maze: Maze, cell: Cell): void {
  todo(maze, cell);
}
