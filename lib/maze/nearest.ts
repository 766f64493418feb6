/**
 * Where to go when the goal cannot be reached.
 *
 * @module
 */
import { lettersOf } from "./directions.ts";
import { squaredGaps } from "./distance_transform.ts";
import type { Cell, Maze } from "./maze.ts";
import { costOf, type NearestPath } from "./result.ts";
import { BestFirst, BY_COST } from "./searches/best_first.ts";
import { SearchGrid } from "./searches/search_grid.ts";

/** Two costs that differ by less than this share are one sum, rounded in two ways. */
const ROUNDING = 1e-12;

/** Whether `cost` is less than `other` by more than rounding explains. */
export function isCheaper(cost: number, other: number): boolean {
  if (Number.isInteger(cost) && Number.isInteger(other)) return cost < other;
  return cost < other * (1 - ROUNDING);
}

/**
 * A cheapest path to the reachable cell that is nearest to a goal in a straight line. Of cells
 * equally near, it takes the cheapest to reach, then the first in reading order.
 */
export function nearestPath(
  maze: Maze,
  { from, goals, diagonal }: { from: Cell; goals: readonly Cell[]; diagonal: boolean },
): NearestPath {
  const grid = new SearchGrid(maze, { diagonal });
  // The grid has no goal, so the search explores all that it can reach.
  const search = new BestFirst(grid, grid.locate(from), BY_COST);
  const inReadingOrder = search.run().explored.sort();
  const gaps = squaredGaps(maze, goals);
  let best = search.start;
  let leastGap = Infinity;
  for (const cell of inReadingOrder) {
    const gap = gaps[grid.indexOf(cell)];
    const winsTie = gap === leastGap && isCheaper(search.costs[cell], search.costs[best]);
    if (gap < leastGap || winsTie) {
      best = cell;
      leastGap = gap;
    }
  }
  const moves = lettersOf(search.pathTo(best));
  const to = grid.coordinatesOf(best);
  return { to, moves, length: moves.length, cost: costOf({ maze, from, moves }) };
}
