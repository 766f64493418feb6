/**
 * One beam search (Lowerre, 1976): a breadth-first search that keeps, at each depth, only the
 * boards that score best.
 *
 * Invariant: every board of the beam is as many moves from the start as the history has entries,
 * and a move updates its score, distance and hash without reading the whole board.
 *
 * @module
 */
import { SeededRandom } from "../../../random.ts";
import { MOVES, neighbour } from "../../board.ts";
import * as moves from "../../moves.ts";
import type { Problem } from "../../problem.ts";
import { powerOfTwoFrom, slotOf } from "../hash.ts";
import { Candidates } from "./candidates.ts";
import { Evaluation } from "./evaluation.ts";
import { Layer } from "./layer.ts";

// A module's own constants are compiled into its loops; imported ones would be read each time.
const { MOVE_BITS, MOVE_MASK } = moves;

/** Packs a move with a slot or a cell, as the id of a child or an index in a table. */
const withMove = (index: number, move: number): number => (index << MOVE_BITS) | move;
const indexIn = (pair: number): number => pair >> MOVE_BITS;
const moveIn = (pair: number): number => pair & MOVE_MASK;

const NO_CELL = -1;

/** The hashes remembered: so many for each board of the beam, and never fewer than so many. */
const HASHES_PER_BOARD = 4;
const MIN_HASHES = 2 ** 14;

/** A board that the beam has held, and where. */
export interface BestBoard {
  readonly tiles: Uint16Array;
  readonly score: number;
  readonly depth: number;
  readonly slot: number;
}

/** A beam on its way. At each depth, `expand` all of its boards, then `advance`. */
export class Beam {
  /** The moves that reach the goal, once `expand` has met it. */
  solution: string | null = null;
  readonly #home: number;
  readonly #width: number;
  readonly #evaluation: Evaluation;
  readonly #neighbours: Int32Array;
  /** A board's hash is, but for a constant, the sum of `tileKeys[tile] * cellKeys[cell]`. */
  readonly #tileKeys: Int32Array;
  readonly #cellKeys: Int32Array;
  /** The hashes of boards kept lately. A collision only costs a board its place. */
  readonly #seen: Int32Array;
  /** For each depth, the id that the board in each slot had as a child. */
  readonly #history: Int32Array[] = [];
  readonly #children: Candidates;
  #beam: Layer;
  #spare: Layer;
  /** The cell that the blank is drawn to. */
  #target: number;

  constructor(problem: Problem, width: number) {
    const { tiles, home } = problem;
    const random = new SeededRandom(width);
    const hashes = Math.max(HASHES_PER_BOARD * width, MIN_HASHES);
    this.#home = home;
    this.#width = width;
    this.#evaluation = new Evaluation(problem);
    this.#neighbours = neighboursOf(problem);
    this.#tileKeys = Int32Array.from(tiles, () => random.bits());
    this.#cellKeys = Int32Array.from(tiles, () => random.bits());
    this.#seen = new Int32Array(powerOfTwoFrom(hashes));
    this.#children = new Candidates(MOVES.length * width);
    this.#beam = new Layer(width, tiles.length);
    this.#spare = new Layer(width, tiles.length);
    this.#target = this.#evaluation.target(tiles);
    this.#startFrom(tiles);
  }

  /** How many boards the beam holds. */
  get size(): number {
    return this.#beam.size;
  }

