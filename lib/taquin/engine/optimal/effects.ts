import { hashWords, powerOfTwoFrom, slotOf } from "../hash.ts";

/** Stands for the blank among the bytes of an effect. */
const BLANK = 255;
/** The hash table has at least this many slots for each node. */
const SLOTS_PER_NODE = 1.5;
const FREE_SLOT = 0;
const BYTES_PER_WORD = Int32Array.BYTES_PER_ELEMENT;

/**
 * A set of the effects of sequences of moves, which are known by the numbers of their nodes. An
 * effect is the board that the sequence makes of 0, 1, 2…, a byte a cell, in which the blank is
 * marked. Two sequences with the same effect therefore start on the same cell.
 */
export class Effects {
  readonly #cells: number;
  readonly #wordsPerEffect: number;
  readonly #words: Int32Array;
  readonly #bytes: Uint8Array;
  /** A hash table with linear probing. A slot holds a node plus one, or `FREE_SLOT`. */
  readonly #slots: Int32Array;

  constructor(cells: number, capacity: number) {
    this.#cells = cells;
    this.#wordsPerEffect = Math.ceil(cells / BYTES_PER_WORD);
    this.#words = new Int32Array(capacity * this.#wordsPerEffect);
    this.#bytes = new Uint8Array(this.#words.buffer);
    this.#slots = new Int32Array(powerOfTwoFrom(capacity * SLOTS_PER_NODE));
  }

  /** Adds the effect of no move from the cell `start`, as that of the node of the same number. */
  addStart(start: number): void {
    const first = BYTES_PER_WORD * start * this.#wordsPerEffect;
    for (let cell = 0; cell < this.#cells; cell++) this.#bytes[first + cell] = cell;
    this.#bytes[first + start] = BLANK;
    this.addIfNew(start);
  }

  /** Gives `node` the effect of `parent`, then of a move of the blank to `next`. */
  setMove(node: number, parent: number, blank: number, next: number): void {
    const words = this.#words;
    const size = this.#wordsPerEffect;
    for (let i = 0; i < size; i++) words[node * size + i] = words[parent * size + i];
    const first = BYTES_PER_WORD * node * size;
    this.#bytes[first + blank] = this.#bytes[first + next];
    this.#bytes[first + next] = BLANK;
  }

  /** Adds the effect of `node` to the set. False if it was there already. */
  addIfNew(node: number): boolean {
    const slots = this.#slots;
    const slotMask = slots.length - 1;
    const hash = hashWords(this.#words, node * this.#wordsPerEffect, this.#wordsPerEffect);
    let slot = slotOf(hash, slots.length);
    while (slots[slot] !== FREE_SLOT) {
      if (this.#areEqual(node, slots[slot] - 1)) return false;
      slot = (slot + 1) & slotMask;
    }
    slots[slot] = node + 1;
    return true;
  }

  #areEqual(a: number, b: number): boolean {
    const size = this.#wordsPerEffect;
    for (let i = 0; i < size; i++) {
      if (this.#words[a * size + i] !== this.#words[b * size + i]) return false;
    }
    return true;
  }
}
