// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// SHOWING THE WAY
//
// Write `showPath`. Like `hasPath`, it returns `true` if you can walk from `cell` to the exit, and
// `false` if you cannot. It also draws the way: it leaves `PATH` in the cells of one path, from
// `cell` to the exit with both included, and in no other cell. You may leave `DEAD_END` in the
// cells that you tried and that led nowhere.
//
// The maze is a grid of `maze.height` rows and `maze.width` columns, and a cell is written `[row,
// col]`. `maze.at(cell)` gives what the cell holds: `WALL`, `EMPTY` or a mark. Outside the grid,
// it gives `WALL`. `maze.set(cell, mark)` writes a mark in the cell. `maze.neighbours(cell)` lists
// the cells above, below, left and right of it, walls included; on the border there are fewer than
// four. `maze.isExit(cell)` is true if the cell is the exit.
//
// Check: deno task exercises show-path
// Stuck: deno task exercises hint show-path

// MONTRER LE CHEMIN
//
// Écrivez `showPath`. Comme `hasPath`, elle renvoie `true` si l’on peut aller de `cell` à la
// sortie, et `false` sinon. Elle trace aussi le trajet : elle laisse `PATH` dans les cases d’un
// chemin, de `cell` à la sortie, toutes deux comprises, et nulle part ailleurs. Vous pouvez
// laisser `DEAD_END` dans les cases essayées qui ne menaient nulle part.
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

export function showPath(maze: Maze, cell: Cell): boolean {
  return todo(maze, cell);
}
