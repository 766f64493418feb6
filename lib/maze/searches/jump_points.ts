/**
 * Jump point search (Harabor and Grastien, "Online graph pruning for pathfinding on grid maps",
 * 2011), cell by cell, to be read and watched.
 *
 * Of all the shortest paths between two cells, it follows only the one that takes its sweeping
 * steps first: the diagonal ones or, without diagonals, the vertical ones. That path turns out of a
 * straight run only just past a wall, so A* can jump from one such cell to the next.
 *
 * @module
 */
import { diagonalBetween, DOWN, isDiagonal, LEFT, partsOf, RIGHT, UP } from "../directions.ts";
import { BestFirst, byTotal } from "./best_first.ts";
import type { SearchGrid, Trace } from "./search_grid.ts";

const VERTICALS = [UP, DOWN] as const;
const HORIZONTALS = [LEFT, RIGHT] as const;

/** The two directions at right angles to a straight one. */
function sidesOf(straight: number): readonly [number, number] {
  return straight === UP || straight === DOWN ? HORIZONTALS : VERTICALS;
}

/** The straight runs that branch off at every step of a sweep. Undefined if this is no sweep. */
function branchesOf(grid: SearchGrid, direction: number): readonly number[] | undefined {
  if (isDiagonal(direction)) return partsOf(direction);
  const isVertical = direction === UP || direction === DOWN;
  return isVertical && !grid.hasDiagonals ? HORIZONTALS : undefined;
}

/**
 * Whether a straight run, on entering `cell`, has just passed the end of a wall on that side: the
 * cell there is a forced neighbour.
 */
function opensOn(grid: SearchGrid, cell: number, heading: number, side: number): boolean {
  const beside = cell + grid.offsets[side];
  return grid.isFree(beside) && !grid.isFree(beside - grid.offsets[heading]);
}

/** How many steps lead from `from` to the next jump point that way; 0 if a wall comes first. */
function jump(grid: SearchGrid, from: number, direction: number): number {
  const branches = branchesOf(grid, direction);
  let cell = from;
  for (let steps = 1; grid.allows(cell, direction); steps++) {
    cell += grid.offsets[direction];
    if (grid.isGoal(cell)) return steps;
    const mayTurn = branches
      ? branches.some((branch) => jump(grid, cell, branch) > 0)
      : sidesOf(direction).some((side) => opensOn(grid, cell, direction, side));
    if (mayTurn) return steps;
  }
  return 0;
}

class JumpPointSearch extends BestFirst {
  protected override expand(cell: number): void {
    for (const direction of this.#directionsFrom(cell)) {
      const steps = jump(this.grid, cell, direction);
      if (steps > 0) this.offer(cell, direction, steps);
    }
  }

  #directionsFrom(cell: number): readonly number[] {
    const { grid } = this;
    if (cell === this.start) return grid.directions;
    const heading = this.headings[cell];
    const branches = branchesOf(grid, heading);
    if (branches) return [heading, ...branches];
    const turns = sidesOf(heading).filter((side) => opensOn(grid, cell, heading, side));
    const diagonals = grid.hasDiagonals ? turns.map((side) => diagonalBetween(heading, side)) : [];
    return [heading, ...turns, ...diagonals];
  }
}

/** Jump point search, in a flat maze without prices. The cells that it explores are jump points. */
export function jumpPoints(grid: SearchGrid, start: number, goals: readonly number[]): Trace {
  return new JumpPointSearch(grid, start, byTotal(grid, goals)).run();
}
