// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// EVERY CELL LINKED TO THE EXIT
//
// Write the recursive function `markLinked`. It writes `MARKED` in `cell`, and in every `EMPTY`
// cell that you can walk to from there. It returns nothing. Called on the exit, it shows all the
// cells from which one can get out, but it must work from any free cell.
//
// The maze is a grid of `maze.height` rows and `maze.width` columns, and a cell is written `[row,
// col]`. `maze.at(cell)` gives what the cell holds: `WALL`, `EMPTY` or a mark. Outside the grid,
// it gives `WALL`. `maze.set(cell, mark)` writes a mark in the cell. `maze.neighbours(cell)` lists
// the cells above, below, left and right of it, walls included; on the border there are fewer than
// four. `maze.isExit(cell)` is true if the cell is the exit.
//
// Check: deno task exercises mark-linked
// Stuck: deno task exercises hint mark-linked

// TOUTES LES CASES RELIÉES À LA SORTIE
//
// Écrivez la fonction récursive `markLinked`. Elle écrit `MARKED` dans `cell`, et dans toute case
// `EMPTY` où l’on peut aller depuis celle-ci. Elle ne renvoie rien. Appelée sur la sortie, elle
// montre toutes les cases d’où l’on peut sortir, mais elle doit fonctionner depuis n’importe
// quelle case libre.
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

export function markLinked(maze: Maze, cell: Cell): void {
  todo(maze, cell);
}
