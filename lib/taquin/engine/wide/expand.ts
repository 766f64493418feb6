/**
 * Expands the nodes of a wide board by the batch: nearly all the time of a proof is spent here.
 *
 * A child needs one look-up for each pattern that holds the moved tile, and dies at the first that
 * takes a slack below zero. So the children go through rounds, of one look-up each. A look-up reads
 * memory twice at random, for a link and then for a bit. Each read has a short loop of its own, in
 * which many are under way at once, and no loop branches on what it has read: where a count grows
 * by a 0 or a 1 made of bits, it is to spare the processor a guess that it would get wrong.
 *
 * @module
 */
import type { Counts } from "../../scramble.ts";
import { MAX_WIDE_CELLS } from "../frame.ts";
import * as graph from "./graph.ts";
import * as nodes from "./nodes.ts";
import type { WideTables } from "./tables.ts";

// Constants of this module are compiled into its loops, where imported ones would be read each time.
const { LINKS, ORDER_BITS, SHIFT_BITS, SHIFT_MASK, places, shifts } = graph;
const { SLACKS, NO_SLACK, ENTRY, DEPTH, TILES, CELL_BITS, CELL_MASK } = nodes;
const { ORDER_AT, SPOT_AT, LOOKUP, MAX_LOOKUPS, STATE, FIRST_PLACE, FIRST_LINK } = nodes;
const { FIRST_WORD, WORDS_PER_SPOT, VIEW, SHARES, firstLookup } = nodes;

/** The most nodes in a batch. */
export const BATCH = 64;
/** The most words in a node: room for 800 moves, more than any board of 25 cells needs. */
const MAX_NODE = 96;
const ORDER_MASK = (1 << ORDER_BITS) - 1;
const GUARDS = NO_SLACK * 0x01010101 | 0;

// A child being weighed: its slacks and its entry as in a node, then these.
const PARENT = 3;
const MOVE = 4;
const FIRST_LOOKUP = 5;
/** A word for each round: the new state of that round's reader. */
const UPDATES = 6;
const CHILD = UPDATES + MAX_LOOKUPS;
const MAX_CHILDREN = 4 * BATCH + 1;

// The batch in hand. No batch outlives a call, so all the searches of a thread share these.
const parents = new Int32Array(BATCH * MAX_NODE);
const parentBytes = new Uint8Array(parents.buffer);
const parentPairs = new BigInt64Array(parents.buffer);
const children = new Int32Array(MAX_CHILDREN * CHILD);
/** The children that have look-ups to come, and those that have passed them all. */
const alive = new Int32Array(MAX_CHILDREN);
const passed = new Int32Array(MAX_CHILDREN);
/** For each child that is alive: its look-up, its reader's state, and an address or what is there. */
const current = new Int32Array(MAX_CHILDREN);
const states = new Int32Array(MAX_CHILDREN);
const fetched = new Int32Array(MAX_CHILDREN);

/** The look-ups of the tables in hand, and the list that they were copied from. */
const lookups = new Int32Array(firstLookup(MAX_WIDE_CELLS, 0));
let copied: Int32Array | undefined;

/** Nodes one after the other, which can also be read as bytes, and copied two words at a time. */
export class Pile {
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

/** Makes the children that stay within a bound, for the nodes of one board. */
export class Expander {
  readonly root: nodes.Root;
  /** The cells that the blank goes through, once a node to expand is found to be the goal. */
  solution: number[] | null = null;
  /** The words in a node. */
  size = 0;

  readonly #pruner: Int32Array;
  readonly #words: Int32Array;
  readonly #lookups: Int32Array;
  #bound = 0;
  #passed = 0;

  constructor(tables: WideTables, board: Uint8Array) {
    this.root = new nodes.Root(tables, board);
    this.#pruner = tables.pruner;
    this.#words = tables.bits;
    this.#lookups = nodes.listLookups(tables);
  }

