/**
 * One beam search (Lowerre, 1976): a breadth-first search that keeps, at each depth, only the
 * boards that rank best. Every board of the beam is as many moves from the start as the history
 * has entries, and a move updates its score, distance and hash without reading the whole board.
 *
 * @module
 */
import { SeededRandom } from "../../random.ts";
import { MOVES, neighbour } from "../board.ts";
import type { Scramble } from "../scramble.ts";
import { Children, Layer } from "./layer.ts";
import { Ranking } from "./ranking.ts";

/** A child is named `parent << MOVE_BITS | move`. */
const MOVE_BITS = 2;
const MOVE_MASK = 3;

/** The hashes remembered: so many for each board of the beam, and never fewer than so many. */
const HASHES_PER_BOARD = 4;
const MIN_HASHES = 2 ** 14;

/** A board that the beam has held, and where. */
export interface Leader {
  readonly tiles: Uint16Array;
  readonly score: number;
  readonly depth: number;
  readonly slot: number;
}

/** A beam on its way. At each depth, `expand` all of its boards, then `advance`. */
export class Sweep {
  /** The moves that reach the goal, once `expand` has met it. */
  solution: string | null = null;
  readonly #home: number;
  readonly #width: number;
  readonly #ranking: Ranking;
  /** At `cell << MOVE_BITS | move`, the cell that the blank goes to, or -1. */
  readonly #around: Int32Array;
  /** A board's hash is, but for a constant, the sum of `tileKeys[tile] * cellKeys[cell]`. */
  readonly #tileKeys: Int32Array;
  readonly #cellKeys: Int32Array;
  /** The hashes of boards kept lately. A collision only costs a board its place. */
  readonly #met: Int32Array;
  readonly #hashShift: number;
  /** For each depth, the name that the board in each slot had as a child. */
  readonly #history: Int32Array[] = [];
  readonly #children: Children;
  #beam: Layer;
  #spare: Layer;
  /** The cell that the blank is drawn to. */
  #target: number;

  constructor(scramble: Scramble, width: number) {
    const { tiles, home } = scramble;
    const random = new SeededRandom(width);
    const hashes = Math.max(HASHES_PER_BOARD * width, MIN_HASHES);
    this.#home = home;
    this.#width = width;
    this.#ranking = new Ranking(scramble);
    this.#around = new Int32Array(MOVES.length * tiles.length)
      .map((_, i) => neighbour(scramble, i >> MOVE_BITS, i & MOVE_MASK));
    this.#tileKeys = Int32Array.from(tiles, () => random.bits());
    this.#cellKeys = Int32Array.from(tiles, () => random.bits());
    this.#met = new Int32Array(2 ** Math.ceil(Math.log2(hashes)));
    this.#hashShift = Math.clz32(this.#met.length - 1);
    this.#children = new Children(MOVES.length * width);
    this.#beam = new Layer(width, tiles.length);
    this.#spare = new Layer(width, tiles.length);
    this.#target = this.#ranking.target(tiles);
    this.#startFrom(tiles);
  }

  /** How many boards the beam holds. */
  get size(): number {
    return this.#beam.size;
  }

  /** The board of the beam that ranks best. The beam must not be empty. */
  leader(): Leader {
    const slot = this.#beam.best();
    const tiles = new Uint16Array(this.#beam.board(slot));
    const depth = this.#history.length;
    return { tiles, score: this.#beam.scores[slot], depth, slot };
  }

  /** The moves from the start to the board that was in `slot` at `depth`. */
  movesTo(depth: number, slot: number): string {
    const moves: string[] = [];
    let ancestor = slot;
    for (const kept of this.#history.slice(0, depth).reverse()) {
      moves.push(MOVES[kept[ancestor] & MOVE_MASK]);
      ancestor = kept[ancestor] >> MOVE_BITS;
    }
    return moves.reverse().join("");
  }

  /**
   * Scores the children of the slots from `first` to before `end`, and returns how many they are.
   * Drops those that cannot lead to a solution shorter than `toBeat`.
   */
  expand(first: number, end: number, toBeat: number): number {
    const { tiles, stride, blanks, origins, scores, distances } = this.#beam;
    const ranking = this.#ranking;
    const depth = this.#history.length;
    const ceiling = toBeat - depth - 1;
    let count = 0;
    for (let parent = first; parent < end; parent++) {
      const start = parent * stride;
      const blank = blanks[parent];
      const isTight = distances[parent] + 1 >= ceiling;
      for (let move = 0; move < MOVES.length; move++) {
        const from = this.#around[blank << MOVE_BITS | move];
        if (from < 0 || from === origins[parent]) continue;
        count++;
        if (isTight && this.#distanceAfter(parent, from) >= ceiling) continue;
        const child = parent << MOVE_BITS | move;
        const score = scores[parent] + ranking.change(tiles, start, from, blank);
        if (score === 0) this.solution = this.movesTo(depth, parent) + MOVES[move];
        this.#children.add(child, score + ranking.pull(from, this.#target));
      }
    }
    return count;
  }

  /** Makes the best children the beam, but for those already met. */
  advance(): void {
    const children = this.#children;
    const beam = this.#beam;
    const next = this.#spare;
    children.keepBest(this.#width);
    const kept = new Int32Array(children.size);
    next.size = 0;
    for (let i = 0; i < children.size; i++) {
      const child = children.names[i];
      const parent = child >> MOVE_BITS;
      const blank = beam.blanks[parent];
      const from = this.#around[blank << MOVE_BITS | child & MOVE_MASK];
      const tile = beam.tiles[parent * beam.stride + from];
      const travel = this.#cellKeys[blank] - this.#cellKeys[from];
      const hash = (beam.hashes[parent] + Math.imul(this.#tileKeys[tile], travel)) | 0;
      if (!this.#remember(hash)) continue;

      const slot = next.addCopy(beam, parent);
      next.tiles[slot * next.stride + blank] = tile;
      next.tiles[slot * next.stride + from] = this.#home;
      next.blanks[slot] = from;
      next.origins[slot] = blank;
      next.scores[slot] = children.ranks[i] - this.#ranking.pull(from, this.#target);
      next.distances[slot] = this.#distanceAfter(parent, from);
      next.hashes[slot] = hash;
      kept[slot] = child;
    }
    children.size = 0;
    this.#history.push(kept);
    this.#beam = next;
    this.#spare = beam;
    if (next.size > 0) this.#target = this.#ranking.target(next.board(next.best()));
  }

  #startFrom(tiles: Uint16Array): void {
    const beam = this.#beam;
    beam.size = 1;
    beam.tiles.set(tiles);
    beam.blanks[0] = tiles.indexOf(this.#home);
    beam.origins[0] = -1;
    beam.scores[0] = this.#ranking.score(tiles);
    beam.hashes[0] = 1;
    for (const [cell, tile] of tiles.entries()) {
      if (tile !== this.#home) beam.distances[0] += this.#ranking.distance(tile, cell);
    }
  }

  /** The Manhattan distance of a board of the beam, once the tile at `from` has slid. */
  #distanceAfter(slot: number, from: number): number {
    const { tiles, stride, blanks, distances } = this.#beam;
    const tile = tiles[slot * stride + from];
    const before = this.#ranking.distance(tile, from);
    return distances[slot] - before + this.#ranking.distance(tile, blanks[slot]);
  }

  /** Notes a hash, and tells whether it is new. */
  #remember(hash: number): boolean {
    const place = hash >>> this.#hashShift;
    if (this.#met[place] === hash) return false;
    this.#met[place] = hash;
    return true;
  }
}
