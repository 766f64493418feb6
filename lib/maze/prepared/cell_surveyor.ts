/**
 * Measures a landmark's distances to all cells, by breadth-first search. Those of two neighbours
 * always differ by exactly 1, so a step changes every bound by 1.
 *
 * @module
 */
import type { PaddedGrid } from "../padded_grid.ts";
import * as grid from "../searches/search_grid.ts";
import type { Distances, Surveyor } from "./landmarks.ts";

// V8 folds a module's own constants into compiled code, but reads an imported one at every use.
const { UNSEEN } = grid;

const UNREACHED = 0xffff;
/**
 * Farther layers get 1 less and this by turns, so that neighbours still differ by 1. Their bounds
 * are weaker, and still true.
 */
const MAX_DISTANCE = UNREACHED - 1;
/** Measuring takes as long as this many expansions of a query, for each cell of the map. */
const WORK_PER_CELL = 1;

/** The surveyor of a flat grid, without diagonals. */
export function cellSurveyor(map: PaddedGrid): Surveyor {
  const { state, stride } = map;
  const unseen = new Uint8Array(state.length);
  const queue = map.newList();

  /** Any cell is written, but the tail moves only past an unseen one: no branch to mispredict. */
  function enqueue(tail: number, cell: number): number {
    const kept = unseen[cell] & UNSEEN;
    queue[tail] = cell;
    unseen[cell] = 0;
    return tail + kept;
  }

  /** Gives a layer its distance, queues the next one after it, and returns the new tail. */
  function expand(head: number, end: number, distances: Distances, distance: number): number {
    let tail = end;
    for (let i = head; i < end; i++) {
      const cell = queue[i];
      distances[cell] = distance;
      tail = enqueue(tail, cell - stride);
      tail = enqueue(tail, cell - 1);
      tail = enqueue(tail, cell + 1);
      tail = enqueue(tail, cell + stride);
    }
    return tail;
  }

  function measureFrom(landmark: number, distances: Distances): void {
    distances.fill(UNREACHED);
    unseen.set(state);
    let distance = 0;
    let head = 0;
    let tail = enqueue(0, landmark);
    while (head < tail) {
      const end = tail;
      tail = expand(head, end, distances, distance);
      head = end;
      distance += distance === MAX_DISTANCE ? -1 : 1;
    }
  }

  const size = state.length;
  return { size, work: WORK_PER_CELL * size, unreached: UNREACHED, measureFrom };
}
