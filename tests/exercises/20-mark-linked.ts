// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// EVERY CELL LINKED TO THE EXIT
//
// Write the recursive function `markLinked`, which turns `cell`, and every `EMPTY` cell that can
// be reached from it, into `MARKED`. It is first called on the exit.
//
// A cell is `[row, col]`. `maze.at(cell)` reads it, and gives `WALL` outside the grid;
// `maze.set(cell, mark)` writes it; `maze.neighbours(cell)` lists the cells next to it, walls
// included (fewer than four on the border); `maze.isExit(cell)` tells the exit. The grid is
// `maze.height` by `maze.width`.
//
// Check: deno task exercises mark-linked
// Stuck: deno task exercises hint mark-linked

// TOUTES LES CASES RELIÉES À LA SORTIE
//
// Écrivez la fonction récursive `markLinked`, qui passe à `MARKED` la case `cell` et toute case
// `EMPTY` accessible depuis elle. On l’appelle d’abord sur la sortie.
//
// Une case s’écrit `[ligne, colonne]`. `maze.at(cell)` la lit, et donne `WALL` hors de la grille ;
// `maze.set(cell, marque)` y écrit ; `maze.neighbours(cell)` énumère ses voisines, murs compris
// (moins de quatre sur le bord) ; `maze.isExit(cell)` reconnaît la sortie. La grille mesure
// `maze.height` sur `maze.width`.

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

export function markLinked(maze: Maze, cell: Cell): void {
  todo(maze, cell);
}
