/**
 * Landmarks give A* estimates that know about walls: this is ALT (Goldberg and Harrelson,
 * "Computing the shortest path: A* search meets graph theory", 2005). If the distances from a
 * landmark to two cells are known, the cells are at least their difference apart, by the triangle
 * inequality. That bound is tightest for a landmark behind one end.
 *
 * Here is what both routers share: when to add a landmark, where, and which ones a query uses.
 *
 * @module
 */

/** The most landmarks, which keeps memory linear in the map. */
export const MAX_LANDMARKS = 24;
/** About how many of the latest queries foretell the work of the next ones. */
const QUERIES_AVERAGED = 16;

/** A landmark that a query uses. */
export interface ActiveLandmark {
  /** Where its distances start in the table of all landmarks. */
  readonly offset: number;
  /** Its distance to the goal. */
  readonly toGoal: number;
  /** What it proves of the distance from the start to the goal. */
  readonly bound: number;
}

/** Puts `landmark` among the best, which are sorted by falling bound and at most `limit`. */
export function keepBest(best: ActiveLandmark[], landmark: ActiveLandmark, limit: number): void {
  let rank = best.length;
  while (rank > 0 && best[rank - 1].bound < landmark.bound) {
    if (rank < limit) best[rank] = best[rank - 1];
    rank--;
  }
  if (rank < limit) best[rank] = landmark;
}

/** Decides when the queries to come would repay the work of adding a landmark. */
export class LandmarkBudget {
  readonly #landmarkWork: number;
  #added = 0;
  /** A moving average of the expansions of a query. */
  #usualWork = 0;

  /** A landmark takes as long as `landmarkWork` expansions of a query. */
  constructor(landmarkWork: number) {
    this.#landmarkWork = landmarkWork;
  }

  /**
   * Notes the expansions of a query, and says whether to add a landmark in its component. If so, it
   * counts that landmark as added.
   */
  shouldAdd(work: number, queriesLeft: number): boolean {
    this.#usualWork += (work - this.#usualWork) / QUERIES_AVERAGED;
    if (this.#added === MAX_LANDMARKS) return false;
    // A landmark goes where a hard query was.
    if (work < this.#usualWork) return false;
    // Each landmark saves a smaller share of the work than the one before: a half, a third…
    const saving = this.#usualWork / (this.#added + 2);
    if (saving * queriesLeft <= this.#landmarkWork) return false;
    this.#usualWork -= saving;
    this.#added++;
    return true;
  }
}

/**
 * Rates sites, which are the cells or nodes where the next landmark could go. A good one is far
 * from the other landmarks, and on the rim of the map, where it is behind the ends of most queries.
 */
export class LandmarkSites {
  /** For each site, its distance to the nearest landmark and to the farthest. */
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

  /** The higher, the better for the next landmark. The cube is what favours the rim. */
  score(site: number): number {
    const farthest = this.#farthest[site];
    return farthest === 0 ? 0 : this.#nearest[site] * farthest * farthest * farthest;
  }
}
