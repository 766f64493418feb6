// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// SHOWING THE WAY
//
// Write `showPath`. Like `hasPath`, it returns whether the exit can be reached from `cell`. If so,
// it leaves `PATH` in the cells of one path, both ends included, and in no other cell. Cells that
// were tried in vain may become `DEAD_END`.
//
// A cell is `[row, col]`. `maze.at(cell)` reads it, and gives `WALL` outside the grid;
// `maze.set(cell, mark)` writes it; `maze.neighbours(cell)` lists the cells next to it, walls
// included (fewer than four on the border); `maze.isExit(cell)` tells the exit. The grid is
// `maze.height` by `maze.width`.
//
// Check: deno task exercises show-path
// Stuck: deno task exercises hint show-path

// MONTRER LE CHEMIN
//
// Écrivez `showPath`. Comme `hasPath`, elle dit si la sortie est accessible depuis `cell`. Si oui,
// elle laisse `PATH` dans les cases d’un chemin, extrémités comprises, et nulle part ailleurs. Les
// cases essayées en vain peuvent devenir `DEAD_END`.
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

export function showPath(maze: Maze, cell: Cell): boolean {
  return todo(maze, cell);
}
