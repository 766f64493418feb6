/**
 * IDA* on additive pattern tables: the search that finds a shortest solution on up to 16 cells.
 *
 * The board is seen as it is, and also mirrored in its diagonal where that keeps the goal. The
 * estimate of each view is the sum of its patterns' distances, and either may cut a branch off.
 *
 * One node at a time, the processor would spend its life waiting for a table or undoing a wrong
 * guess. So nodes leave the stack by the batch and go through short loops without a branch, in
 * which many look-ups are under way at once.
 *
 * @module
 */
import type { Counts } from "../scramble.ts";
import type { BoundedSearch } from "./bounded.ts";
import { MAX_TABLE_CELLS, moveTiles } from "./frame.ts";
import type { PatternTables } from "./patterns.ts";

const BATCH = 32;
const BATCHES_BETWEEN_PAUSES = 1024;
/** A node has room for this many moves. The hardest boards of 16 cells, which are 2×8, need 140. */
const MAX_DEPTH = 160;

/** The words of a node. */
const NODE = 21;
/** For each view, four words: three patterns' states, each its cells and above them its order… */
const VIEW = 4;
/** …then their distances, a byte each, with their sum in the top byte. */
const DISTANCES = 3;
/** Two words: the tiles, four bits a cell, with 0 under the blank. */
const TILES = 8;
/** The node's entry in the pruner, and in the low byte its depth. */
const ENTRY = 10;
/** Ten words: the moves that led here, two bits each. */
const MOVES = 11;

/** The first bit of the order in a state, and of the sum in the distances. */
const ORDER = 16;
const SUM = 24;
/** Masks: a state's cells, a cell or a tile, and a depth. */
const OCCUPIED = 0xffff;
const CELL = 15;
const DEPTH = 255;

/** A child being weighed: where its parent is, its move, its tile, then two words for each view. */
const CHILD = 8;
const PARENT = 0;
const MOVE = 1;
const NEXT_ENTRY = 2;
const TILE = 3;
const UPDATE = 4;

/** What a view knows about a tile: its pattern's number and measures. */
const FACTS = 8;
const SLOT = 0;
const SIZE = 1;
const ORDERS = 2;
const FIRST_SHIFT = 3;
const WORDS = 4;
const FIRST_WORD = 5;

// The batch in hand. No batch outlives a call, so searches can share these; and as constants of the
// module, their addresses and lengths are compiled into the loops.
const parents = new Int32Array(BATCH * NODE);
const children = new Int32Array((4 * BATCH + 1) * CHILD);
/** The children still in the running. */
const alive = new Int32Array(4 * BATCH + 1);
/** For each of them, the address of a word of the table, then that word. */
const words = new Int32Array(4 * BATCH);

/** One depth-first search within a bound, which can stop and go on. */
export class NarrowSearch implements BoundedSearch {
  readonly estimate: number;
  /** The cells that the blank goes through. */
  solution: number[] | null = null;

  readonly #tables: PatternTables;
  /** For each view, where each cell lands, and the facts of each tile. */
  readonly #views: { cells: Uint8Array; facts: Int32Array }[] = [];
  readonly #root = new Int32Array(NODE);
  readonly #stack = new Int32Array(3 * BATCH * MAX_DEPTH * NODE);
  #top = 0;
  #bound = 0;

  constructor(tables: PatternTables, board: Uint8Array) {
    this.#tables = tables;
    const { rows, cols, home } = tables.frame;
    const straight = [...board.keys()];
    const mirrored = straight.map((cell) => cell % cols * cols + Math.floor(cell / cols));
    this.#addView(board, straight);
    if (rows === cols && mirrored[home] === home) this.#addView(board, mirrored);

    const root = this.#root;
    board.forEach((tile, cell) => {
      if (tile !== home) root[TILES + (cell >> 3)] |= tile << 4 * cell;
    });
    // The pruner starts in the state that is the blank's cell.
    const blank = board.indexOf(home);
    root[ENTRY] = (blank << 4 | blank) << 8;
    this.estimate = Math.max(root[DISTANCES] >>> SUM, root[VIEW + DISTANCES] >>> SUM);
  }

