/**
 * A* with landmarks, for any prices, with or without diagonals or levels. A table holds the cost
 * from each cell to its landmark.
 *
 * @module
 */
import { DIAGONALS, isDiagonal } from "../directions.ts";
import { CellHeap } from "../searches/heap.ts";
import type { SearchGrid } from "../searches/search_grid.ts";
import { type Answer, type Engine, UNLINKED } from "./engine.ts";

/** A cost in a table, times this, is below the true one however it was rounded. */
const SHRINK = 1 - 2 ** -21;

/** What a step multiplies a price by, for each direction. */
const STEP_LENGTHS = new Float64Array(Math.max(...DIAGONALS) + 1).fill(1);
for (const direction of DIAGONALS) STEP_LENGTHS[direction] = Math.SQRT2;

/** For each cell, a bit for each direction that a step may take from it. */
function waysOf(grid: SearchGrid): Uint16Array {
  const ways = new Uint16Array(grid.state.length);
  for (let cell = 0; cell < ways.length; cell++) {
    if (!grid.isFree(cell)) continue;
    for (const direction of grid.directions) {
      if (grid.allows(cell, direction)) ways[cell] |= 1 << direction;
    }
  }
  return ways;
}

/** The lowest of the directions whose bits are set. */
function firstOf(ways: number): number {
  return 31 - Math.clz32(ways & -ways);
}

/** Its arrays serve all the queries. */
export function engineByHeap(
  core: SearchGrid,
  prices: Uint8Array | Float64Array,
): Engine<Float32Array> {
  const { offsets, state } = core;
  const ways = waysOf(core);
  // The cost of the best path known to each cell, and the direction of its last step.
  const costs = new Float64Array(state.length).fill(Infinity);
  const headings = new Uint8Array(state.length);
  // 1 if the cell has yet to be expanded at that cost.
  const isOpen = new Uint8Array(state.length);
  const reached = core.newList();
  let reachedCount = 0;

  /**
   * Explores until it expands `goal`, and counts the expansions. Without a goal, it finds the cost
   * from every cell to `source` instead. A cell is opened again if, because the tables are rounded,
   * a cheaper path to it turns up late.
   */
  function explore(source: number, goal: number | null, tables: readonly Float32Array[]): number {
    for (let i = 0; i < reachedCount; i++) costs[reached[i]] = Infinity;
    const frontier = new CellHeap();
    frontier.push(source, 0);
    costs[source] = 0;
    isOpen[source] = 1;
    reached[0] = source;
    reachedCount = 1;
    let expanded = 0;
    while (frontier.size > 0) {
      const cell = frontier.pop();
      if (isOpen[cell] === 0) continue;
      isOpen[cell] = 0;
      expanded++;
      if (cell === goal) break;
      for (let left = ways[cell]; left !== 0; left &= left - 1) {
        const direction = firstOf(left);
        const next = cell + offsets[direction];
        const entered = goal === null ? cell : next;
        const cost = costs[cell] + STEP_LENGTHS[direction] * prices[entered];
        if (cost >= costs[next]) continue;
        if (costs[next] === Infinity) {
          reached[reachedCount] = next;
          reachedCount++;
        }
        costs[next] = cost;
        headings[next] = direction;
        isOpen[next] = 1;
        frontier.push(next, goal === null ? cost : cost + estimate(tables, next, goal));
      }
    }
    return expanded;
  }

  function search(start: number, goal: number, tables: readonly Float32Array[]): Answer {
    const expanded = explore(start, goal, tables);
    if (costs[goal] === Infinity) return { length: null, cost: null, expanded };
    // As in `costOf`, diagonals are added up apart.
    let length = 0;
    let straight = 0;
    let diagonal = 0;
    for (let cell = goal; cell !== start; cell -= offsets[headings[cell]]) {
      if (isDiagonal(headings[cell])) diagonal += prices[cell];
      else straight += prices[cell];
      length++;
    }
    return { length, cost: straight + Math.SQRT2 * diagonal, expanded };
  }

  function measure(landmark: number, table: Float32Array): void {
    explore(landmark, null, []);
    table.fill(UNLINKED);
    for (let i = 0; i < reachedCount; i++) table[reached[i]] = costs[reached[i]];
  }

  return { measure, search, isOneWay: true };
}

/** A lower bound on the cost from `cell` to `goal`. */
function estimate(tables: readonly Float32Array[], cell: number, goal: number): number {
  let best = 0;
  for (let i = 0; i < tables.length; i++) {
    best = Math.max(best, SHRINK * tables[i][cell] - tables[i][goal]);
  }
  return best;
}
