/**
 * Depth-first search, which is Trémaux's method (Lucas, "Récréations mathématiques", 1882): go on
 * into an unseen cell while there is one, and otherwise step back.
 *
 * The parent pointers always lead from the current cell to the start, so they serve as the stack.
 *
 * @module
 */
import { NO_DIRECTION, UP } from "../directions.ts";
import type { SearchGrid, Trace } from "./search_grid.ts";
import { Trail } from "./trail.ts";

/** Tries the directions in the order of the recursive answer. Its path need not be a shortest. */
export function depthFirst(grid: SearchGrid, start: number): Trace {
  const trail = new Trail(grid);
  let cell = start;
  trail.enter(start, UP);
  while (!grid.isGoal(cell)) {
    const direction = firstUnseenSide(grid, cell);
    if (direction !== NO_DIRECTION) {
      cell += grid.offsets[direction];
      trail.enter(cell, direction);
    } else if (cell !== start) {
      cell = trail.parentOf(cell);
    } else {
      return trail.failure();
    }
  }
  return trail.success(cell);
}

function firstUnseenSide(grid: SearchGrid, cell: number): number {
  for (let direction = 0; direction < grid.sides; direction++) {
    if (grid.isUnseen(cell + grid.offsets[direction])) return direction;
  }
  return NO_DIRECTION;
}
