// deno-lint-ignore-file no-unused-vars verbatim-module-syntax

// SHOWING THE WAY
//
// Write `showPath`. Like `hasPath`, it returns whether the exit can be reached from `cell`. If so,
// it leaves `PATH` in the cells of one path, both ends included, and in no other cell. Cells that
// were tried in vain may become `DEAD_END`.
//
// Check: deno task exercises show-path
// Stuck: deno task exercises hint show-path

// MONTRER LE CHEMIN
//
// Écrivez `showPath`. Comme `hasPath`, elle dit si la sortie est accessible depuis `cell`. Si oui,
// elle laisse `PATH` dans les cases d’un chemin, extrémités comprises, et nulle part ailleurs. Les
// cases essayées en vain peuvent devenir `DEAD_END`.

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
