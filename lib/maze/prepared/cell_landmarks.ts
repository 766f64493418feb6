/**
 * Landmarks for a four-way search of cells, each measured by one flood. The distances of two
 * neighbours always differ by exactly 1, so a step changes every bound by 1.
 *
 * @module
 */
import { UNSEEN } from "../searches/field.ts";
import { type Bearing, keepBest, MAX_LANDMARKS, Sites } from "./planning.ts";

/** How many landmarks a query listens to. */
const MAX_ACTIVE = 3;
/** Past this, distances go down and up by turns. Bounds are then weaker, and still true. */
const MAX_DISTANCE = 0xffff;
const SITE_SPACING = 11;

/** Every place is written, and only an unseen one is kept: there is no branch to mispredict. */
function enqueue(queue: Int32Array, tail: number, unseen: Uint8Array, place: number): number {
  const kept = unseen[place] & UNSEEN;
  queue[tail] = place;
  unseen[place] = 0;
  return tail + kept;
}

/** The landmarks of a flat field. There are none at first. */
export class CellLandmarks {
  /** For each landmark, then each place: their distance plus 1, or 0 if no path joins them. */
  readonly distances: Uint16Array;
  readonly #free: Uint8Array;
  readonly #stride: number;
  readonly #unseen: Uint8Array;
  readonly #queue: Int32Array;
  readonly #sites: Sites;
  #count = 0;
  /** The best site on the island of the latest landmark. */
  #nextSite = 0;

  constructor(free: Uint8Array, stride: number) {
    // The system gives memory only to the part that is written.
    this.distances = new Uint16Array(MAX_LANDMARKS * free.length);
    this.#free = free;
    this.#stride = stride;
    this.#unseen = new Uint8Array(free.length);
    this.#queue = new Int32Array(free.length + 1);
    this.#sites = new Sites(free.length);
  }

  /** Adds a landmark on the island of `place`. */
  add(place: number): void {
    const size = this.#free.length;
    const offset = this.#count * size;
    const isKnownIsland = this.#count > 0 && this.distances[offset - size + place] !== 0;
    const distances = this.distances.subarray(offset, offset + size);
    const reached = this.#flood(isKnownIsland ? this.#nextSite : place, distances);
    this.#nextSite = this.#bestSite(reached, distances);
    this.#count++;
  }

  /** The landmarks that say the most about a query, or null if one proves that it has no path. */
  aim(start: number, goal: number): Bearing[] | null {
    const best: Bearing[] = [];
    for (let landmark = 0; landmark < this.#count; landmark++) {
      const offset = landmark * this.#free.length;
      const toStart = this.distances[offset + start];
      const toGoal = this.distances[offset + goal];
      if ((toStart === 0) !== (toGoal === 0)) return null;
      if (toGoal === 0) continue;
      keepBest(best, { offset, toGoal, bound: Math.abs(toGoal - toStart) }, MAX_ACTIVE);
    }
    return best;
  }

  /** Breadth-first search, which returns how many places it has put in the queue. */
  #flood(landmark: number, distances: Uint16Array): number {
    const unseen = this.#unseen;
    unseen.set(this.#free);
    unseen[landmark] = 0;
    this.#queue[0] = landmark;
    let head = 0;
    let tail = 1;
    for (let distance = 1; head < tail; distance += distance === MAX_DISTANCE ? -1 : 1) {
      const end = tail;
      tail = this.#spread(this.#queue.subarray(head, end), end, distances, distance);
      head = end;
    }
    return tail;
  }

  /** Gives a front its distance, queues the next one from `tail` on, and returns the new tail. */
  #spread(front: Int32Array, tail: number, distances: Uint16Array, distance: number): number {
    const unseen = this.#unseen;
    const queue = this.#queue;
    const stride = this.#stride;
    for (let i = 0; i < front.length; i++) {
      const place = front[i];
      distances[place] = distance;
      tail = enqueue(queue, tail, unseen, place - stride);
      tail = enqueue(queue, tail, unseen, place - 1);
      tail = enqueue(queue, tail, unseen, place + 1);
      tail = enqueue(queue, tail, unseen, place + stride);
    }
    return tail;
  }

  /** One site in several is enough to choose from. */
  #bestSite(reached: number, distances: Uint16Array): number {
    const sites = this.#sites;
    let best = this.#queue[reached - 1];
    let bestScore = 0;
    for (let place = 0; place < distances.length; place += SITE_SPACING) {
      if (distances[place] === 0) continue;
      sites.note(place, distances[place] - 1);
      if (sites.score(place) <= bestScore) continue;
      best = place;
      bestScore = sites.score(place);
    }
    return best;
  }
}
