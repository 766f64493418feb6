/**
 * What a beam search stores at one depth, in typed arrays that serve again at every depth: the
 * boards it kept, and their children. A child is only a name and a rank until it is chosen, so
 * most children are never copied.
 *
 * @module
 */
import type { Tiles } from "./ranking.ts";

/** The most cells whose tiles fit in a byte each. */
const BYTE_CELLS = 256;

/** Boards, each in a numbered slot. */
export class Layer {
  size = 0;
  /** The board of a slot begins at `tiles[slot * stride]`. */
  readonly tiles: Tiles;
  readonly stride: number;
  readonly blanks: Int32Array;
  /** Where the blank was a move earlier. */
  readonly origins: Int32Array;
  readonly scores: Int32Array;
  /** Manhattan distances. */
  readonly distances: Int32Array;
  readonly hashes: Int32Array;
  /** The same memory as `tiles`, to copy several at a time. */
  readonly #words: Int32Array;
  readonly #wordsPerBoard: number;
  readonly #cells: number;

  constructor(width: number, cells: number) {
    const TileArray = cells <= BYTE_CELLS ? Uint8Array : Uint16Array;
    const tilesPerWord = Int32Array.BYTES_PER_ELEMENT / TileArray.BYTES_PER_ELEMENT;
    this.#cells = cells;
    this.#wordsPerBoard = Math.ceil(cells / tilesPerWord);
    this.stride = this.#wordsPerBoard * tilesPerWord;
    this.tiles = new TileArray(width * this.stride);
    this.#words = new Int32Array(this.tiles.buffer);
    this.blanks = new Int32Array(width);
    this.origins = new Int32Array(width);
    this.scores = new Int32Array(width);
    this.distances = new Int32Array(width);
    this.hashes = new Int32Array(width);
  }

  /** Copies the tiles of a slot of `other` into a new slot, and returns that. */
  addCopy(other: Layer, slot: number): number {
    const count = this.#wordsPerBoard;
    const source = other.#words;
    const target = this.#words;
    const from = slot * count;
    const to = this.size * count;
    for (let i = 0; i < count; i++) target[to + i] = source[from + i];
    this.size++;
    return this.size - 1;
  }

  /** A view of the tiles of a slot. */
  board(slot: number): Tiles {
    const start = slot * this.stride;
    return this.tiles.subarray(start, start + this.#cells);
  }

  /** The slot of lowest score. */
  best(): number {
    let best = 0;
    for (let slot = 1; slot < this.size; slot++) {
      if (this.scores[slot] < this.scores[best]) best = slot;
    }
    return best;
  }
}

/** Ranks further than this above the lowest count as equal. */
const SPREAD = 1023;

/** The children of a layer, in the order of their parents. */
export class Children {
  size = 0;
  readonly names: Int32Array;
  readonly ranks: Int32Array;
  readonly #counts = new Int32Array(SPREAD + 1);

  constructor(capacity: number) {
    this.names = new Int32Array(capacity);
    this.ranks = new Int32Array(capacity);
  }

  /** Adds a child at the end. */
  add(name: number, rank: number): void {
    this.names[this.size] = name;
    this.ranks[this.size] = rank;
    this.size++;
  }

  /** Keeps the `width` of lowest rank, in their order. Counting the ranks spares a sort. */
  keepBest(width: number): void {
    const { names, ranks, size } = this;
    if (size <= width) return;
    let lowest = ranks[0];
    for (let i = 1; i < size; i++) lowest = Math.min(lowest, ranks[i]);
    const counts = this.#counts.fill(0);
    for (let i = 0; i < size; i++) counts[Math.min(ranks[i] - lowest, SPREAD)]++;

    let cutoff = 0;
    let roomAtCutoff = width;
    while (counts[cutoff] < roomAtCutoff) {
      roomAtCutoff -= counts[cutoff];
      cutoff++;
    }

    this.size = 0;
    for (let i = 0; i < size; i++) {
      const excess = Math.min(ranks[i] - lowest, SPREAD);
      if (excess > cutoff) continue;
      if (excess === cutoff) {
        if (roomAtCutoff === 0) continue;
        roomAtCutoff--;
      }
      this.add(names[i], ranks[i]);
    }
  }
}
