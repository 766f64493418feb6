/**
 * Four-way queries on a map so cluttered that its corners are hardly fewer than its cells. This is
 * A* without a priority queue: a step changes the estimate by 1, so it leaves the total as it is,
 * or adds 2. Two stacks hold the places of this total and of the next (Hadlock, 1977).
 *
 * @module
 */
import { UNSEEN } from "../searches/field.ts";
import { CellLandmarks } from "./cell_landmarks.ts";
import { type Bearing, Budget } from "./planning.ts";
import type { Route, Router } from "./route.ts";

/** The stamp of a wall, which is above that of any query. */
const WALL_STAMP = 255;
/** What a landmark costs for each place, as a share of what a query pays to expand one. */
const LANDMARK_PRICE = 0.35;
/** An entry of a stack is a place, then its estimate. */
const ENTRY = 2;
const DIRECTIONS = 4;

/** Finds four-way routes cell by cell. */
export class CellRouter implements Router {
  expanded = 0;
  readonly #free: Uint8Array;
  readonly #stride: number;
  readonly #landmarks: CellLandmarks;
  readonly #budget: Budget;
  /** For each place, the last query that found a shortest way to it. */
  readonly #stamps: Uint8Array;
  readonly #now: Int32Array;
  readonly #later: Int32Array;
  #nowSize = 0;
  #laterSize = 0;
  #stamp = WALL_STAMP - 1;
  #bearings: Bearing[] = [];
  #goalRow = 0;
  #goalCol = 0;

  constructor(free: Uint8Array, stride: number) {
    this.#free = free;
    this.#stride = stride;
    this.#landmarks = new CellLandmarks(free, stride);
    this.#budget = new Budget(LANDMARK_PRICE * free.length);
    this.#stamps = new Uint8Array(free.length);
    this.#now = new Int32Array(ENTRY * free.length);
    this.#later = new Int32Array(ENTRY * DIRECTIONS * free.length);
  }

  route(start: number, goal: number, queriesLeft: number): Route | null {
    this.expanded = 0;
    const bearings = this.#landmarks.aim(start, goal);
    if (bearings === null) return null;
    this.#bearings = bearings;
    this.#goalRow = Math.floor(goal / this.#stride);
    this.#goalCol = goal % this.#stride;
    const length = this.#search(start);
    if (this.#budget.buys(this.expanded, queriesLeft)) this.#landmarks.add(start);
    return length === null ? null : { straight: length, diagonal: 0 };
  }

  #search(start: number): number | null {
    if (++this.#stamp === WALL_STAMP) this.#resetStamps();
    const rows = Math.abs(Math.floor(start / this.#stride) - this.#goalRow);
    const cols = Math.abs(start % this.#stride - this.#goalCol);
    const estimate = Math.max(rows + cols, this.#bearings[0]?.bound ?? 0);
    this.#later[0] = start;
    this.#later[1] = estimate;
    this.#laterSize = ENTRY;
    for (let total = estimate; this.#laterSize > 0; total += 2) {
      this.#promote();
      if (this.#reachesGoal()) return total;
    }
    return null;
  }

  #resetStamps(): void {
    const free = this.#free;
    const stamps = this.#stamps;
    for (let place = 0; place < free.length; place++) {
      stamps[place] = WALL_STAMP * (UNSEEN - (free[place] & UNSEEN));
    }
    this.#stamp = 1;
  }

  /** Goes on to the next total. */
  #promote(): void {
    const later = this.#later;
    this.#nowSize = 0;
    for (let entry = 0; entry < this.#laterSize; entry += ENTRY) {
      if (this.#stamps[later[entry]] < this.#stamp) this.#settle(later[entry], later[entry + 1]);
    }
    this.#laterSize = 0;
  }

  #settle(place: number, estimate: number): void {
    this.#stamps[place] = this.#stamp;
    this.#now[this.#nowSize] = place;
    this.#now[this.#nowSize + 1] = estimate;
    this.#nowSize += ENTRY;
  }

  /** Expands the places of this total, until there are none or one is the goal. */
  #reachesGoal(): boolean {
    const stamps = this.#stamps;
    const stamp = this.#stamp;
    const stride = this.#stride;
    while (this.#nowSize > 0) {
      this.#nowSize -= ENTRY;
      const place = this.#now[this.#nowSize];
      const estimate = this.#now[this.#nowSize + 1];
      if (estimate === 0) return true;
      this.expanded++;
      const row = place / stride | 0;
      const down = this.#goalRow - row;
      const right = this.#goalCol - (place - row * stride);
      // The longer axis goes last, and so comes out first: that leaves the path the most freedom.
      const direct = Math.abs(down) + Math.abs(right);
      const isTall = Math.abs(down) > Math.abs(right);
      const vertical = down < 0 ? -stride : stride;
      const sideways = right < 0 ? -1 : 1;
      const long = isTall ? vertical : sideways;
      const short = isTall ? sideways : vertical;
      const afterShort = down === 0 || right === 0 ? direct + 1 : direct - 1;
      if (stamps[place - long] < stamp) this.#meet(place - long, direct + 1, estimate);
      if (stamps[place - short] < stamp) this.#meet(place - short, direct + 1, estimate);
      if (stamps[place + short] < stamp) this.#meet(place + short, afterShort, estimate);
      if (stamps[place + long] < stamp) this.#meet(place + long, direct - 1, estimate);
    }
    return false;
  }

  /** `direct` is the distance from `place` to the goal if no wall were in the way. */
  #meet(place: number, direct: number, estimateBefore: number): void {
    if (direct < estimateBefore && this.#boundsAreUnder(place, estimateBefore)) {
      return this.#settle(place, estimateBefore - 1);
    }
    this.#later[this.#laterSize] = place;
    this.#later[this.#laterSize + 1] = estimateBefore + 1;
    this.#laterSize += ENTRY;
  }

  #boundsAreUnder(place: number, limit: number): boolean {
    const { distances } = this.#landmarks;
    const bearings = this.#bearings;
    for (let i = 0; i < bearings.length; i++) {
      const { offset, toGoal } = bearings[i];
      const gap = distances[offset + place] - toGoal;
      if (gap >= limit || gap <= -limit) return false;
    }
    return true;
  }
}
