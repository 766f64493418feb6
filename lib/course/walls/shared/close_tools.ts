/**
 * The tools that `closeUntilCut` and `closeToCorridor` are given, in their cases and in the notebooks.
 *
 * @module
 */
import { shuffledDoors } from "../../../maze/close.ts";
import type { Maze } from "../../../maze/maze.ts";
import type { CloseTools } from "../../../maze/sheet/close.ts";
import { solveMaze } from "../../../maze/solve.ts";
import type { Seed } from "../../../random.ts";

/** Whether a path leads from the entrance to the exit. */
export function hasWayOut(maze: Maze): boolean {
  return solveMaze(maze).status === "solved";
}

/** Working tools for closing the doors of `maze`. */
export function closeTools(maze: Maze, seed: Seed): CloseTools {
  const doors = Array.from(shuffledDoors(maze, seed), (index) => maze.cellAt(index));
  return { doors, isOpen: () => hasWayOut(maze) };
}
