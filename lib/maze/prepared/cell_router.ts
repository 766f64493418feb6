/**
 * Four-way queries on a map so cluttered that its corners are hardly fewer than its cells.
 *
 * This is A* without a priority queue: a step changes the estimate by 1, so it leaves the total,
 * the steps made plus the estimate, as it is or adds 2. Two stacks hold the cells of this total and
 * of the next (Hadlock, "A shortest path algorithm for grid graphs", 1977).
 *
 * A query stamps the cells that it settles with its own number, so a lower stamp means unseen, and
 * nothing has to be cleared between queries.
 *
 * @module
 */
import { FLAT_SIDES } from "../directions.ts";
import type { PaddedGrid } from "../padded_grid.ts";
import { UNSEEN } from "../searches/search_grid.ts";
import { cellSurveyor } from "./cell_surveyor.ts";
import { Landmarks } from "./landmarks.ts";
import type { Route, Router } from "./route.ts";

/** The stamp of a wall, which is above that of any query. */
const WALL_STAMP = 255;
/**
 * The stamps of a wall and of a free cell, by their bit `UNSEEN`: an `if` would be mispredicted.
 */
const FIRST_STAMPS = Uint8Array.of(WALL_STAMP, 0);
/** An entry of a stack is a cell, then its estimate. */
const ENTRY_SIZE = 2;

/** Finds four-way routes cell by cell. */
export class CellRouter implements Router {
  expanded = 0;
  readonly #state: Uint8Array;
  readonly #stride: number;
  readonly #landmarks: Landmarks;
  /** For each cell, the last query that found a shortest path to it. */
  readonly #stamps: Uint8Array;
  /** The stack of this total, and that of the next. */
  readonly #now: Int32Array;
  readonly #later: Int32Array;
  #nowSize = 0;
  #laterSize = 0;
  /** The stamp of this query. The first query finds them used up, and so sets up `#stamps`. */
  #stamp = WALL_STAMP - 1;
  #goalRow = 0;
  #goalCol = 0;

  constructor(map: PaddedGrid) {
    const size = map.state.length;
    this.#state = map.state;
    this.#stride = map.stride;
    this.#landmarks = new Landmarks(Uint16Array, cellSurveyor(map));
    this.#stamps = new Uint8Array(size);
    this.#now = new Int32Array(ENTRY_SIZE * size);
    this.#later = new Int32Array(ENTRY_SIZE * FLAT_SIDES * size);
  }

  route(start: number, goal: number, queriesLeft: number): Route | null {
    this.expanded = 0;
    const { distances } = this.#landmarks;
    const bound = this.#landmarks.chooseFor(start, (offset) => distances[offset + goal]);
    if (bound === Infinity) return null;
    this.#goalRow = Math.floor(goal / this.#stride);
    this.#goalCol = goal % this.#stride;
    const length = this.#search(start, bound);
    this.#landmarks.learnFrom(start, this.expanded, queriesLeft);
    return length === null ? null : { straight: length, diagonal: 0 };
  }

  /** The length of a shortest path to the goal, if there is one. It is at least `bound`. */
  #search(start: number, bound: number): number | null {
    this.#stamp++;
    if (this.#stamp === WALL_STAMP) this.#resetStamps();
    const rows = Math.abs(Math.floor(start / this.#stride) - this.#goalRow);
    const cols = Math.abs(start % this.#stride - this.#goalCol);
    const estimate = Math.max(rows + cols, bound);
    this.#later[0] = start;
    this.#later[1] = estimate;
    this.#laterSize = ENTRY_SIZE;
    for (let total = estimate; this.#laterSize > 0; total += 2) {
      this.#promote();
      if (this.#reachesGoal()) return total;
    }
    return null;
  }

  /** Rubs out the stamps of past queries, once a byte can number no more of them. */
  #resetStamps(): void {
    const state = this.#state;
    const stamps = this.#stamps;
    for (let cell = 0; cell < state.length; cell++) {
      stamps[cell] = FIRST_STAMPS[state[cell] & UNSEEN];
    }
    this.#stamp = 1;
  }

  /** Goes on to the next total, whose cells are settled unless they have been already. */
  #promote(): void {
    const later = this.#later;
    this.#nowSize = 0;
    for (let entry = 0; entry < this.#laterSize; entry += ENTRY_SIZE) {
      if (this.#stamps[later[entry]] < this.#stamp) this.#settle(later[entry], later[entry + 1]);
    }
    this.#laterSize = 0;
  }

  /** Puts `cell` on the stack of this total: no path to it is shorter. */
  #settle(cell: number, estimate: number): void {
    this.#stamps[cell] = this.#stamp;
    this.#now[this.#nowSize] = cell;
    this.#now[this.#nowSize + 1] = estimate;
    this.#nowSize += ENTRY_SIZE;
  }

  /** Expands the cells of this total, until there are none or one is the goal. */
  #reachesGoal(): boolean {
    const stamps = this.#stamps;
    const stamp = this.#stamp;
    const stride = this.#stride;
    while (this.#nowSize > 0) {
      this.#nowSize -= ENTRY_SIZE;
      const cell = this.#now[this.#nowSize];
      const estimate = this.#now[this.#nowSize + 1];
      if (estimate === 0) return true;
      this.expanded++;
      // `| 0` makes this a division of integers.
      const row = (cell / stride) | 0;
      const rowsToGoal = this.#goalRow - row;
      const colsToGoal = this.#goalCol - (cell - row * stride);
      const manhattan = Math.abs(rowsToGoal) + Math.abs(colsToGoal);
      const isTall = Math.abs(rowsToGoal) > Math.abs(colsToGoal);
      // The steps towards the goal: along the axis where it is farther, and along the other.
      const vertical = rowsToGoal < 0 ? -stride : stride;
      const sideways = colsToGoal < 0 ? -1 : 1;
      const long = isTall ? vertical : sideways;
      const short = isTall ? sideways : vertical;
      const isInLine = rowsToGoal === 0 || colsToGoal === 0;
      // In line with the goal, a step along the shorter axis leads away from it, either way.
      const afterShort = isInLine ? manhattan + 1 : manhattan - 1;
      // The longer axis goes last, and so comes out first: that leaves the path the most freedom.
      if (stamps[cell - long] < stamp) this.#offer(cell - long, manhattan + 1, estimate);
      if (stamps[cell - short] < stamp) this.#offer(cell - short, manhattan + 1, estimate);
      if (stamps[cell + short] < stamp) this.#offer(cell + short, afterShort, estimate);
      if (stamps[cell + long] < stamp) this.#offer(cell + long, manhattan - 1, estimate);
    }
    return false;
  }

  /**
   * Puts `cell` on the stack of this total if its estimate is lower than that of the cell before
   * it, and otherwise on the stack of the next. `manhattan` is its Manhattan distance to the goal.
   */
  #offer(cell: number, manhattan: number, estimateBefore: number): void {
    if (manhattan < estimateBefore && this.#boundsAreUnder(cell, estimateBefore)) {
      this.#settle(cell, estimateBefore - 1);
      return;
    }
    this.#later[this.#laterSize] = cell;
    this.#later[this.#laterSize + 1] = estimateBefore + 1;
    this.#laterSize += ENTRY_SIZE;
  }

  /** Whether every active landmark allows `cell` to be nearer the goal than `limit`. */
  #boundsAreUnder(cell: number, limit: number): boolean {
    const { distances, offsets, toGoal, active } = this.#landmarks;
    for (let i = 0; i < active; i++) {
      const gap = distances[offsets[i] + cell] - toGoal[i];
      if (gap >= limit || gap <= -limit) return false;
    }
    return true;
  }
}
