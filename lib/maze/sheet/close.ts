/**
 * Question 8, closing walls while a path remains, in its two readings: the reference answers.
 *
 * @module
 */
import { type Cell, EMPTY, type Maze, WALL } from "../maze.ts";

/** What the two functions are built from. */
export interface CloseTools {
  /** The open places between two rooms, in the order in which to close them. */
  doors: readonly Cell[];
  /** Whether a path joins the entrance to the exit just now. Leaves no mark. */
  isOpen(): boolean;
}

/** Closes doors for as long as there is a path, and returns how many it closed. */
export function closeUntilCut(maze: Maze, tools: CloseTools): number {
  let closed = 0;
  while (closed < tools.doors.length && tools.isOpen()) {
    maze.set(tools.doors[closed], WALL);
    closed++;
  }
  return closed;
}

/** Closes each door that the path can do without, and returns how many it closed. */
export function closeToCorridor(maze: Maze, tools: CloseTools): number {
  let closed = 0;
  for (const door of tools.doors) {
    maze.set(door, WALL);
    if (tools.isOpen()) closed++;
    else maze.set(door, EMPTY);
  }
  return closed;
}
