/**
 * Dead-end filling (Pullen, "Think Labyrinth"): wall up every dead end, and those that this makes.
 * No path between two other cells goes through a dead end, so filling one changes no distance.
 *
 * @module
 */
import type { PaddedGrid } from "../padded_grid.ts";
import { breadthFirst } from "./breadth_first.ts";
import { BLOCKED, type SearchGrid, type Trace } from "./search_grid.ts";

/**
 * Fills the dead ends but for the cells in `keep`, and returns them in order. What is left is the
 * loops, and the paths between the loops and the cells kept.
 */
export function fillDeadEnds(grid: PaddedGrid, keep: ReadonlySet<number>): Int32Array {
  const { state, offsets, sides } = grid;
  const filled = grid.newList();
  let count = 0;
  for (let first = 0; first < state.length; first++) {
    // Filling a dead end may turn its neighbour into one: follow the corridor to its junction.
    let cell = first;
    while (state[cell] !== BLOCKED) {
      let freeSides = 0;
      let next = cell;
      for (let direction = 0; direction < sides; direction++) {
        if (state[cell + offsets[direction]] === BLOCKED) continue;
        freeSides++;
        next = cell + offsets[direction];
      }
      if (freeSides > 1 || keep.has(cell)) break;
      state[cell] = BLOCKED;
      filled[count] = cell;
      count++;
      cell = next;
    }
  }
  return filled.subarray(0, count);
}

/** In a perfect maze only the path is left. Breadth-first search chooses among any loops. */
export function deadEndFilling(grid: SearchGrid, start: number, goals: readonly number[]): Trace {
  const filled = fillDeadEnds(grid, new Set([start, ...goals]));
  const rest = breadthFirst(grid, start, goals);
  const explored = new Int32Array(filled.length + rest.explored.length);
  explored.set(filled);
  explored.set(rest.explored, filled.length);
  return { path: rest.path, explored, deadEnds: filled.length };
}
