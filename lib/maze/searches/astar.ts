/**
 * A* (Hart, Nilsson and Raphael, 1968) where every step costs 1. It always explores a cell whose
 * total, the steps made plus the estimate, is the least. Totals never fall along a path, so a cell
 * is first explored by a shortest one.
 *
 * A step adds 0, 1 or 2 to the total, so three stacks do a priority queue's job.
 *
 * @module
 */
import { UP } from "../directions.ts";
import { estimator } from "./estimate.ts";
import type { SearchGrid, Trace } from "./search_grid.ts";
import { Trail } from "./trail.ts";

/** An entry of a stack is a cell, times this, plus the direction by which it would be entered. */
const ENTRIES_PER_CELL = 8;

/** A shortest path by straight steps, whatever their prices. */
export function astar(grid: SearchGrid, start: number, goals: readonly number[]): Trace {
  const { offsets, sides } = grid;
  const estimate = estimator(grid, goals);
  const trail = new Trail(grid);
  // `stacks[rise]` holds the entries whose total is `rise` above the least.
  const stacks: number[][] = [[start * ENTRIES_PER_CELL + UP], [], []];
  while (stacks.some((stack) => stack.length > 0)) {
    const [least] = stacks;
    while (least.length > 0) {
      const entry = least.pop()!;
      const cell = Math.floor(entry / ENTRIES_PER_CELL);
      if (!grid.isUnseen(cell)) continue;
      trail.enter(cell, entry % ENTRIES_PER_CELL);
      if (grid.isGoal(cell)) return trail.success(cell);
      const estimateHere = estimate(cell);
      for (let direction = 0; direction < sides; direction++) {
        const next = cell + offsets[direction];
        if (!grid.isUnseen(next)) continue;
        const rise = 1 + estimate(next) - estimateHere;
        stacks[rise].push(next * ENTRIES_PER_CELL + direction);
      }
    }
    // The least total rises by 1: the stacks move down a place, and the empty one is used again.
    stacks.shift();
    stacks.push(least);
  }
  return trail.failure();
}
