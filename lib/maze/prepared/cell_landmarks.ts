/**
 * Landmarks for a four-way search of cells, each measured by one breadth-first search. The
 * distances of two neighbours always differ by exactly 1, so a step changes every bound by 1.
 *
 * That search is written out here, because it reuses its arrays and makes one pass over each layer.
 * With `layersFrom` instead, the queries of a cluttered 512×512 map take 1.1 times as long.
 *
 * @module
 */
import type { PaddedGrid } from "../padded_grid.ts";
import { UNSEEN } from "../searches/search_grid.ts";
import { type ActiveLandmark, keepBest, LandmarkSites, MAX_LANDMARKS } from "./landmarks.ts";

/** How many landmarks a query uses. */
const MAX_ACTIVE = 3;
/**
 * The most that the table can hold. Farther layers get 1 less and this by turns, so that neighbours
 * still differ by 1. Their bounds are weaker, and still true.
 */
const MAX_DISTANCE = 0xffff;
/** The table holds each distance plus 1, which leaves this for the cells that no path reaches. */
const UNREACHED = 0;
/** One cell in this many is enough to choose a site from. */
const SITE_SPACING = 11;

/**
 * Queues `cell` if it is unseen, and returns the new tail. Any cell is written, but the tail moves
 * only past an unseen one: there is no branch to mispredict.
 */
function enqueue(queue: Int32Array, tail: number, unseen: Uint8Array, cell: number): number {
  const kept = unseen[cell] & UNSEEN;
  queue[tail] = cell;
  unseen[cell] = 0;
  return tail + kept;
}

/** The landmarks of a flat grid. There are none at first. */
export class CellLandmarks {
  /** For each landmark, then each cell: their distance plus 1. */
  readonly distances: Uint16Array;
  readonly #map: PaddedGrid;
  /** The search's own copy of the map, and its queue. */
  readonly #unseen: Uint8Array;
  readonly #queue: Int32Array;
  readonly #sites: LandmarkSites;
  #count = 0;
  /** The best site in the component of the latest landmark. */
  #nextSite = 0;

  constructor(map: PaddedGrid) {
    // The system gives memory only to the part that is written.
    this.distances = new Uint16Array(MAX_LANDMARKS * map.state.length);
    this.#map = map;
    this.#unseen = new Uint8Array(map.state.length);
    this.#queue = map.newList();
    this.#sites = new LandmarkSites(map.state.length);
  }

  /** Adds a landmark in the component of `cell`. */
  add(cell: number): void {
    const size = this.#map.state.length;
    const offset = this.#count * size;
    const isKnownComponent = this.#count > 0 && this.distances[offset - size + cell] !== UNREACHED;
    const distances = this.distances.subarray(offset, offset + size);
    const farthest = this.#measureFrom(isKnownComponent ? this.#nextSite : cell, distances);
    this.#nextSite = this.#bestSite(distances) ?? farthest;
    this.#count++;
  }

  /** The landmarks that say the most about a query, or null if one proves that it has no path. */
  chooseFor(start: number, goal: number): ActiveLandmark[] | null {
    const best: ActiveLandmark[] = [];
    for (let landmark = 0; landmark < this.#count; landmark++) {
      const offset = landmark * this.#map.state.length;
      const toStart = this.distances[offset + start];
      const toGoal = this.distances[offset + goal];
      if (toStart === UNREACHED && toGoal === UNREACHED) continue;
      if (toStart === UNREACHED || toGoal === UNREACHED) return null;
      keepBest(best, { offset, toGoal, bound: Math.abs(toGoal - toStart) }, MAX_ACTIVE);
    }
    return best;
  }

  /** Writes the distances from a landmark, and returns one of the farthest cells. */
  #measureFrom(landmark: number, distances: Uint16Array): number {
    const queue = this.#queue;
    this.#unseen.set(this.#map.state);
    let distance = UNREACHED;
    let head = 0;
    let tail = enqueue(queue, 0, this.#unseen, landmark);
    while (head < tail) {
      distance += distance === MAX_DISTANCE ? -1 : 1;
      const layer = queue.subarray(head, tail);
      head = tail;
      tail = this.#expand(layer, tail, distances, distance);
    }
    return queue[tail - 1];
  }

  /** Gives a layer its distance, queues the next one from `tail` on, and returns the new tail. */
  #expand(layer: Int32Array, tail: number, distances: Uint16Array, distance: number): number {
    const unseen = this.#unseen;
    const queue = this.#queue;
    const { stride } = this.#map;
    for (let i = 0; i < layer.length; i++) {
      const cell = layer[i];
      distances[cell] = distance;
      tail = enqueue(queue, tail, unseen, cell - stride);
      tail = enqueue(queue, tail, unseen, cell - 1);
      tail = enqueue(queue, tail, unseen, cell + 1);
      tail = enqueue(queue, tail, unseen, cell + stride);
    }
    return tail;
  }

  /**
   * Notes the distances from a new landmark, and chooses a site among the cells that it reaches.
   */
  #bestSite(distances: Uint16Array): number | undefined {
    const sites = this.#sites;
    let best: number | undefined;
    let bestScore = 0;
    for (let cell = 0; cell < distances.length; cell += SITE_SPACING) {
      if (distances[cell] === UNREACHED) continue;
      sites.note(cell, distances[cell] - 1);
      if (sites.score(cell) <= bestScore) continue;
      best = cell;
      bestScore = sites.score(cell);
    }
    return best;
  }
}
