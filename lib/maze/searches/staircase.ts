/**
 * The sheet's C++ search, `chercheChemin0`, with its bug fixed and from any start. It goes down
 * a staircase, two cells right and two down, and gives up at the first wall.
 *
 * @module
 */
import { DOWN, RIGHT } from "../directions.ts";
import type { SearchGrid, Trace } from "./search_grid.ts";

const STAIR = [RIGHT, RIGHT, DOWN, DOWN];

/** Finds a path only if the staircase is free, and meets a goal. */
export function staircase(grid: SearchGrid, start: number): Trace {
  const path: number[] = [];
  const explored = [start];
  // From an entrance in the top wall, one step down leads to the room where the sheet starts.
  let phase = grid.allows(start, RIGHT) ? 0 : STAIR.length - 1;
  let cell = start;
  while (!grid.isGoal(cell)) {
    const direction = STAIR[phase];
    if (!grid.allows(cell, direction)) return { path: null, explored: Int32Array.from(explored) };
    cell += grid.offsets[direction];
    path.push(direction);
    explored.push(cell);
    phase = (phase + 1) % STAIR.length;
  }
  return { path: Uint8Array.from(path), explored: Int32Array.from(explored) };
}
