/**
 * Jump point search (Harabor and Grastien), cell by cell, to be read and watched. Of all the
 * shortest paths between two places, it follows only the one that takes its sweeping steps first:
 * the diagonal ones or, without diagonals, the vertical ones. That path turns out of a straight run
 * only just past a wall, so A* can jump from one such place to the next.
 *
 * @module
 */
import { BestFirst, byTotal } from "./best_first.ts";
import type { Trace } from "./field.ts";
import {
  diagonalBetween,
  DOWN,
  type Ground,
  isDiagonal,
  LEFT,
  partsOf,
  RIGHT,
  UP,
} from "./ground.ts";

const VERTICALS = [UP, DOWN] as const;
const HORIZONTALS = [LEFT, RIGHT] as const;

function sidesOf(straight: number): readonly [number, number] {
  return straight === UP || straight === DOWN ? HORIZONTALS : VERTICALS;
}

/** The straight runs that branch off at every step of a sweep. Undefined if this is no sweep. */
function branchesOf(ground: Ground, direction: number): readonly number[] | undefined {
  if (isDiagonal(direction)) return partsOf(direction);
  const isVertical = direction === UP || direction === DOWN;
  return isVertical && !ground.hasDiagonals ? HORIZONTALS : undefined;
}

/** Whether a straight run, on entering `place`, has just passed the end of a wall on that side. */
function opensOn(ground: Ground, place: number, heading: number, side: number): boolean {
  const beside = place + ground.offsets[side];
  return ground.isFree(beside) && !ground.isFree(beside - ground.offsets[heading]);
}

/** How many steps lead from `from` to the next jump point that way; 0 if a wall comes first. */
function jump(ground: Ground, from: number, direction: number): number {
  const branches = branchesOf(ground, direction);
  let place = from;
  for (let steps = 1; ground.allows(place, direction); steps++) {
    place += ground.offsets[direction];
    if (ground.isGoal(place)) return steps;
    const mayTurn = branches
      ? branches.some((branch) => jump(ground, place, branch) > 0)
      : sidesOf(direction).some((side) => opensOn(ground, place, direction, side));
    if (mayTurn) return steps;
  }
  return 0;
}

class JumpPointSearch extends BestFirst {
  protected override expand(place: number): void {
    for (const direction of this.#directionsFrom(place)) {
      const steps = jump(this.ground, place, direction);
      if (steps > 0) this.offer(place, direction, steps);
    }
  }

  #directionsFrom(place: number): readonly number[] {
    const { ground } = this;
    if (place === this.start) return ground.directions;
    const heading = this.headings[place];
    const branches = branchesOf(ground, heading);
    if (branches) return [heading, ...branches];
    const turns = sidesOf(heading).filter((side) => opensOn(ground, place, heading, side));
    const slants = ground.hasDiagonals ? turns.map((side) => diagonalBetween(heading, side)) : [];
    return [heading, ...turns, ...slants];
  }
}

/** Jump point search, in a flat maze without prices. The places that it explores are jump points. */
export function jumpPoints(ground: Ground, start: number, goals: readonly number[]): Trace {
  return new JumpPointSearch(ground, start, byTotal(ground, goals)).run();
}
