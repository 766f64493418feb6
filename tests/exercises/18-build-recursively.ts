// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// MAZES ALL THE WAY DOWN
//
// Write `buildRecursively`, which makes a perfect maze of any `region` without a ghost.
// `tools.join(region, fill)` is the last exercise, done for you: it cuts the region in four, calls
// your function `fill(part)` on each part, and opens three doors.
//
// Decide which regions are the base cases, and make those yourself with `maze.set([row, col],
// EMPTY)`.
//
// Check: deno task exercises build-recursively
// Stuck: deno task exercises hint build-recursively

// DES LABYRINTHES DANS LE LABYRINTHE
//
// Écrivez `buildRecursively`, qui fait de toute `region` un labyrinthe parfait, sans fantôme.
// `tools.join(region, fill)` est l’exercice précédent, tout fait : elle coupe la région en quatre,
// appelle votre fonction `fill(part)` sur chaque partie et ouvre trois portes.
//
// À vous de trouver les cas de base, et de les construire avec `maze.set([ligne, colonne],
// EMPTY)`.

import {
  type BuildTools,
  DEAD_END,
  EMPTY,
  MARKED,
  type Maze,
  PATH,
  type Region,
  todo,
  WALL,
} from "../../lib/course/kit.ts";

export function buildRecursively(maze: Maze, region: Region, tools: BuildTools): void {
  /* In your own words, for your teacher: / Avec vos mots, pour votre enseignant :

  */
  todo(maze, region, tools);
}
