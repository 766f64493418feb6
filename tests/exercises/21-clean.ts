// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// RUBBING THE MARKS OUT
//
// A search that started at `cell` has left its marks: `MARKED`, `DEAD_END` and `PATH`. Write
// `clean`, which makes all those cells `EMPTY` again and spares every `WALL`. The marks all touch
// one another, so a recursion can follow them.
//
// A cell is `[row, col]`. `maze.at(cell)` reads it, and gives `WALL` outside the grid;
// `maze.set(cell, mark)` writes it; `maze.neighbours(cell)` lists the cells next to it, walls
// included (fewer than four on the border); `maze.isExit(cell)` tells the exit. The grid is
// `maze.height` by `maze.width`.
//
// Check: deno task exercises clean
// Stuck: deno task exercises hint clean

// EFFACER LES MARQUES
//
// Une recherche partie de `cell` a laissé ses marques : `MARKED`, `DEAD_END` et `PATH`. Écrivez
// `clean`, qui remet toutes ces cases à `EMPTY` sans toucher à aucun `WALL`. Les marques se
// touchent toutes : une récursion peut donc les suivre.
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

export function clean(maze: Maze, cell: Cell): void {
  todo(maze, cell);
}
