/**
 * Many sequences of moves have the same effect: three turns of the blank round a square one way, or
 * three the other way. A depth-first search would explore what follows once for each. This automaton
 * (after Taylor and Korf) lets only the first of them through: the shortest, then the first in the
 * order of the moves. No solution is lost, as every part of the first shortest one is itself first.
 *
 * @module
 */
import { neighbour, type Shape } from "../board.ts";

/**
 * The automaton for sequences of up to `length` moves. A search starts in the state that is the
 * blank's cell. Entry `state * 4 + move` is `nextState << cellBits | nextBlank`, or -1 if the move
 * is forbidden or impossible. Four bits hold a cell of a narrow board.
 */
export function buildPruner(shape: Shape, length: number, cellBits = 4): Int32Array {
  const { nodes, needed } = listSequences(shape, length);
  const states = new Int32Array(needed.length);
  let count = 0;
  for (let node = 0; node < needed.length; node++) if (needed[node]) states[node] = count++;
  const table = new Int32Array(count * 4);
  for (let node = 0; node < needed.length; node++) {
    for (let move = 0; needed[node] && move < 4; move++) {
      let next = nodes[node * SIZE + CHILDREN + move];
      const allowed = next !== 0;
      // The state is the longest end of the sequence that may still grow into a forbidden one.
      while (!needed[next]) next = nodes[next * SIZE + SUFFIX];
      table[states[node] * 4 + move] = allowed
        ? states[next] << cellBits | nodes[next * SIZE + BLANK]
        : -1;
    }
  }
  return table;
}

// The fields of a node, which is an allowed sequence from a given cell. Its suffix is the sequence
// without its first move.
const CHILDREN = 0;
const PARENT = 4;
const SUFFIX = 5;
const BLANK = 6;
const SIZE = 7;

/**
 * What each sequence does: the board that it makes of 0, 1, 2…, a byte a cell, in which the blank
 * is marked. Two sequences with the same effect therefore start on the same cell.
 */
class Effects {
  static readonly #BLANK = 255;
  readonly #cells: number;
  readonly #wordsEach: number;
  readonly #words: Int32Array;
  readonly #bytes: Uint8Array;
  /** A hash table of nodes, each plus one, so that 0 is a free slot. */
  readonly #known: Int32Array;

  constructor(cells: number, capacity: number) {
    this.#cells = cells;
    this.#wordsEach = Math.ceil(cells / 4);
    this.#words = new Int32Array(capacity * this.#wordsEach);
    this.#bytes = new Uint8Array(this.#words.buffer);
    this.#known = new Int32Array(2 ** Math.ceil(Math.log2(capacity * 1.5)));
  }

  /** Gives the node numbered `start` the effect of no move from that cell. */
  setStart(start: number): void {
    const first = 4 * start * this.#wordsEach;
    for (let cell = 0; cell < this.#cells; cell++) this.#bytes[first + cell] = cell;
    this.#bytes[first + start] = Effects.#BLANK;
  }

  /** Gives `node` the effect of `parent`, then of a move of the blank. */
  setMove(node: number, parent: number, blank: number, next: number): void {
    const words = this.#words;
    const size = this.#wordsEach;
    for (let i = 0; i < size; i++) words[node * size + i] = words[parent * size + i];
    const first = 4 * node * size;
    this.#bytes[first + blank] = this.#bytes[first + next];
    this.#bytes[first + next] = Effects.#BLANK;
  }

  /** Whether no earlier node has the effect of `node`. If so, it is now known. */
  isNew(node: number): boolean {
    const known = this.#known;
    const last = known.length - 1;
    let slot = this.#hash(node) >>> Math.clz32(last);
    for (; known[slot] !== 0; slot = (slot + 1) & last) {
      if (this.#areEqual(node, known[slot] - 1)) return false;
    }
    known[slot] = node + 1;
    return true;
  }

  #hash(node: number): number {
    const size = this.#wordsEach;
    let hash = 0;
    for (let i = 0; i < size; i++) {
      hash = Math.imul(hash ^ hash >>> 15 ^ this.#words[node * size + i], 0x9e3779b1);
    }
    return hash;
  }

  #areEqual(a: number, b: number): boolean {
    const size = this.#wordsEach;
    for (let i = 0; i < size; i++) {
      if (this.#words[a * size + i] !== this.#words[b * size + i]) return false;
    }
    return true;
  }
}

/** Lists the allowed sequences, shortest first. Those that begin a forbidden one are `needed`. */
function listSequences(shape: Shape, length: number): { nodes: Int32Array; needed: Uint8Array } {
  const cells = shape.rows * shape.cols;
  const capacity = countWalks(shape, length);
  const nodes = new Int32Array(capacity * SIZE);
  const needed = new Uint8Array(capacity).fill(1, 0, cells);
  const effects = new Effects(cells, capacity);

  let count = 0;
  for (; count < cells; count++) {
    nodes[count * SIZE + BLANK] = count;
    effects.setStart(count);
    effects.isNew(count);
  }
  for (let moves = 0, node = 0; moves < length; moves++) {
    for (const end = count; node < end; node++) {
      const at = node * SIZE, blank = nodes[at + BLANK];
      for (let move = 0; move < 4; move++) {
        const next = neighbour(shape, blank, move);
        const suffix = moves === 0 ? next : nodes[nodes[at + SUFFIX] * SIZE + CHILDREN + move];
        if (next < 0 || (moves > 0 && suffix === 0)) continue;
        const child = count * SIZE;
        nodes[child + PARENT] = node;
        nodes[child + SUFFIX] = suffix;
        nodes[child + BLANK] = next;
        effects.setMove(count, node, blank, next);
        if (effects.isNew(count)) nodes[at + CHILDREN + move] = count++;
        else for (let up = node; !needed[up]; up = nodes[up * SIZE + PARENT]) needed[up] = 1;
      }
    }
  }
  return { nodes, needed: needed.subarray(0, count) };
}

/** A bound on the nodes: the walks of up to `length` moves that never turn back, and a spare. */
function countWalks(shape: Shape, length: number): number {
  const cells = shape.rows * shape.cols;
  /** The walks that end on each cell with each move. */
  let walks = new Array(cells * 4).fill(0);
  let total = cells + 1;
  for (let moves = 0; moves < length; moves++) {
    walks = walks.map((_, entry) => {
      const from = neighbour(shape, entry >> 2, (entry & 3) ^ 1);
      if (from < 0 || moves === 0) return from < 0 ? 0 : 1;
      const arrivals = walks.slice(from * 4, from * 4 + 4).with((entry & 3) ^ 1, 0);
      return arrivals.reduce((a, b) => a + b);
    });
    total += walks.reduce((a, b) => a + b);
  }
  return total;
}
