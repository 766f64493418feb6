/**
 * The right-hand rule, which is folklore: walk with one hand on the wall. The hand never leaves one
 * connected piece of wall, so the walk finds a goal only if that piece touches it.
 *
 * The next step depends on the cell and the heading alone. Meeting the same pair twice therefore
 * means an infinite loop, and the search gives up.
 *
 * @module
 */
import { DOWN, LEFT, RIGHT, UP } from "../directions.ts";
import type { SearchGrid, Trace } from "./search_grid.ts";
import { Trail } from "./trail.ts";

/** A heading is an index into this, so that turning is adding. */
const CLOCKWISE = [UP, RIGHT, DOWN, LEFT];

/** Turns, in quarters clockwise. */
const NO_TURN = 0;
const RIGHT_TURN = 1;
const HALF_TURN = 2;
const LEFT_TURN = 3;
const TURNS_BY_PREFERENCE = [RIGHT_TURN, NO_TURN, LEFT_TURN, HALF_TURN];

function turned(heading: number, turn: number): number {
  return (heading + turn) % CLOCKWISE.length;
}

/** Follows the wall of a flat maze. Its path is the walk without its detours. */
export function wallFollower(grid: SearchGrid, start: number): Trace {
  const trail = new Trail(grid);
  let cell = start;
  let heading = CLOCKWISE.indexOf(DOWN);

  function canGo(turn: number): boolean {
    return grid.allows(cell, CLOCKWISE[turned(heading, turn)]);
  }

  function advance(): void {
    cell += grid.offsets[CLOCKWISE[heading]];
    if (grid.isUnseen(cell)) trail.enter(cell, CLOCKWISE[heading]);
  }

  trail.enter(start, DOWN);
  // A start in the open has no wall to touch yet: go straight to one, and put it on the right.
  if (canGo(RIGHT_TURN)) {
    while (!grid.isGoal(cell) && canGo(NO_TURN)) advance();
    heading = turned(heading, LEFT_TURN);
  }
  // For each cell, one bit for each heading with which the walk has been there.
  const headingsSeen = new Uint8Array(grid.state.length);
  while (!grid.isGoal(cell)) {
    const headingBit = 1 << heading;
    const isRepeating = (headingsSeen[cell] & headingBit) !== 0;
    const turn = TURNS_BY_PREFERENCE.find(canGo);
    if (isRepeating || turn === undefined) return trail.failure();
    headingsSeen[cell] |= headingBit;
    heading = turned(heading, turn);
    advance();
  }
  return trail.success(cell);
}
