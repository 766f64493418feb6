/**
 * The tools that `closeUntilCut` and `closeToCorridor` are given, in their cases and in the notebooks.
 *
 * @module
 */
import { withoutMarks } from "../../../draw/text.ts";
import { shuffledDoors } from "../../../maze/close.ts";
import type { Cell, Maze } from "../../../maze/maze.ts";
import type { CloseTools } from "../../../maze/sheet/close.ts";
import { solveMaze } from "../../../maze/solve.ts";
import type { Seed } from "../../../random.ts";

/** Whether a path leads from the entrance to the exit. */
export function hasWayOut(maze: Maze): boolean {
  return solveMaze(maze).status === "solved";
}

/** Working tools for closing the doors of `maze`. `hasPath` is given a copy, which it may mark. */
export function closeTools(
  maze: Maze,
  seed: Seed,
  hasPath: (maze: Maze, cell: Cell) => boolean = hasWayOut,
): CloseTools {
  const doors = Array.from(shuffledDoors(maze, seed), (index) => maze.cellAt(index));
  return { doors, isOpen: () => hasPath(withoutMarks(maze), [...maze.entrance]) };
}
