/**
 * One iteration of IDA* (Korf, 1985) on a board of 17 to 25 cells: a depth-first search that takes
 * a batch of nodes from the top of its stack, and puts back their children within the bound.
 *
 * Invariant: for every node on the stack and every partition, depth + estimate is within the bound.
 *
 * @module
 */
import { MOVES } from "../../board.ts";
import type { Counts } from "../../record.ts";
import type { BoundedSearch } from "../optimal/bounded_search.ts";
import { BATCH_SIZE, Expander } from "./expand.ts";
import { NodeBuffer } from "./nodes.ts";
import type { Tables25 } from "./tables.ts";

const BATCHES_BETWEEN_PAUSES = 256;

/** The search of a board of 17 to 25 cells. */
export class Search25 implements BoundedSearch {
  readonly estimate: number;
  readonly #expander: Expander;
  #stack = new NodeBuffer(0);

  constructor(tables: Tables25, board: Uint8Array) {
    this.#expander = new Expander(tables, board);
    this.estimate = this.#expander.root.estimate;
  }

  get solution(): readonly number[] | null {
    return this.#expander.solution;
  }

  begin(bound: number, prefix: readonly number[]): void {
    this.#expander.solution = null;
    this.#stack.top = 0;
    if (bound < this.estimate) return;
    const root = this.#expander.begin(bound);
    // A batch has at most four batches of children, and each depth leaves three of them waiting.
    const room = MOVES.length * BATCH_SIZE * (bound + 1) * root.length;
    if (this.#stack.words.length < room) this.#stack = new NodeBuffer(room);
    this.#keepOnly(root);
    prefix.forEach((move, depth) => this.#follow(move, depth));
    // The goal, if it was met before the end of the prefix, belongs to another search.
    this.#expander.solution = null;
  }

  advance(counts: Counts): boolean {
    for (let i = 0; i < BATCHES_BETWEEN_PAUSES && !this.#isOver(); i++) this.#step(counts);
    return !this.#isOver();
  }

  #isOver(): boolean {
    return this.#stack.top === 0 || this.solution !== null;
  }

  #step(counts: Counts): void {
    const stack = this.#stack;
    const end = stack.top;
    stack.top = Math.max(0, end - BATCH_SIZE * this.#expander.nodeWords);
    this.#expander.expand(stack.words.subarray(stack.top, end), stack, counts);
  }

  /** Replaces the only node of the stack by its child through `move`, if it has one. */
  #follow(move: number, depth: number): void {
    const { root, nodeWords } = this.#expander;
    this.#step({ expanded: 0, generated: 0 });
    for (let at = 0; at < this.#stack.top; at += nodeWords) {
      const child = this.#stack.words.subarray(at, at + nodeWords);
      if (root.moveOf(child, depth) === move) return this.#keepOnly(child);
    }
    this.#stack.top = 0;
  }

  #keepOnly(node: Int32Array): void {
    this.#stack.words.set(node);
    this.#stack.top = node.length;
  }
}