  /** The board of the beam that scores best. The beam must not be empty. */
  bestBoard(): BestBoard {
    const slot = this.#beam.best();
    const tiles = new Uint16Array(this.#beam.board(slot));
    const depth = this.#history.length;
    return { tiles, score: this.#beam.scores[slot], depth, slot };
  }

  /** The moves from the start to the board that was in `slot` at `depth`. */
  movesTo(depth: number, slot: number): string {
    const letters: string[] = [];
    let ancestor = slot;
    for (const kept of this.#history.slice(0, depth).reverse()) {
      letters.push(MOVES[moveIn(kept[ancestor])]);
      ancestor = indexIn(kept[ancestor]);
    }
    return letters.reverse().join("");
  }

  /**
   * Scores the children of the slots from `first` to before `end`, and returns how many they are.
   * Drops those that cannot lead to a solution shorter than `toBeat`.
   */
  expand(first: number, end: number, toBeat: number): number {
    const { tiles, stride, blanks, previousBlanks, scores, distances } = this.#beam;
    const evaluation = this.#evaluation;
    const depth = this.#history.length;
    // A child whose Manhattan distance reaches this cannot beat the solution known.
    const ceiling = toBeat - depth - 1;
    let count = 0;
    for (let parent = first; parent < end; parent++) {
      const start = parent * stride;
      const blank = blanks[parent];
      const isNearCeiling = distances[parent] + 1 >= ceiling;
      for (let move = 0; move < MOVES.length; move++) {
        const from = this.#neighbours[withMove(blank, move)];
        if (from < 0 || from === previousBlanks[parent]) continue;
        count++;
        if (isNearCeiling && this.#distanceAfter(parent, from) >= ceiling) continue;
        const child = withMove(parent, move);
        const score = scores[parent] + evaluation.change(tiles, start, from, blank);
        if (score === 0) this.solution = this.movesTo(depth, parent) + MOVES[move];
        this.#children.add(child, score + evaluation.pull(from, this.#target));
      }
    }
    return count;
  }

  /** Makes the best children the beam, but for those already seen. */
  advance(): void {
    const children = this.#children;
    const beam = this.#beam;
    const next = this.#spare;
    children.keepBest(this.#width);
    const kept = new Int32Array(children.size);
    next.size = 0;
    for (let i = 0; i < children.size; i++) {
      const child = children.ids[i];
      const parent = indexIn(child);
      const blank = beam.blanks[parent];
      const from = this.#neighbours[withMove(blank, moveIn(child))];
      const tile = beam.tiles[parent * beam.stride + from];
      const travel = this.#cellKeys[blank] - this.#cellKeys[from];
      const hash = (beam.hashes[parent] + Math.imul(this.#tileKeys[tile], travel)) | 0;
      if (!this.#addIfNew(hash)) continue;

      const slot = next.addCopy(beam, parent);
      next.tiles[slot * next.stride + blank] = tile;
      next.tiles[slot * next.stride + from] = this.#home;
      next.blanks[slot] = from;
      next.previousBlanks[slot] = blank;
      next.scores[slot] = children.priorities[i] - this.#evaluation.pull(from, this.#target);
      next.distances[slot] = this.#distanceAfter(parent, from);
      next.hashes[slot] = hash;
      kept[slot] = child;
    }
    children.size = 0;
    this.#history.push(kept);
    this.#beam = next;
    this.#spare = beam;
    if (next.size > 0) this.#target = this.#evaluation.target(next.board(next.best()));
  }

  #startFrom(tiles: Uint16Array): void {
    const beam = this.#beam;
    beam.size = 1;
    beam.tiles.set(tiles);
    beam.blanks[0] = tiles.indexOf(this.#home);
    beam.previousBlanks[0] = NO_CELL;
    beam.scores[0] = this.#evaluation.score(tiles);
    // Any constant but 0, which an empty slot of `#seen` would match.
    beam.hashes[0] = 1;
    for (const [cell, tile] of tiles.entries()) {
      if (tile !== this.#home) beam.distances[0] += this.#evaluation.distance(tile, cell);
    }
  }

  /** The Manhattan distance of a board of the beam, once the tile at `from` has slid. */
  #distanceAfter(slot: number, from: number): number {
    const { tiles, stride, blanks, distances } = this.#beam;
    const tile = tiles[slot * stride + from];
    const before = this.#evaluation.distance(tile, from);
    return distances[slot] - before + this.#evaluation.distance(tile, blanks[slot]);
  }

  /** Records a hash, and returns whether it is new. */
  #addIfNew(hash: number): boolean {
    const slot = slotOf(hash, this.#seen.length);
    if (this.#seen[slot] === hash) return false;
    this.#seen[slot] = hash;
    return true;
  }
}

/** At `withMove(cell, move)`, the cell that the blank goes to, or `NO_CELL`. */
function neighboursOf(problem: Problem): Int32Array {
  const length = MOVES.length * problem.tiles.length;
  return Int32Array.from({ length }, (_, pair) => neighbour(problem, indexIn(pair), moveIn(pair)));
}
