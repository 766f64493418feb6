// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// RUBBING THE MARKS OUT
//
// A search that started at `cell` has left its marks: `MARKED`, `DEAD_END` and `PATH`. Write
// `clean`, which makes all those cells `EMPTY` again and spares every `WALL`. The marks all touch
// one another, so a recursion can follow them.
//
// Check: deno task exercises clean
// Stuck: deno task exercises hint clean

// EFFACER LES MARQUES
//
// Une recherche partie de `cell` a laissé ses marques : `MARKED`, `DEAD_END` et `PATH`. Écrivez
// `clean`, qui remet toutes ces cases à `EMPTY` sans toucher à aucun `WALL`. Les marques se
// touchent toutes : une récursion peut donc les suivre.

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
  return todo(maze, cell);
}
