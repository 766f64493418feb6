import type { SearchGrid } from "./search_grid.ts";

/** A number for each cell. */
type Measure = (cell: number) => number;

/**
 * A*'s heuristic: the length of a path from a cell to the box around the goals, if there were no
 * wall. That is the Manhattan distance or, with diagonals, the octile one. It is consistent: a step
 * changes it by no more than the step's length, so it never overestimates.
 */
export function estimator(
  { stride, levelStride, hasDiagonals }: SearchGrid,
  goals: readonly number[],
): Measure {
  const cols = gapAlong((cell) => cell % stride, goals);
  const rows = gapAlong((cell) => Math.floor((cell % levelStride) / stride), goals);
  const levels = gapAlong((cell) => Math.floor(cell / levelStride), goals);
  if (hasDiagonals) return (cell) => octile(rows(cell), cols(cell));
  return (cell) => cols(cell) + rows(cell) + levels(cell);
}

/** How far one coordinate of a cell is from the range of the goals' own. */
function gapAlong(coordinate: Measure, goals: readonly number[]): Measure {
  const low = goals.reduce((least, goal) => Math.min(least, coordinate(goal)), Infinity);
  const high = goals.reduce((most, goal) => Math.max(most, coordinate(goal)), 0);
  return (cell) => Math.max(0, low - coordinate(cell), coordinate(cell) - high);
}

/** As many diagonals as fit, then straight on. */
function octile(rows: number, cols: number): number {
  return Math.SQRT2 * Math.min(rows, cols) + Math.abs(rows - cols);
}
