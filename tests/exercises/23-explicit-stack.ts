// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// A STACK OF YOUR OWN
//
// The call stack holds only some thousands of calls, so `markLinked` crashes in a large maze.
// Write `markWithStack`, which marks the same cells, those linked to `start`, without recursion.
// Keep the cells that are still to be seen in an array, with `push` and `pop`.
//
// Check: deno task exercises explicit-stack
// Stuck: deno task exercises hint explicit-stack

// UNE PILE À SOI
//
// La pile d’appels ne contient que quelques milliers d’appels : `markLinked` plante donc dans un
// grand labyrinthe. Écrivez `markWithStack`, qui marque les mêmes cases, celles reliées à `start`,
// sans récursion. Gardez les cases à voir dans un tableau, avec `push` et `pop`.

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
  return todo(maze, start);
}
