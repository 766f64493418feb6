import type { Tiles } from "./evaluation.ts";

/** The most cells whose tiles fit in a byte each. */
const BYTE_CELLS = 256;

/** The boards of a beam at one depth, each in a numbered slot. Its arrays serve again and again. */
export class Layer {
  size = 0;
  /** The board of a slot begins at `tiles[slot * stride]`. */
  readonly tiles: Tiles;
  readonly stride: number;
  readonly blanks: Int32Array;
  /** Where the blank was a move earlier. */
  readonly previousBlanks: Int32Array;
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
    this.previousBlanks = new Int32Array(width);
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
