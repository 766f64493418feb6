/**
 * Move pruning by a finite automaton (Taylor and Korf, 1993).
 *
 * Many sequences of moves have the same effect: six moves of the blank round a square one way, or
 * six the other way. A depth-first search would explore what follows once for each. The automaton
 * lets only the first of them through: the shortest, then the first in the order of the moves.
 *
 * Invariant: a shortest solution is always left. Take the first of them, in the order of the moves:
 * if a part of it were pruned, the sequence let through instead would make an earlier solution.
 *
 * @module
 */
import { MOVES, neighbour, type Shape } from "../../board.ts";
import { opposite } from "../../moves.ts";
import { Effects } from "./effects.ts";

/** Comparing sequences longer than this prunes 4% more, and takes four times as long. */
export const PRUNED_LENGTH = 12;

/** The transition of a move that is pruned, or that leaves the board. */
const FORBIDDEN = -1;

/**
 * The automaton for sequences of up to `length` moves. At `state * 4 + move` is a transition:
 * `nextState << cellBits | nextBlank`, or {@link FORBIDDEN}.
 */
export function buildMoveAutomaton(shape: Shape, length: number, cellBits: number): Int32Array {
  const trie = new SequenceTrie(shape, length);
  // A state stands for the longest suffix of the moves made that begins a forbidden sequence.
  const states = new Int32Array(trie.size);
  const stateNodes: number[] = [];
  for (let node = 0; node < trie.size; node++) {
    if (!trie.isState(node)) continue;
    states[node] = stateNodes.length;
    stateNodes.push(node);
  }
  const transitions = new Int32Array(stateNodes.length * MOVES.length).fill(FORBIDDEN);
  for (let state = 0; state < stateNodes.length; state++) {
    for (let move = 0; move < MOVES.length; move++) {
      let next = trie.child(stateNodes[state], move);
      if (next === NO_CHILD) continue;
      while (!trie.isState(next)) next = trie.suffix(next);
      transitions[state * MOVES.length + move] = (states[next] << cellBits) | trie.blank(next);
    }
  }
  return transitions;
}

/** What stands for the last transition before any move: state n is the start on cell n. */
export function startTransition(blank: number, cellBits: number): number {
  return (blank << cellBits) | blank;
}

// The words of a node of the trie: a child for each move, then these.
const PARENT = 4;
const SUFFIX = 5;
const BLANK = 6;
const NODE_WORDS = 7;
/** Node 0 is a root, and so nobody's child. */
const NO_CHILD = 0;

/** The allowed sequences of moves, shortest first. Node n is the empty one from cell n. */
class SequenceTrie {
  size = 0;
  readonly #shape: Shape;
  readonly #nodes: Int32Array;
  readonly #isState: Uint8Array;
  readonly #effects: Effects;

  constructor(shape: Shape, length: number) {
    const cells = shape.rows * shape.cols;
    // One node is spare, to try a sequence on.
    const capacity = countWalks(shape, length) + 1;
    this.#shape = shape;
    this.#nodes = new Int32Array(capacity * NODE_WORDS);
    this.#isState = new Uint8Array(capacity).fill(1, 0, cells);
    this.#effects = new Effects(cells, capacity);
    for (let cell = 0; cell < cells; cell++) {
      this.#nodes[cell * NODE_WORDS + BLANK] = cell;
      this.#effects.addStart(cell);
    }
    this.size = cells;
    let first = 0;
    for (let moves = 0; moves < length; moves++) {
      const end = this.size;
      for (let node = first; node < end; node++) this.#addChildren(node, moves === 0);
      first = end;
    }
  }

  /** The sequence with one more move, or `NO_CHILD`. */
  child(node: number, move: number): number {
    return this.#nodes[node * NODE_WORDS + move];
  }

  /** The sequence without its first move. */
  suffix(node: number): number {
    return this.#nodes[node * NODE_WORDS + SUFFIX];
  }

  /** The cell where the sequence leaves the blank. */
  blank(node: number): number {
    return this.#nodes[node * NODE_WORDS + BLANK];
  }

  /** Whether the sequence is empty, or begins a forbidden one. */
  isState(node: number): boolean {
    return this.#isState[node] === 1;
  }

  #addChildren(node: number, isRoot: boolean): void {
    const nodes = this.#nodes;
    const blank = this.blank(node);
    for (let move = 0; move < MOVES.length; move++) {
      const next = neighbour(this.#shape, blank, move);
      if (next < 0) continue;
      const suffix = isRoot ? next : this.child(this.suffix(node), move);
      // A sequence that ends with a forbidden one needs no rule of its own.
      if (!isRoot && suffix === NO_CHILD) continue;
      const child = this.size;
      this.#effects.setMove(child, node, blank, next);
      if (!this.#effects.addIfNew(child)) {
        this.#markAsStates(node);
        continue;
      }
      nodes[child * NODE_WORDS + PARENT] = node;
      nodes[child * NODE_WORDS + SUFFIX] = suffix;
      nodes[child * NODE_WORDS + BLANK] = next;
      nodes[node * NODE_WORDS + move] = child;
      this.size++;
    }
  }

  /** Marks a sequence and all its beginnings. */
  #markAsStates(node: number): void {
    for (let up = node; !this.isState(up); up = this.#nodes[up * NODE_WORDS + PARENT]) {
      this.#isState[up] = 1;
    }
  }
}

/** How many walks of up to `length` moves never turn back, from all the cells together. */
function countWalks(shape: Shape, length: number): number {
  const cells = shape.rows * shape.cols;
  /** At `cell * 4 + move`: how many walks of this length end there, and may go on that way. */
  let onwards = new Int32Array(cells * MOVES.length).fill(1);
  let total = cells;
  for (let moves = 0; moves < length; moves++) {
    const later = new Int32Array(onwards.length);
    for (let index = 0; index < onwards.length; index++) {
      const move = index % MOVES.length;
      const next = neighbour(shape, Math.floor(index / MOVES.length), move);
      if (next < 0) continue;
      total += onwards[index];
      for (let then = 0; then < MOVES.length; then++) {
        if (then !== opposite(move)) later[next * MOVES.length + then] += onwards[index];
      }
    }
    onwards = later;
  }
  return total;
}