  /** Starts afresh with a bound that is not below the estimate, and returns the first node. */
  begin(bound: number): Int32Array {
    // Every solution has the parity of the estimate.
    this.#bound = bound - (bound - this.root.estimate) % 2;
    const node = this.root.node(this.#bound);
    this.size = node.length;
    this.solution = null;
    return node;
  }

  /** Expands up to {@link BATCH} nodes onto `pile`. They may lie in it, above its top. */
  expand(batch: Int32Array, pile: Pile, counts: Counts): void {
    if (copied !== this.#lookups) lookups.set(this.#lookups);
    copied = this.#lookups;
    parents.set(batch);
    let count = this.#listChildren(batch.length);
    counts.expanded += batch.length / this.size;
    counts.generated += count;
    this.#passed = 0;
    for (let round = 0; count > 0; round++) {
      this.#locateLinks(round, count);
      this.#fetch(count);
      this.#locateBits(count);
      this.#fetch(count);
      count = this.#weigh(round, count);
    }
    this.#push(pile);
  }

  /** Lists the moves that the pruner allows from each parent, and returns how many there are. */
  #listChildren(end: number): number {
    const pruner = this.#pruner;
    const size = this.size;
    let count = 0;
    for (let parent = 0; parent < end; parent += size) {
      const slack = parentBytes[4 * (parent + SLACKS)] - NO_SLACK;
      const estimate = this.#bound - parents[parent + DEPTH] - 2 * slack;
      if (estimate === 0) this.solution = this.root.cellsTo(parents.subarray(parent));
      const state = parents[parent + ENTRY] >> CELL_BITS;
      for (let move = 0; move < 4; move++) {
        const entry = pruner[state << 2 | move];
        const child = count * CHILD;
        children[child + ENTRY] = entry;
        children[child + PARENT] = parent;
        children[child + MOVE] = move;
        count += ~entry >>> 31;
      }
    }
    for (let i = 0; i < count; i++) {
      const child = i * CHILD;
      const parent = children[child + PARENT];
      const tile = parentBytes[4 * (parent + TILES) + (children[child + ENTRY] & CELL_MASK)];
      children[child + FIRST_LOOKUP] = firstLookup(tile, children[child + MOVE]);
      children[child + SLACKS] = parents[parent + SLACKS];
      children[child + SLACKS + 1] = parents[parent + SLACKS + 1];
      alive[i] = child;
    }
    return count;
  }

  #locateLinks(round: number, count: number): void {
    for (let i = 0; i < count; i++) {
      const child = alive[i];
      const lookup = children[child + FIRST_LOOKUP] + round * LOOKUP;
      const state = parents[children[child + PARENT] + lookups[lookup + STATE]];
      const place = places[lookups[lookup + FIRST_PLACE] | state >> ORDER_AT & ORDER_MASK];
      current[i] = lookup;
      states[i] = state;
      fetched[i] = lookups[lookup + FIRST_LINK] + (state >>> SPOT_AT) * LINKS + (place << 2);
    }
  }

  #fetch(count: number): void {
    const words = this.#words;
    for (let i = 0; i < count; i++) fetched[i] = words[fetched[i]];
  }

  /** Follows the links: each state gets its new spot and order, but keeps its old distance. */
  #locateBits(count: number): void {
    for (let i = 0; i < count; i++) {
      const lookup = current[i];
      const state = states[i];
      const link = fetched[i];
      const spot = link >> SHIFT_BITS;
      const order = shifts[(link & SHIFT_MASK) << ORDER_BITS | state >> ORDER_AT & ORDER_MASK];
      states[i] = spot << SPOT_AT | order << ORDER_AT | state & 3;
      fetched[i] = lookups[lookup + FIRST_WORD] + spot * lookups[lookup + WORDS_PER_SPOT] +
        (order >> 5);
    }
  }

  /** Charges the children whose distance rose. Returns how many go on to another round. */
  #weigh(round: number, count: number): number {
    let kept = 0;
    let done = this.#passed;
    for (let i = 0; i < count; i++) {
      const child = alive[i];
      const lookup = current[i];
      const state = states[i];
      // The distance has risen by one if the table has bit 1 of the distance plus one.
      const bit = fetched[i] >> (state >> ORDER_AT);
      const rose = ~(bit ^ state >> 1 ^ state) & 1;
      children[child + UPDATES + round] = state & ~3 | (state - 1 + (rose << 1)) & 3;
      const view = child + lookups[lookup + VIEW];
      const slacks = children[view] - Math.imul(lookups[lookup + SHARES], rose) | 0;
      children[view] = slacks;
      const lives = Math.clz32(~slacks & GUARDS) >> 5;
      const hasMore = (0 - lookups[lookup + LOOKUP + STATE]) >>> 31;
      alive[kept] = child;
      kept += lives & hasMore;
      passed[done] = child;
      done += lives & ~hasMore;
    }
    this.#passed = done;
    return kept;
  }

  /** Makes nodes of the children that have passed. */
  #push(pile: Pile): void {
    const { words, bytes, pairs } = pile;
    const size = this.size;
    const firstMove = this.root.firstMove;
    let node = pile.top;
    for (let i = 0; i < this.#passed; i++) {
      const child = passed[i];
      const parent = children[child + PARENT];
      const to = node >> 1;
      const from = parent >> 1;
      for (let pair = TILES >> 1; pair < size >> 1; pair++) {
        pairs[to + pair] = parentPairs[from + pair];
      }
      words[node + SLACKS] = children[child + SLACKS];
      words[node + SLACKS + 1] = children[child + SLACKS + 1];
      words[node + ENTRY] = children[child + ENTRY];
      let update = child + UPDATES;
      for (let at = children[child + FIRST_LOOKUP]; lookups[at + STATE] !== 0; at += LOOKUP) {
        words[node + lookups[at + STATE]] = children[update];
        update++;
      }
      const blankWas = 4 * (node + TILES) + (parents[parent + ENTRY] & CELL_MASK);
      const blankIs = 4 * (node + TILES) + (children[child + ENTRY] & CELL_MASK);
      const blank = bytes[blankWas];
      bytes[blankWas] = bytes[blankIs];
      bytes[blankIs] = blank;
      const depth = parents[parent + DEPTH];
      words[node + DEPTH] = depth + 1;
      words[node + firstMove + (depth >> 4)] |= children[child + MOVE] << 2 * depth;
      node += size;
    }
    pile.top = node;
  }
}
