// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// A STACK OF YOUR OWN
//
// Only a few thousand calls can be under way at once, so the recursive `markLinked` crashes in a
// large maze. Write `markWithStack`, which does the same without recursion: it writes `MARKED` in
// `start`, and in every `EMPTY` cell that you can walk to from there. Keep the cells that are
// still to be seen in an array, used as a stack: `push` adds a cell at its end, and `pop` takes
// the last one out.
//
// The maze is a grid of `maze.height` rows and `maze.width` columns, and a cell is written `[row,
// col]`. `maze.at(cell)` gives what the cell holds: `WALL`, `EMPTY` or a mark. Outside the grid,
// it gives `WALL`. `maze.set(cell, mark)` writes a mark in the cell. `maze.neighbours(cell)` lists
// the cells above, below, left and right of it, walls included; on the border there are fewer than
// four. `maze.isExit(cell)` is true if the cell is the exit.
//
// Check: deno task exercises explicit-stack
// Stuck: deno task exercises hint explicit-stack

// UNE PILE À SOI
//
// Seuls quelques milliers d’appels peuvent être en cours à la fois : `markLinked`, qui est
// récursive, plante donc dans un grand labyrinthe. Écrivez `markWithStack`, qui fait la même chose
// sans récursion : elle écrit `MARKED` dans `start`, et dans toute case `EMPTY` où l’on peut aller
// depuis celle-ci. Gardez les cases qui restent à voir dans un tableau, utilisé comme une pile :
// `push` ajoute une case à la fin, et `pop` retire la dernière.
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

export function markWithStack(maze: Maze, start: Cell): void {
  todo(maze, start);
}
