/**
 * Where to go when the goal cannot be reached.
 *
 * @module
 */
import type { Cell, Maze } from "./maze.ts";
import { costOf, type NearestPath } from "./result.ts";
import { BestFirst, BY_COST } from "./searches/best_first.ts";
import { spell } from "./searches/field.ts";
import { Ground } from "./searches/ground.ts";

/** Two costs that differ by less than this share are one sum, rounded in two ways. */
const ROUNDING = 1e-12;

/** Whether `cost` is less than `other` by more than rounding explains. */
export function isCheaper(cost: number, other: number): boolean {
  if (Number.isInteger(cost) && Number.isInteger(other)) return cost < other;
  return cost < other * (1 - ROUNDING);
}

/** The square of the distance, in a straight line, from `cell` to the nearest of `goals`. */
function squaredGap(cell: Cell, goals: readonly Cell[]): number {
  let least = Infinity;
  for (const goal of goals) {
    let sum = 0;
    for (let axis = 0; axis < cell.length; axis++) sum += (cell[axis] - goal[axis]) ** 2;
    least = Math.min(least, sum);
  }
  return least;
}

/**
 * A cheapest path to the reachable cell that is nearest to a goal in a straight line. Of cells
 * equally near, it takes the cheapest to reach, then the first in reading order.
 */
export function nearestPath(
  maze: Maze,
  { from, goals, diagonal }: { from: Cell; goals: readonly Cell[]; diagonal: boolean },
): NearestPath {
  const ground = new Ground(maze, diagonal);
  const { field } = ground;
  const flood = new BestFirst(ground, field.place(from), BY_COST);
  const inReadingOrder = flood.run().explored.sort();
  let best = flood.start;
  let leastGap = Infinity;
  for (const place of inReadingOrder) {
    const gap = squaredGap(maze.cellAt(field.index(place)), goals);
    const winsTie = gap === leastGap && isCheaper(flood.costs[place], flood.costs[best]);
    if (gap < leastGap || winsTie) {
      best = place;
      leastGap = gap;
    }
  }
  const moves = spell(flood.wayTo(best));
  const to = maze.cellAt(field.index(best));
  return { to, moves, length: moves.length, cost: costOf({ maze, from, moves }) };
}
