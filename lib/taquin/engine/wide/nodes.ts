/**
 * A node of the wide search, as words of an array, and what a move looks up.
 *
 * A node keeps no estimate, but for each partition its slack: half of what the bound leaves once the
 * moves made and that partition's estimate are paid. A move changes one pattern of each partition by
 * exactly one. If that distance falls the slack stays; if it rises the slack loses one; and a node
 * with any slack below zero is cut off.
 *
 * @module
 */
import { neighbour } from "../../board.ts";
import { ORDER_BITS } from "./graph.ts";
import { MAX_PARTITIONS, MAX_TILES } from "./partitions.ts";
import type { Reader } from "./plan.ts";
import type { WideTables } from "./tables.ts";

/** A word for each view: a byte for each partition, which is its slack plus {@link NO_SLACK}. */
export const SLACKS = 0;
/** The node's entry in the pruner: its state, and in the low bits the blank's cell. */
export const ENTRY = 2;
/** How many moves led here. */
export const DEPTH = 3;
/** Seven words: the tiles, a byte a cell. */
export const TILES = 4;
/** A word for each reader: its spot, its order, and its distance modulo 4. The moves come next. */
export const STATES = 11;

/** The words of slacks in a node. */
export const SLACK_WORDS = 2;
/** A slack below zero loses this bit, so that one test sees four of them. */
export const NO_SLACK = 0x80;
/** The bits of an entry that hold the blank's cell. */
export const CELL_BITS = 5;
/** The blank's cell in an entry. */
export const CELL_MASK = (1 << CELL_BITS) - 1;
/** Where the order begins in a state. */
export const ORDER_AT = 2;
/** Where the spot begins in a state. */
export const SPOT_AT = ORDER_AT + ORDER_BITS;

/** Room for the look-ups of one move, at most one for each partition of each view, and an end. */
export const MAX_LOOKUPS = 2 * MAX_PARTITIONS + 1;
/** The words that describe one look-up. */
export const LOOKUP = 8;
/** Which word of a node is the reader's state. */
export const STATE = 0;
/** Where the moved tile's row of `places` begins. */
export const FIRST_PLACE = 1;
/** Where the graph's links for this move begin, in the words of the tables. */
export const FIRST_LINK = 2;
/** Where the table's bits begin, in the same words. */
export const FIRST_WORD = 3;
/** How many words a spot has in the table. */
export const WORDS_PER_SPOT = 4;
/** Which word of a node has the slacks of the reader's view. */
export const VIEW = 5;
/** A 1 in the byte of each partition that the reader is part of. */
export const SHARES = 6;

const WORDS_PER_MOVE = MAX_LOOKUPS * LOOKUP;

/** Where the look-ups begin for a move of the blank that displaces `tile`. */
export function firstLookup(tile: number, move: number): number {
  return (tile * 4 + move) * WORDS_PER_MOVE;
}

/** The look-ups of every move. Each list ends before the first whose `STATE` is 0. */
export function listLookups(wide: WideTables): Int32Array {
  const lookups = new Int32Array(firstLookup(wide.frame.rows * wide.frame.cols, 0));
  const counts = new Uint8Array(wide.frame.rows * wide.frame.cols);
  const addressOf = (part: Int32Array): number => (part.byteOffset - wide.bits.byteOffset) / 4;
  wide.readers.forEach((reader, index) => {
    const { graph, bits, wordsPerSpot } = wide.tables[reader.table];
    const shares = new Int32Array(1);
    for (const partition of reader.partitions) new Uint8Array(shares.buffer)[partition] = 1;
    for (const tile of reader.tiles) {
      const greater = reader.tiles.filter((other) => reader.cells[other] > reader.cells[tile]);
      for (let move = 0; move < 4; move++) {
        const lookup = lookups.subarray(firstLookup(tile, move) + counts[tile] * LOOKUP);
        lookup[STATE] = STATES + index;
        lookup[FIRST_PLACE] = (MAX_TILES - 1 - greater.length) << ORDER_BITS;
        lookup[FIRST_LINK] = addressOf(graph.links) + turnedMove(wide, reader, move);
        lookup[FIRST_WORD] = addressOf(bits);
        lookup[WORDS_PER_SPOT] = wordsPerSpot;
        lookup[VIEW] = SLACKS + reader.view;
        lookup.set(shares, SHARES);
      }
      counts[tile]++;
    }
  });
  return lookups;
}

/** What a move on the board is in the table of `reader`. */
function turnedMove({ frame }: WideTables, { cells }: Reader, move: number): number {
  const from = cells.findIndex((_, cell) => neighbour(frame, cell, move) >= 0);
  const to = neighbour(frame, from, move);
  return [0, 1, 2, 3].find((turned) => neighbour(frame, cells[from], turned) === cells[to])!;
}

/** The board that a search starts from. */
export class Root {
  /** The greatest estimate of any partition. */
  readonly estimate: number;
  /** Which word of a node begins its moves, which take two bits each. */
  readonly firstMove: number;
  readonly #cols: number;
  readonly #words: Int32Array;
  /** The estimates, in the order of the bytes of the slacks. A byte with no partition has a hole. */
  readonly #estimates: number[] = [];

  constructor(wide: WideTables, board: Uint8Array) {
    const blank = board.indexOf(wide.frame.home);
    this.firstMove = STATES + wide.readers.length;
    this.#cols = wide.frame.cols;
    this.#words = new Int32Array(this.firstMove);
    this.#words[ENTRY] = blank << CELL_BITS | blank;
    new Uint8Array(this.#words.buffer).set(board, 4 * TILES);
    wide.readers.forEach((reader, index) => {
      const { spot, order, distance } = wide.read(reader, board);
      this.#words[STATES + index] = spot << SPOT_AT | order << ORDER_AT | distance % 4;
      for (const partition of reader.partitions) {
        const byte = MAX_PARTITIONS * reader.view + partition;
        this.#estimates[byte] = (this.#estimates[byte] ?? 0) + distance;
      }
    });
    this.estimate = this.#estimates.reduce((a, b) => Math.max(a, b));
  }

  /** Its node, with room for `bound` moves, in an even number of words. Needs `bound >= estimate`. */
  node(bound: number): Int32Array {
    const length = this.firstMove + Math.ceil(bound / 16);
    const node = new Int32Array(length + length % 2);
    node.set(this.#words);
    const slacks = new Uint8Array(node.buffer, 4 * SLACKS, 4 * SLACK_WORDS).fill(NO_SLACK);
    this.#estimates.forEach((estimate, byte) => slacks[byte] += (bound - estimate) >> 1);
    return node;
  }

  /** The cells that the blank goes through on the way to `node`, its first included. */
  cellsTo(node: Int32Array): number[] {
    const steps = [-this.#cols, this.#cols, -1, 1];
    const cells = [this.#words[ENTRY] & CELL_MASK];
    for (let depth = 0; depth < node[DEPTH]; depth++) {
      cells.push(cells[depth] + steps[this.moveOf(node, depth)]);
    }
    return cells;
  }

  /** The move that was made at `depth` on the way to `node`. */
  moveOf(node: Int32Array, depth: number): number {
    return node[this.firstMove + (depth >> 4)] >> 2 * depth & 3;
  }
}
