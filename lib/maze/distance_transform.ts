/**
 * The exact Euclidean distance transform (Felzenszwalb and Huttenlocher, "Distance transforms of
 * sampled functions", 2012). A squared distance is a sum over the axes, so it is minimised along one
 * axis after another. Along a line, each cell offers the others a parabola: its own value, plus the
 * square of the way to it. Each cell takes the lowest offer.
 *
 * @module
 */
import type { Cell, Maze } from "./maze.ts";

/**
 * The square of the distance, in a straight line, from each cell to the nearest of `goals`, by
 * `maze.index(cell)`. Time O(n), memory O(n), for n cells.
 */
export function squaredGaps(maze: Maze, goals: readonly Cell[]): Float64Array {
  const gaps = new Float64Array(maze.cells.length).fill(Infinity);
  for (const goal of goals) gaps[maze.index(goal)] = 0;
  const { depth, height, width } = maze;
  // The rows come last, when the most lines have work to do, because they are read fastest.
  if (depth > 1) spreadAlong(gaps, depth, height * width);
  spreadAlong(gaps, height, width);
  spreadAlong(gaps, width, 1);
  return gaps;
}

/** Transforms each line of one axis. A line has `length` cells, which are `step` apart. */
function spreadAlong(gaps: Float64Array, length: number, step: number): void {
  // The parabolas that are lowest somewhere on the line, in order: the position of each one's
  // vertex, its value there, and the first position where it is the lowest.
  const vertices = new Int32Array(length);
  const values = new Float64Array(length);
  const starts = new Float64Array(length);

  /** The first position where a parabola further along is below the one of this rank. */
  function crossing(rank: number, vertex: number, value: number): number {
    const before = vertices[rank];
    const rise = value + vertex * vertex - values[rank] - before * before;
    return Math.floor(rise / (2 * (vertex - before))) + 1;
  }

  function spreadLine(first: number): void {
    let last = -1;
    for (let position = 0; position < length; position++) {
      const value = gaps[first + position * step];
      if (value === Infinity) continue;
      while (last >= 0 && crossing(last, position, value) <= starts[last]) last--;
      starts[last + 1] = last < 0 ? 0 : crossing(last, position, value);
      last++;
      vertices[last] = position;
      values[last] = value;
    }
    if (last < 0) return;
    for (let position = length - 1; position >= 0; position--) {
      while (starts[last] > position) last--;
      const way = position - vertices[last];
      gaps[first + position * step] = values[last] + way * way;
    }
  }

  for (let block = 0; block < gaps.length; block += length * step) {
    for (let first = block; first < block + step; first++) spreadLine(first);
  }
}
