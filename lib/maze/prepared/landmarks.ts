/**
 * Landmarks give A* estimates that know about walls: this is ALT (Goldberg and Harrelson,
 * "Computing the shortest path: A* search meets graph theory", 2005). If the distances from a
 * landmark to two nodes are known, the nodes are at least their difference apart, by the triangle
 * inequality. That bound is tightest for a landmark behind one end.
 *
 * @module
 */

/** The most landmarks, which keeps memory linear in the map. */
const MAX_LANDMARKS = 16;
/** How many of them a query uses. */
const MAX_ACTIVE = 4;
/** About how many of the latest queries foretell the work of the next ones. */
const QUERIES_AVERAGED = 16;
/** About how many nodes are sites, where a landmark may go. */
const SITES = 500;

/** Distances from landmarks to nodes. */
export type Distances = Uint16Array | Int32Array | Float32Array | Float64Array;

/** What landmarks need to know of a graph, whose nodes may be cells or corners. */
export interface Surveyor {
  /** One more than the last node. */
  readonly size: number;
  /** Measuring takes as long as this many expansions of a query. */
  readonly work: number;
  /** The distance that stands for "no path". */
  readonly unreached: number;
  measureFrom(node: number, into: Distances): void;
}

/** The landmarks of a graph. There are none at first. */
export class Landmarks {
  /** For each landmark, then each node: their distance. */
  readonly distances: Distances;
  /** How many landmarks the query uses. */
  active = 0;
  /** For each of those, best first: where its distances start, and that of the goal. */
  readonly offsets = new Int32Array(MAX_LANDMARKS);
  readonly toGoal: Distances;
  /** A moving average of the expansions of a query. */
  usualWork = 0;
  /** What each of them proves of the distance from the start to the goal. */
  readonly #bounds: Distances;
  readonly #surveyor: Surveyor;
  /** Where the distances of each landmark start. */
  readonly #all: number[] = [];

  constructor(Table: new (length: number) => Distances, surveyor: Surveyor) {
    // The system gives memory only to the part that is written.
    this.distances = new Table(MAX_LANDMARKS * surveyor.size);
    this.toGoal = new Table(MAX_LANDMARKS);
    this.#bounds = new Table(MAX_LANDMARKS);
    this.#surveyor = surveyor;
  }

  /**
   * Chooses those that say the most about a query, and returns the best bound, which is infinite if
   * there can be no path. `goalAt` gives the goal's distance from the landmark at an offset.
   */
  chooseFor(start: number, goalAt: (offset: number) => number): number {
    const { unreached } = this.#surveyor;
    this.active = 0;
    for (const offset of this.#all) {
      const toStart = this.distances[offset + start];
      const toGoal = goalAt(offset);
      if (toStart === unreached && toGoal === unreached) continue;
      if (toStart === unreached || toGoal === unreached) return Infinity;
      this.#keepBest(offset, toGoal, Math.abs(toGoal - toStart));
    }
    return this.active === 0 ? 0 : this.#bounds[0];
  }

  /** Notes the expansions of a query, and adds a landmark if those to come would repay it. */
  learnFrom(start: number, work: number, queriesLeft: number): void {
    this.usualWork += (work - this.usualWork) / QUERIES_AVERAGED;
    // A landmark goes where a hard query was.
    if (work < this.usualWork || this.#all.length === MAX_LANDMARKS) return;
    // Each landmark saves a smaller share of the work than the one before: a half, a third…
    const saving = this.usualWork / (this.#all.length + 2);
    if (saving * queriesLeft <= this.#surveyor.work) return;
    this.usualWork -= saving;
    const offset = this.#all.length * this.#surveyor.size;
    const distances = this.distances.subarray(offset, offset + this.#surveyor.size);
    this.#surveyor.measureFrom(this.#bestSite(start), distances);
    this.#all.push(offset);
  }

  /** Sorts a landmark in among the active ones, by falling bound. The worst may drop out. */
  #keepBest(offset: number, toGoal: number, bound: number): void {
    let rank = this.active;
    for (; rank > 0 && this.#bounds[rank - 1] < bound; rank--) {
      this.offsets[rank] = this.offsets[rank - 1];
      this.toGoal[rank] = this.toGoal[rank - 1];
      this.#bounds[rank] = this.#bounds[rank - 1];
    }
    this.offsets[rank] = offset;
    this.toGoal[rank] = toGoal;
    this.#bounds[rank] = bound;
    this.active = Math.min(this.active + 1, MAX_ACTIVE);
  }

  /**
   * A good site is far from the other landmarks of its component, and on the rim of the map, where
   * it is behind the ends of most queries. The first landmark of a component goes on `start`.
   */
  #bestSite(start: number): number {
    const { size, unreached } = this.#surveyor;
    const { distances } = this;
    const others = this.#all.filter((offset) => distances[offset + start] !== unreached);
    if (others.length === 0) return start;
    const spacing = Math.ceil(size / SITES);
    let best = start;
    let bestScore = 0;
    for (let site = 0; site < size; site += spacing) {
      if (distances[others[0] + site] === unreached) continue;
      const away = others.map((offset) => distances[offset + site]);
      // The cube is what favours the rim.
      const score = Math.min(...away) * Math.max(...away) ** 3;
      if (score <= bestScore) continue;
      best = site;
      bestScore = score;
    }
    return best;
  }
}
