// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// A STACK OF YOUR OWN
//
// The call stack holds only some thousands of calls, so `markLinked` crashes in a large maze.
// Write `markWithStack`, which marks the same cells, those linked to `start`, without recursion.
// Keep the cells that are still to be seen in an array, with `push` and `pop`.
//
// A cell is `[row, col]`. `maze.at(cell)` reads it, and gives `WALL` outside the grid;
// `maze.set(cell, mark)` writes it; `maze.neighbours(cell)` lists the cells next to it, walls
// included (fewer than four on the border); `maze.isExit(cell)` tells the exit. The grid is
// `maze.height` by `maze.width`.
//
// Check: deno task exercises explicit-stack
// Stuck: deno task exercises hint explicit-stack

// UNE PILE À SOI
//
// La pile d’appels ne contient que quelques milliers d’appels : `markLinked` plante donc dans un
// grand labyrinthe. Écrivez `markWithStack`, qui marque les mêmes cases, celles reliées à `start`,
// sans récursion. Gardez les cases à voir dans un tableau, avec `push` et `pop`.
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

export function markWithStack(maze: Maze, start: Cell): void {
  todo(maze, start);
}
