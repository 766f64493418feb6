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
 * The automaton for sequences of up to `length` moves, on at most 16 cells. A search starts in the
 * state that is the blank's cell. Entry `state * 4 + move` is `nextState * 16 + nextBlank`, or -1
 * if the move is forbidden or impossible.
 */
export function buildPruner(shape: Shape, length: number): Int32Array {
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
        ? states[next] * 16 + nodes[next * SIZE + BLANK]
        : -1;
    }
  }
  return table;
}

// The fields of a node, which is an allowed sequence from a given cell. Its suffix is the sequence
// without its first move. Its effect is the board that it makes of 0…15, four bits a cell.
const CHILDREN = 0, PARENT = 4, SUFFIX = 5, START = 6, BLANK = 7, EFFECT = 8, SIZE = 10;

/** Lists the allowed sequences, shortest first. Those that begin a forbidden one are `needed`. */
function listSequences(shape: Shape, length: number): { nodes: Int32Array; needed: Uint8Array } {
  const cells = shape.rows * shape.cols;
  const capacity = countWalks(shape, length);
  const nodes = new Int32Array(capacity * SIZE);
  const needed = new Uint8Array(capacity).fill(1, 0, cells);
  const known = new Int32Array(2 ** Math.ceil(Math.log2(capacity * 1.5)));

  /** Whether no earlier node has the start and the effect of `node`. If so, it is now known. */
  function isNew(node: number): boolean {
    const at = node * SIZE;
    const start = nodes[at + START], low = nodes[at + EFFECT], high = nodes[at + EFFECT + 1];
    const hash = Math.imul(Math.imul(low, 0x9e3779b1) + start ^ high ^ low >>> 16, 0x85ebca6b);
    for (
      let slot = hash >>> Math.clz32(known.length - 1);;
      slot = (slot + 1) & (known.length - 1)
    ) {
      if (known[slot] === 0) return (known[slot] = node + 1) > 0;
      const other = (known[slot] - 1) * SIZE;
      const same = nodes[other + EFFECT] === low && nodes[other + EFFECT + 1] === high;
      if (same && nodes[other + START] === start) return false;
    }
  }

  let count = 0;
  for (; count < cells; count++) {
    nodes.set([count, count, 0x76543210, 0xfedcba98], count * SIZE + START);
    isNew(count);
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
        nodes[child + START] = nodes[at + START];
        nodes[child + BLANK] = next;
        nodes[child + EFFECT] = nodes[at + EFFECT];
        nodes[child + EFFECT + 1] = nodes[at + EFFECT + 1];
        const swap = (nodes[at + EFFECT + (next >> 3)] >> 4 * next & 15) ^ nodes[at + START];
        nodes[child + EFFECT + (next >> 3)] ^= swap << 4 * next;
        nodes[child + EFFECT + (blank >> 3)] ^= swap << 4 * blank;
        if (isNew(count)) nodes[at + CHILDREN + move] = count++;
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
