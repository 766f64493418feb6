/**
 * A* with landmarks, for a maze without diagonals whose prices are bytes. All is in whole
 * numbers, so the frontier is a circle of stacks, one for each rank (Dial, 1969).
 *
 * A path costs the same both ways, but for the prices of its ends. So the tables measure from the
 * middle of a cell to the middle of another, which is the same both ways, and a landmark gives a
 * bound on whichever side it lies. They count in halves, to stay whole.
 *
 * @module
 */
import type { PaddedGrid } from "../padded_grid.ts";
import { BLOCKED, UNSEEN } from "../searches/search_grid.ts";
import { type Answer, type Engine, UNLINKED } from "./engine.ts";

/** The cost of a free cell until it is reached. That of a wall is 0, which no path can beat. */
const UNREACHED = 2 ** 30 - 1;
/** With more cells than this, a path could cost `UNREACHED`. */
export const MAX_BUCKET_CELLS = Math.floor(UNREACHED / 256);

/** A step raises the rank by at most the prices of its two cells, which is less than this. */
const BUCKETS = 512;
/** How many tables guide a query. */
const ACTIVE = 4;
/** An entry is a cell, the cost and the steps of a path to it, and the entry under it. */
const ENTRY_SIZE = 4;
const COST = 1;
const STEPS = 2;
const UNDER = 3;
const NO_ENTRY = 0;
/** Cell 0 is padding. */
const NO_CELL = 0;

// V8 folds a module's own constants into compiled code, but reads an imported one at every use.
const UNSEEN_BIT = UNSEEN;

/**
 * Its arrays serve all the queries. This is a closure, not a class, because V8 then compiles them as
 * constants.
 */
export function engineByBuckets(core: PaddedGrid, prices: Uint8Array): Engine<Int32Array> {
  const { state, offsets, sides } = core;
  const costs = new Int32Array(state.length);
  for (let cell = 0; cell < state.length; cell++) {
    if (state[cell] !== BLOCKED) costs[cell] = UNREACHED;
  }
  // The top of each stack.
  const tops = new Int32Array(BUCKETS);
  // Each neighbour offers a cell one path at most. The system gives memory only to what is written.
  const entries = new Int32Array(sides * state.length * ENTRY_SIZE);
  let used = 0;
  // The tables that guide this query, and what each holds for its goal.
  const noTable = new Int32Array(state.length);
  const active = Array.from({ length: ACTIVE }, () => noTable as Int32Array);
  const atGoal = new Int32Array(ACTIVE);
  // For `measure`, whose stacks hold cells: the one under each, and those about to be stacked.
  const under = core.newList();
  const offers = core.newList();

  /** Notes a cheaper path to `cell`. Returns the bucket of its rank. */
  function push(cell: number, cost: number, steps: number): number {
    let halves = 0;
    for (let i = 0; i < ACTIVE; i++) {
      halves = Math.max(halves, Math.abs(active[i][cell] - atGoal[i]));
    }
    // The rank leaves out half of the goal's price, which is the same for every cell.
    const rank = cost + ((halves - prices[cell]) >> 1);
    const bucket = rank & (BUCKETS - 1);
    costs[cell] = cost;
    used += ENTRY_SIZE;
    entries[used] = cell;
    entries[used + COST] = cost;
    entries[used + STEPS] = steps;
    entries[used + UNDER] = tops[bucket];
    tops[bucket] = used;
    return bucket;
  }

  function aStar(start: number, goal: number, tables: readonly Int32Array[]): Answer {
    for (; used > 0; used -= ENTRY_SIZE) costs[entries[used]] = UNREACHED;
    tops.fill(NO_ENTRY);
    for (let i = 0; i < ACTIVE; i++) {
      active[i] = tables[i] ?? noTable;
      atGoal[i] = active[i][goal];
    }
    let bucket = push(start, 0, 0);
    let expanded = 0;
    for (let taken = 0; taken < used; taken += ENTRY_SIZE) {
      while (tops[bucket] === NO_ENTRY) bucket = (bucket + 1) & (BUCKETS - 1);
      const entry = tops[bucket];
      tops[bucket] = entries[entry + UNDER];
      const cell = entries[entry];
      const cost = entries[entry + COST];
      if (cost > costs[cell]) continue;
      expanded++;
      const length = entries[entry + STEPS];
      if (cell === goal) return { length, cost, expanded };
      for (let direction = 0; direction < sides; direction++) {
        const next = (cell + offsets[direction]) | 0;
        const offer = (cost + prices[next]) | 0;
        if (offer < costs[next]) push(next, offer, length + 1);
      }
    }
    return { length: null, cost: null, expanded };
  }

  /** Searches towards the best landmark, which expands fewer cells than searching away from it. */
  function search(start: number, goal: number, tables: readonly Int32Array[]): Answer {
    const best = tables[0] ?? noTable;
    if (best[start] >= best[goal]) return aStar(start, goal, tables);
    const back = aStar(goal, start, tables);
    if (back.cost === null) return back;
    return { ...back, cost: back.cost - prices[start] + prices[goal] };
  }

  /** Dijkstra's algorithm. A cell has one price, so the first offer that it gets is its best. */
  function measure(landmark: number, table: Int32Array): void {
    table.fill(UNLINKED);
    const unseen = state.slice();
    unseen[landmark] = BLOCKED;
    under[landmark] = NO_CELL;
    tops.fill(NO_CELL);
    tops[0] = landmark;
    let waiting = 1;
    let cost = 0;
    while (waiting > 0) {
      while (tops[cost & (BUCKETS - 1)] === NO_CELL) cost++;
      let count = 0;
      for (let cell = tops[cost & (BUCKETS - 1)]; cell !== NO_CELL; cell = under[cell]) {
        table[cell] = 2 * cost - prices[cell] + prices[landmark];
        waiting--;
        // Each neighbour is written, but counted only if unseen: an `if` would be mispredicted.
        for (let direction = 0; direction < sides; direction++) {
          const next = (cell + offsets[direction]) | 0;
          offers[count] = next;
          count = (count + (unseen[next] & UNSEEN_BIT)) | 0;
          unseen[next] = 0;
        }
      }
      tops[cost & (BUCKETS - 1)] = NO_CELL;
      for (let i = 0; i < count; i++) {
        const bucket = (cost + prices[offers[i]]) & (BUCKETS - 1);
        under[offers[i]] = tops[bucket];
        tops[bucket] = offers[i];
      }
      waiting += count;
    }
  }

  return { measure, search, isOneWay: false };
}
