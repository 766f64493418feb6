/**
 * A node of the search of 17 to 25 cells, as words of an array.
 *
 * A node keeps no estimate, but for each partition its slack: half of what the bound leaves once
 * the moves made and that partition's estimate are paid. A move changes one pattern of each
 * partition by exactly one. If that distance falls the slack stays; if it rises the slack loses
 * one; and a node with any slack below zero is cut off.
 *
 * @module
 */
import { cellsAlong, MOVES_PER_WORD, unpackMove, unpackMoves } from "../../moves.ts";
import { startTransition } from "../optimal/move_pruning.ts";
import { MAX_PARTITIONS } from "./partitions.ts";
import { MAX_VIEWS } from "./plan.ts";
import { RANK_BITS } from "./ranks.ts";
import { CELL_BITS, type Tables25 } from "./tables.ts";

/** A word for each view: a byte for each partition, which is its slack plus {@link ZERO_SLACK}. */
export const SLACKS = 0;
/** The last transition of the automaton: its state, and in the low bits the blank's cell. */
export const TRANSITION = 2;
/** How many moves led here. */
export const DEPTH = 3;
/** Seven words: the tiles, a byte a cell. */
export const TILES = 4;
/**
 * A word for each pattern: its placement, its rank, and its distance modulo 4. The path follows
 * them: see {@link Root.firstMove}.
 */
export const STATES = 11;

/** The bytes of slacks in a node. */
export const SLACK_BYTES = MAX_VIEWS * MAX_PARTITIONS;
/** A slack below zero loses this bit, so that one test sees four of them. */
export const ZERO_SLACK = 0x80;
/** The first bit of the rank in a state. The bits below hold the distance. */
export const RANK_AT = 2;
/** Keeps the distance of a state. */
export const DISTANCE_MASK = (1 << RANK_AT) - 1;
/** The first bit of the placement in a state. */
export const PLACEMENT_AT = RANK_AT + RANK_BITS;

const BYTES_PER_WORD = Int32Array.BYTES_PER_ELEMENT;

function packState(placement: number, rank: number, distance: number): number {
  return (placement << PLACEMENT_AT) | (rank << RANK_AT) | (distance & DISTANCE_MASK);
}

/** Nodes one after the other, which can also be read as bytes, and copied two words at a time. */
export class NodeBuffer {
  readonly words: Int32Array;
  readonly bytes: Uint8Array;
  readonly pairs: BigInt64Array;
  /** How many words are in use. */
  top = 0;

  constructor(words: number) {
    this.words = new Int32Array(words);
    this.bytes = new Uint8Array(this.words.buffer);
    this.pairs = new BigInt64Array(this.words.buffer);
  }
}

/** The board that a search starts from. */
export class Root {
  /** The greatest estimate of any partition. */
  readonly estimate: number;
  /** Which word of a node begins its path: the moves that led to it, two bits each. */
  readonly firstMove: number;
  readonly #cols: number;
  readonly #blank: number;
  readonly #words: Int32Array;
  /** The estimate of each partition, by the index of its byte among the slacks. */
  readonly #estimates = new Map<number, number>();

  constructor(tables: Tables25, board: Uint8Array) {
    this.firstMove = STATES + tables.patterns.length;
    this.#cols = tables.geometry.cols;
    this.#blank = board.indexOf(tables.geometry.home);
    this.#words = new Int32Array(this.firstMove);
    this.#words[TRANSITION] = startTransition(this.#blank, CELL_BITS);
    new Uint8Array(this.#words.buffer).set(board, BYTES_PER_WORD * TILES);
    tables.patterns.forEach((pattern, index) => {
      const { placement, rank, distance } = tables.read(pattern, board);
      this.#words[STATES + index] = packState(placement, rank, distance);
      for (const partition of pattern.partitions) {
        const byte = MAX_PARTITIONS * pattern.view + partition;
        this.#estimates.set(byte, (this.#estimates.get(byte) ?? 0) + distance);
      }
    });
    this.estimate = Math.max(...this.#estimates.values());
  }

  /** Its node, in an even number of words, with room for `bound` moves: `estimate` or more. */
  node(bound: number): Int32Array {
    const length = this.firstMove + Math.ceil(bound / MOVES_PER_WORD);
    const node = new Int32Array(length + length % 2);
    node.set(this.#words);
    const slacks = new Uint8Array(node.buffer, BYTES_PER_WORD * SLACKS, SLACK_BYTES);
    slacks.fill(ZERO_SLACK);
    for (const [byte, estimate] of this.#estimates) {
      slacks[byte] += Math.floor((bound - estimate) / 2);
    }
    return node;
  }

  /** The cells that the blank goes through on the way to `node`, its first included. */
  cellsTo(node: Int32Array): number[] {
    const path = unpackMoves(node.subarray(this.firstMove), node[DEPTH]);
    return cellsAlong(this.#cols, this.#blank, path);
  }

  /** The move that was made at `depth` on the way to `node`. */
  moveOf(node: Int32Array, depth: number): number {
    return unpackMove(node.subarray(this.firstMove), depth);
  }
}
