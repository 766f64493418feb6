// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// THE SHORTEST WAY
//
// Write `shortestPath`: the list of the cells of a shortest path, from `maze.entrance` to the
// exit, both included; or `null` if there is none. You may leave marks.
//
// `new Queue<Cell>()` has `add`, `peek`, `remove` and `isEmpty`. Cells are arrays, so they make
// poor keys for a `Map`: `maze.index(cell)` gives each a number.
//
// A cell is `[row, col]`. `maze.at(cell)` reads it, and gives `WALL` outside the grid;
// `maze.set(cell, mark)` writes it; `maze.neighbours(cell)` lists the cells next to it, walls
// included (fewer than four on the border); `maze.isExit(cell)` tells the exit. The grid is
// `maze.height` by `maze.width`.
//
// Check: deno task exercises shortest-path
// Stuck: deno task exercises hint shortest-path

// LE PLUS COURT CHEMIN
//
// Écrivez `shortestPath` : la liste des cases d’un plus court chemin, de `maze.entrance` à la
// sortie, toutes deux comprises ; ou `null` s’il n’y en a pas. Vous pouvez laisser des marques.
//
// `new Queue<Cell>()` offre `add`, `peek`, `remove` et `isEmpty`. Les cases sont des tableaux,
// donc de mauvaises clés pour une `Map` : `maze.index(cell)` donne à chacune un numéro.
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
  Queue,
  todo,
  WALL,
} from "../../lib/course/kit.ts";

export function shortestPath(maze: Maze): Cell[] | null {
  /* In your own words, for your teacher: / Avec vos mots, pour votre enseignant :

  */
  return todo(maze);
}
