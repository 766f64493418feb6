/**
 * Landmarks give estimates that know about walls. If the distances from a landmark to two places
 * are known, the places are at least their difference apart: that is the triangle inequality
 * (Goldberg and Harrelson, 2005). It is tightest for a landmark behind one end. Here is when to add
 * one, where, and which to listen to.
 *
 * @module
 */

/** The most landmarks, which keeps memory linear in the map. */
export const MAX_LANDMARKS = 24;
/** About how many of the latest queries foretell the work of the next ones. */
const MEMORY = 16;

/** A landmark, as one query sees it. */
export interface Bearing {
  /** Where its distances start in the table of all landmarks. */
  readonly offset: number;
  readonly toGoal: number;
  /** What it proves of the distance from the start to the goal. */
  readonly bound: number;
}

/** Puts `bearing` among the best, which are sorted by falling bound and at most `limit`. */
export function keepBest(best: Bearing[], bearing: Bearing, limit: number): void {
  let rank = best.length;
  for (; rank > 0 && best[rank - 1].bound < bearing.bound; rank--) {
    if (rank < limit) best[rank] = best[rank - 1];
  }
  if (rank < limit) best[rank] = bearing;
}

/** Buys a landmark when the queries to come would repay it. */
export class Budget {
  readonly #price: number;
  #bought = 0;
  #usualWork = 0;

  /** A landmark takes as long as `price` expansions of a query. */
  constructor(price: number) {
    this.#price = price;
  }

  /** Notes the expansions of a query, and says whether to add a landmark on its island. */
  buys(work: number, queriesLeft: number): boolean {
    this.#usualWork += (work - this.#usualWork) / MEMORY;
    if (this.#bought === MAX_LANDMARKS || work < this.#usualWork) return false;
    // Each landmark saves a smaller share of the work than the one before.
    const saving = this.#usualWork / (this.#bought + 2);
    if (saving * queriesLeft <= this.#price) return false;
    this.#usualWork -= saving;
    this.#bought++;
    return true;
  }
}

/** Rates sites: far from every landmark, and on the rim, since the middle is behind no one. */
export class Sites {
  readonly #nearest: Float32Array;
  readonly #farthest: Float32Array;

  constructor(size: number) {
    this.#nearest = new Float32Array(size).fill(Infinity);
    this.#farthest = new Float32Array(size);
  }

  /** Notes the distance from a new landmark to a site. */
  note(site: number, distance: number): void {
    if (distance < this.#nearest[site]) this.#nearest[site] = distance;
    if (distance > this.#farthest[site]) this.#farthest[site] = distance;
  }

  /** The higher, the better for the next landmark. */
  score(site: number): number {
    const farthest = this.#farthest[site];
    return farthest === 0 ? 0 : this.#nearest[site] * farthest * farthest * farthest;
  }
}
