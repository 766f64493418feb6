// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// THE SHORTEST WAY
//
// Write `shortestPath`. It returns the list of the cells of a shortest path, from `maze.entrance`
// to the exit, with both included. If there is no path, it returns `null`. You may leave marks in
// the maze.
//
// `new Queue<Cell>()` makes an empty queue, with the methods `add`, `peek`, `remove` and
// `isEmpty`. A `Map` or a `Set` takes two arrays to be different even if they hold the same
// numbers, so do not use a cell as a key: use its number, `maze.index(cell)`.
//
// The maze is a grid of `maze.height` rows and `maze.width` columns, and a cell is written `[row,
// col]`. `maze.at(cell)` gives what the cell holds: `WALL`, `EMPTY` or a mark. Outside the grid,
// it gives `WALL`. `maze.set(cell, mark)` writes a mark in the cell. `maze.neighbours(cell)` lists
// the cells above, below, left and right of it, walls included; on the border there are fewer than
// four. `maze.isExit(cell)` is true if the cell is the exit.
//
// Check: deno task exercises shortest-path
// Stuck: deno task exercises hint shortest-path

// LE PLUS COURT CHEMIN
//
// Écrivez `shortestPath`. Elle renvoie la liste des cases d’un plus court chemin, de
// `maze.entrance` à la sortie, toutes deux comprises. S’il n’y a pas de chemin, elle renvoie
// `null`. Vous pouvez laisser des marques dans le labyrinthe.
//
// `new Queue<Cell>()` crée une file vide, avec les méthodes `add`, `peek`, `remove` et `isEmpty`.
// Pour une `Map` ou un `Set`, deux tableaux sont différents même s’ils contiennent les mêmes
// nombres. N’utilisez donc pas une case comme clé : prenez son numéro, `maze.index(cell)`.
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
  Queue,
  todo,
  WALL,
} from "../../lib/course/kit.ts";

export function shortestPath(maze: Maze): Cell[] | null {
  /* In your own words, for your teacher: / Avec vos mots, pour votre enseignant :

  */
  return todo(maze);
}
