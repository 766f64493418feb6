/**
 * Beam search, which shortens a solution where no proof is in reach: a breadth-first search that
 * keeps only the most promising boards at each depth. It runs again and again with a wider beam.
 *
 * @module
 */
import { SeededRandom } from "../../random.ts";
import type { Work } from "../../work.ts";
import { MOVES, neighbour } from "../board.ts";
import { Estimator } from "../estimate.ts";
import { type Findings, offer, type Scramble } from "../scramble.ts";
import { construct } from "./construct.ts";

/** Bounds on one run: the tiles in its beam, the entries of its history, and the tiles it copies. */
const MAX_TILES = 4e6, MAX_HISTORY = 3e7, MAX_COPIES = 2e9;

/** Offers a first solution, then shorter and shorter ones, until the beam is too wide. */
export function* improve(scramble: Scramble, findings: Findings): Work<void> {
  offer(findings, construct(scramble));
  const cells = scramble.tiles.length;
  for (let width = 16; width * cells <= MAX_TILES; width *= 3) {
    const history = width * findings.moves!.length;
    if (history > MAX_HISTORY || history * cells > MAX_COPIES) return;
    yield* beamSearch(scramble, findings, width);
  }
}

/** The boards at one depth. */
class Beam {
  size = 0;
  readonly tiles: Uint16Array;
  readonly blanks: Int32Array;
  readonly estimates: Int32Array;
  readonly hashes: Int32Array;

  constructor(width: number, cells: number) {
    this.tiles = new Uint16Array(width * cells);
    this.blanks = new Int32Array(width);
    this.estimates = new Int32Array(width);
    this.hashes = new Int32Array(width);
  }
}

function* beamSearch(scramble: Scramble, findings: Findings, width: number): Work<void> {
  const search = new BeamSearch(scramble, width);
  const batch = Math.ceil(50_000 / scramble.tiles.length);
  for (let depth = 1, work = 0; search.size > 0; depth++) {
    // A board that cannot beat the best solution is not worth its place.
    const ceiling = findings.moves!.length - depth;
    for (let first = 0; first < search.size; first += batch) {
      const end = Math.min(first + batch, search.size);
      findings.expanded += end - first;
      findings.generated += search.expand(first, end, ceiling);
      if ((work += end - first) < batch) continue;
      work = 0;
      yield { stage: "search", lowerBound: findings.lowerBound };
    }
    const moves = search.select();
    if (moves !== null) return offer(findings, moves);
  }
}

/** A child is named `4 * parent + move`. */
class BeamSearch {
  readonly #scramble: Scramble;
  readonly #estimator: Estimator;
  readonly #width: number;
  readonly #scratch: Uint16Array;
  /** A board's hash is the sum of `keys[tile] * keys[cells + cell]`. */
  readonly #keys: Int32Array;
  /** The hashes of boards already met. A collision only costs a board its place. */
  readonly #met: Int32Array;
  /** For each depth, the children that were kept. */
  readonly #history: Int32Array[] = [];
  /** The children so far: listed by estimate. */
  #children = new Map<number, number[]>();
  #beam: Beam;
  #next: Beam;

  constructor(scramble: Scramble, width: number) {
    const { tiles, home } = this.#scramble = scramble;
    const random = new SeededRandom(width);
    this.#estimator = new Estimator(scramble);
    this.#width = width;
    this.#scratch = tiles.slice();
    this.#keys = new Int32Array(2 * tiles.length).map(() => random.bits());
    this.#met = new Int32Array(2 ** Math.ceil(Math.log2(16 * width + 4096)));
    this.#beam = new Beam(width, tiles.length);
    this.#next = new Beam(width, tiles.length);
    this.#beam.tiles.set(tiles);
    this.#beam.blanks[0] = tiles.indexOf(home);
    this.#beam.estimates[0] = this.#estimator.estimate(tiles);
    this.#beam.hashes[0] = 1;
    this.#beam.size = 1;
  }

  get size(): number {
    return this.#beam.size;
  }

  /** Lists the new children, below `ceiling`, of some boards of the beam. Returns how many it saw. */
  expand(first: number, end: number, ceiling: number): number {
    const { tiles, blanks, estimates } = this.#beam;
    const scratch = this.#scratch, met = this.#met, cells = scratch.length;
    const shift = Math.clz32(met.length - 1);
    let count = 0;
    for (let parent = first; parent < end; parent++) {
      for (let cell = 0; cell < cells; cell++) scratch[cell] = tiles[parent * cells + cell];
      const blank = blanks[parent];
      for (let move = 0; move < 4; move++) {
        const from = neighbour(this.#scramble, blank, move);
        if (from < 0) continue;
        const hash = this.#hashAfter(parent, from);
        if (met[hash >>> shift] === hash) continue;
        met[hash >>> shift] = hash;
        count++;
        const estimate = estimates[parent] + this.#estimator.slide(scratch, from, blank);
        scratch[from] = scratch[blank];
        scratch[blank] = this.#scramble.home;
        if (estimate >= ceiling) continue;
        const peers = this.#children.get(estimate);
        if (peers === undefined) this.#children.set(estimate, [4 * parent + move]);
        else peers.push(4 * parent + move);
      }
    }
    return count;
  }

  /** Makes the best children the beam. Returns the moves of one that is the goal, or null. */
  select(): string | null {
    const beam = this.#beam, next = this.#next, cells = this.#scratch.length;
    const kept = new Int32Array(this.#width);
    this.#history.push(kept);
    next.size = 0;
    for (const [estimate, children] of [...this.#children].sort(([a], [b]) => a - b)) {
      for (let i = 0; i < children.length && next.size < this.#width; i++) {
        const slot = next.size++, parent = (kept[slot] = children[i]) >> 2;
        const blank = beam.blanks[parent], from = neighbour(this.#scramble, blank, children[i] & 3);
        const source = parent * cells, target = slot * cells;
        for (let cell = 0; cell < cells; cell++) {
          next.tiles[target + cell] = beam.tiles[source + cell];
        }
        next.tiles[target + blank] = beam.tiles[source + from];
        next.tiles[target + from] = this.#scramble.home;
        next.blanks[slot] = from;
        next.estimates[slot] = estimate;
        next.hashes[slot] = this.#hashAfter(parent, from);
      }
    }
    [this.#beam, this.#next, this.#children] = [next, beam, new Map()];
    if (next.size === 0 || next.estimates[0] > 0) return null;
    let slot = 0;
    return this.#history.reduceRight((moves, kept) => {
      const child = kept[slot];
      slot = child >> 2;
      return MOVES[child & 3] + moves;
    }, "");
  }

  #hashAfter(parent: number, from: number): number {
    const { tiles, blanks, hashes } = this.#beam;
    const keys = this.#keys, cells = this.#scratch.length;
    const travel = keys[cells + blanks[parent]] - keys[cells + from];
    return (hashes[parent] + Math.imul(keys[tiles[parent * cells + from]], travel)) | 0;
  }
}
