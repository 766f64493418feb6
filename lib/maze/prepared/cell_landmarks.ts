/**
 * Landmarks for a four-way search of cells, each measured by one breadth-first search. The
 * distances of two neighbours always differ by exactly 1, so a step changes every bound by 1.
 *
 * @module
 */
import type { PaddedGrid } from "../padded_grid.ts";
import { layersFrom } from "../searches/breadth_first.ts";
import { type ActiveLandmark, keepBest, LandmarkSites, MAX_LANDMARKS } from "./landmarks.ts";

/** How many landmarks a query uses. */
const MAX_ACTIVE = 3;
/** Past this, distances go down and up by turns. Bounds are then weaker, and still true. */
const MAX_DISTANCE = 0xffff;
/** The table holds each distance plus 1, which leaves this for the cells that no path reaches. */
const UNREACHED = 0;
/** One cell in this many is enough to choose a site from. */
const SITE_SPACING = 11;

/** The landmarks of a flat grid. There are none at first. */
export class CellLandmarks {
  /** For each landmark, then each cell: their distance plus 1. */
  readonly distances: Uint16Array;
  readonly #map: PaddedGrid;
  readonly #sites: LandmarkSites;
  #count = 0;
  /** The best site in the component of the latest landmark. */
  #nextSite = 0;

  constructor(map: PaddedGrid) {
    // The system gives memory only to the part that is written.
    this.distances = new Uint16Array(MAX_LANDMARKS * map.state.length);
    this.#map = map;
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
    let distance = UNREACHED;
    let farthest = landmark;
    for (const layer of layersFrom(this.#map.clone(), landmark)) {
      distance += distance === MAX_DISTANCE ? -1 : 1;
      for (let i = 0; i < layer.length; i++) distances[layer[i]] = distance;
      farthest = layer[0];
    }
    return farthest;
  }

  /** Notes the distances from a new landmark, and chooses a site among the cells that it reaches. */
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
