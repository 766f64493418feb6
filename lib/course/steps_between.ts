import type { Cell } from "../maze/maze.ts";

/** How many steps lie between two cells, if walls are ignored: their Manhattan distance. */
export function stepsBetween(a: Cell, b: Cell): number {
  return a.reduce((sum, value, axis) => sum + Math.abs(value - b[axis]), 0);
}