  /** Looks at the board with each of its cells moved by `cells`, and notes that in the root. */
  #addView(board: Uint8Array, cells: readonly number[]): void {
    const { layout } = this.#tables;
    const first = this.#views.length * VIEW;
    const facts = new Int32Array(MAX_TABLE_CELLS * FACTS);
    this.#views.push({ cells: Uint8Array.from(cells), facts });
    layout.patterns.forEach((pattern, slot) => {
      const state = layout.stateOf(pattern, moveTiles(board, cells));
      const distance = this.#tables.distance(pattern, state);
      this.#root[first + slot] = state.occupied | state.order << ORDER;
      this.#root[first + DISTANCES] += distance << 8 * slot | distance << SUM;
      const { tiles, orders, firstShift, words, firstWord } = pattern;
      for (const tile of tiles) {
        facts.set([slot, tiles.length, orders, firstShift, words, firstWord], cells[tile] * FACTS);
      }
    });
  }

  begin(bound: number, prefix: readonly number[]): void {
    this.solution = null;
    this.#bound = bound;
    this.#stack.set(this.#root);
    this.#top = NODE;
    for (const move of prefix) {
      if (this.#top > 0) this.#follow(move);
    }
  }

  /** Replaces the only node of the stack with its child by `move`, if that one is to be searched. */
  #follow(move: number): void {
    const count = this.#listChildren(this.#pop());
    const index = alive.subarray(0, count).findIndex((child) => children[child + MOVE] === move);
    if (index < 0) return;
    alive[0] = alive[index];
    this.#keepWithinBound(1);
  }

  /** Moves a batch of nodes from the stack to `parents`, and returns its size in words. */
  #pop(): number {
    const size = Math.min(this.#top, BATCH * NODE);
    parents.set(this.#stack.subarray(this.#top - size, this.#top));
    this.#top -= size;
    return size;
  }

  /** Pushes those of the `listed` children that every view finds within the bound. */
  #keepWithinBound(listed: number): void {
    let count = listed;
    for (let view = 0; view < this.#views.length; view++) {
      this.#locate(view, count);
      count = this.#weigh(view, count);
    }
    this.#push(count);
  }

  /** Expands some more nodes. False once the search is over, with a solution or without. */
  advance(counts: Counts): boolean {
    for (let i = 0; i < BATCHES_BETWEEN_PAUSES && this.#top > 0; i++) {
      const size = this.#pop();
      const count = this.#listChildren(size);
      if (this.solution !== null) return false;
      counts.expanded += size / NODE;
      counts.generated += count;
      this.#keepWithinBound(count);
    }
    return this.#top > 0;
  }

  /** Lists the moves that the pruner allows from each parent, and returns how many there are. */
  #listChildren(size: number): number {
    const pruner = this.#tables.pruner;
    let count = 0;
    for (let parent = 0; parent < size; parent += NODE) {
      if (parents[parent + DISTANCES] === 0) this.solution = this.#cellsVisited(parent);
      const state = parents[parent + ENTRY] >> 12;
      for (let move = 0; move < 4; move++) {
        const entry = pruner[state << 2 | move];
        const child = count * CHILD;
        alive[count] = child;
        children[child + PARENT] = parent;
        children[child + MOVE] = move;
        children[child + NEXT_ENTRY] = entry;
        children[child + TILE] = parents[parent + TILES + (entry >> 3 & 1)] >> (entry << 2) & CELL;
        // A forbidden move has a negative entry, and the next child takes its place.
        count += ~entry >>> 31;
      }
    }
    return count;
  }

  /** Works out, for each child, the new state of the moved tile's pattern and where its bit is. */
  #locate(view: number, count: number): void {
    const { cells, facts } = this.#views[view];
    const { shifts, spots: { numbers } } = this.#tables.layout;
    for (let i = 0; i < count; i++) {
      const child = alive[i];
      const parent = children[child + PARENT];
      const fact = children[child + TILE] * FACTS;
      const from = cells[children[child + NEXT_ENTRY] & CELL];
      const to = cells[parents[parent + ENTRY] >> 8 & CELL];
      const state = parents[parent + view * VIEW + facts[fact + SLOT]];
      const before = state & OCCUPIED;
      const after = before ^ 1 << from ^ 1 << to;
      const shift = numbers[before << 4 | from] * facts[fact + SIZE] + numbers[after << 4 | to];
      const order =
        shifts[facts[fact + FIRST_SHIFT] + shift * facts[fact + ORDERS] + (state >>> ORDER)];
      children[child + UPDATE + 2 * view] = after | order << ORDER;
      words[i] = facts[fact + FIRST_WORD] + numbers[after << 4 | from] * facts[fact + WORDS] +
        (order >> 5);
    }
  }

  /** Looks the bits up, keeps alive the children that are within the bound, and counts them. */
  #weigh(view: number, count: number): number {
    const bits = this.#tables.bits;
    const bound = this.#bound;
    const { facts } = this.#views[view];
    for (let i = 0; i < count; i++) words[i] = bits[words[i]];
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const child = alive[i];
      const parent = children[child + PARENT];
      const update = child + UPDATE + 2 * view;
      const byte = facts[children[child + TILE] * FACTS + SLOT] << 3;
      const before = parents[parent + view * VIEW + DISTANCES];
      // The distance has fallen by one, unless the table has bit 1 of the distance plus one.
      const fell = (((before >> byte) + 1 >> 1) ^ (words[i] >> (children[update] >> ORDER))) & 1;
      const after = (before + Math.imul(1 - 2 * fell, 1 << SUM | 1 << byte)) | 0;
      children[update + 1] = after;
      alive[kept] = child;
      // The sign bit is set if the child is within the bound.
      kept += ((after >>> SUM) + (parents[parent + ENTRY] & DEPTH) - bound) >>> 31;
    }
    return kept;
  }

  /** Makes nodes of the children that are left. */
  #push(count: number): void {
    const stack = this.#stack;
    const views = this.#views;
    const inUse = MOVES + (this.#bound + 15 >> 4);
    let top = this.#top;
    for (let i = 0; i < count; i++) {
      const child = alive[i];
      const parent = children[child + PARENT];
      const tile = children[child + TILE];
      for (let word = 0; word < inUse; word++) stack[top + word] = parents[parent + word];
      for (let view = 0; view < views.length; view++) {
        const slot = views[view].facts[tile * FACTS + SLOT];
        stack[top + view * VIEW + slot] = children[child + UPDATE + 2 * view];
        stack[top + view * VIEW + DISTANCES] = children[child + UPDATE + 2 * view + 1];
      }
      const entry = children[child + NEXT_ENTRY];
      const from = entry & CELL;
      const depth = parents[parent + ENTRY] & DEPTH;
      const to = parents[parent + ENTRY] >> 8 & CELL;
      stack[top + TILES + (from >> 3)] ^= tile << 4 * from;
      stack[top + TILES + (to >> 3)] ^= tile << 4 * to;
      stack[top + ENTRY] = entry << 8 | depth + 1;
      stack[top + MOVES + (depth >> 4)] |= children[child + MOVE] << 2 * depth;
      top += NODE;
    }
    this.#top = top;
  }

  #cellsVisited(parent: number): number[] {
    const node = parents.subarray(parent);
    const { cols } = this.#tables.layout.frame;
    const cells = [this.#root[ENTRY] >> 8 & CELL];
    const steps = [-cols, cols, -1, 1];
    for (let depth = 0; depth < (node[ENTRY] & DEPTH); depth++) {
      const move = node[MOVES + (depth >> 4)] >> 2 * depth & 3;
      cells.push(cells[depth] + steps[move]);
    }
    return cells;
  }
}
