/**
 * One iteration of IDA* (Korf, 1985) on additive pattern databases, for up to 16 cells.
 *
 * The board has up to two views: as it is, and mirrored in its diagonal where that keeps the goal
 * (Korf and Felner, 2002). The estimate of a view is the sum of its patterns' distances.
 * Invariant: every node whose depth + estimate is within the bound, in every view, is visited.
 *
 * The last iteration is the longest, and serves only to find a solution. So each one also follows
 * its deep nodes, which are few and close to the goal, two moves past the bound. If that finds a
 * solution, and nothing is found within the bound, the last iteration is not needed.
 *
 * One node at a time, the processor would spend its life waiting for a table or undoing a wrong
 * guess. So nodes leave the stack by the batch and go through short loops without a branch, in
 * which many look-ups are under way at once.
 *
 * @module
 */
import * as moves from "../../moves.ts";
import type { Counts } from "../../record.ts";
import { type BoundedSearch, isSolvedWithin } from "../optimal/bounded_search.ts";
import * as database from "../patterns/database.ts";
import * as masks from "../patterns/masks.ts";
import * as nodes from "./nodes.ts";
import * as placements from "./placements.ts";
import type { Tables16 } from "./tables.ts";

// A module's own constants are compiled into its loops; imported ones would be read each time.
const { DIRECTIONS, LENGTH_STEP, MOVE_BITS, wordOfMove } = moves;
const { wordOfRank } = database;
const { afterSlide } = masks;
const { NODE_WORDS, VIEW_WORDS, INFO_WORDS, DISTANCES, TILES, POSITION, PATH } = nodes;
const { RANK_AT, SUM_AT, DISTANCE_BITS, DEPTH_BITS } = nodes;
const { PATTERN, SIZE, RANK_COUNT, FIRST_SHIFT, WORDS_PER_PLACEMENT, FIRST_WORD } = nodes;
const { CELL_BITS, placeOf } = placements;

const CELL_MASK = (1 << CELL_BITS) - 1;
const DEPTH_MASK = (1 << DEPTH_BITS) - 1;
const OCCUPIED_MASK = (1 << RANK_AT) - 1;

/** A deep node has at most this share of the bound left to go, and at most this many moves. */
const DEEP_SHARE_LEFT = 0.55;
const DEEP_MOVES_LEFT = 32;

/** The most nodes in a batch. */
const BATCH_SIZE = 32;
const BATCHES_BETWEEN_PAUSES = 1024;
/** Each depth may leave three batches of nodes waiting. */
const STACK_WORDS = 3 * BATCH_SIZE * nodes.MAX_DEPTH * NODE_WORDS;

// The words of a child that is not a node yet.
const PARENT = 0;
const MOVE = 1;
const TRANSITION = 2;
const TILE = 3;
/** Two words for each view: the new state of the moved tile's pattern, then the new distances. */
const UPDATES = 4;
const CHILD_WORDS = 8;

// The batch in hand. No batch outlives a call, so searches can share these; and as constants of the
// module, their addresses and lengths are compiled into the loops.
const parents = new Int32Array(BATCH_SIZE * NODE_WORDS);
const children = new Int32Array((DIRECTIONS * BATCH_SIZE + 1) * CHILD_WORDS);
/** The children that no view has cut off yet. */
const alive = new Int32Array(DIRECTIONS * BATCH_SIZE + 1);
/** For each of them, the address of a word of the databases, then that word. */
const fetched = new Int32Array(DIRECTIONS * BATCH_SIZE);
/** And what the address is made from: an index in the placements' numbers, and their words. */
const placed = new Int32Array(DIRECTIONS * BATCH_SIZE);
const strides = new Int32Array(DIRECTIONS * BATCH_SIZE);

/** 1 or 0. Added to a count, it avoids a branch that the CPU would mispredict. */
const oneIfNegative = (value: number): number => value >>> 31;

// The three fields of a node's position.
const depthIn = (position: number): number => position & DEPTH_MASK;
const blankIn = (position: number): number => (position >> DEPTH_BITS) & CELL_MASK;
const automatonStateIn = (position: number): number => position >> (DEPTH_BITS + CELL_BITS);

/**
 * Which word of the tiles holds a cell: a word has 8. The place of a tile in its word, like that of
 * a move or a rank, is written with no remainder, because `<<` and `>>` count modulo 32.
 */
const wordOfCell = (cell: number): number => cell >> 3;

/** The search of a board of up to 16 cells. */
export class Search16 implements BoundedSearch {
  readonly estimate: number;
  solution: number[] | null = null;

  readonly #tables: Tables16;
  readonly #views: readonly nodes.View[];
  readonly #root: Int32Array;
  readonly #stack = new Int32Array(STACK_WORDS);
  #top = 0;
  #bound = 0;
  /** The nodes below this depth may go past the bound. */
  #deep = 0;

  constructor(tables: Tables16, board: Uint8Array) {
    const { node, views, estimate } = nodes.rootOf(tables, board);
    this.#tables = tables;
    this.#views = views;
    this.#root = node;
    this.estimate = estimate;
  }

  begin(bound: number, prefix: readonly number[]): void {
    const movesLeft = Math.min(Math.round(DEEP_SHARE_LEFT * bound), DEEP_MOVES_LEFT);
    this.#bound = bound;
    this.#deep = this.solution === null ? bound - movesLeft : bound;
    this.#stack.set(this.#root);
    this.#top = NODE_WORDS;
    for (const move of prefix) {
      if (this.#top > 0) this.#follow(move);
    }
  }

  advance(counts: Counts): boolean {
    for (let i = 0; i < BATCHES_BETWEEN_PAUSES && this.#top > 0; i++) {
      const batchWords = this.#pop();
      const count = this.#listChildren(batchWords);
      if (isSolvedWithin(this, this.#bound)) return false;
      counts.expanded += batchWords / NODE_WORDS;
      counts.generated += count;
      this.#keepWithinBound(count);
    }
    return this.#top > 0;
  }

  /** Replaces the only node of the stack by its child through `move`, if it has one. */
  #follow(move: number): void {
    const count = this.#listChildren(this.#pop());
    const index = alive.subarray(0, count).findIndex((child) => children[child + MOVE] === move);
    if (index < 0) return;
    alive[0] = alive[index];
    this.#keepWithinBound(1);
  }

  /** Moves a batch of nodes from the stack to `parents`, and returns its size in words. */
  #pop(): number {
    const size = Math.min(this.#top, BATCH_SIZE * NODE_WORDS);
    parents.set(this.#stack.subarray(this.#top - size, this.#top));
    this.#top -= size;
    return size;
  }

  /** Pushes those of the `listed` children that every view finds within the bound. */
  #keepWithinBound(listed: number): void {
    let count = listed;
    for (let view = 0; view < this.#views.length; view++) {
      this.#locateBits(view, count);
      count = this.#cutOff(view, count);
    }
    this.#push(count);
  }

  /** Lists the moves that the automaton allows from each parent, and returns how many there are. */
  #listChildren(batchWords: number): number {
    const automaton = this.#tables.automaton;
    let count = 0;
    for (let parent = 0; parent < batchWords; parent += NODE_WORDS) {
      if (parents[parent + DISTANCES] === 0) this.#reachGoal(parent);
      const firstTransition = automatonStateIn(parents[parent + POSITION]) << MOVE_BITS;
      for (let move = 0; move < DIRECTIONS; move++) {
        const transition = automaton[firstTransition | move];
        const from = transition & CELL_MASK;
        const tiles = parents[parent + TILES + wordOfCell(from)];
        const child = count * CHILD_WORDS;
        alive[count] = child;
        children[child + PARENT] = parent;
        children[child + MOVE] = move;
        children[child + TRANSITION] = transition;
        children[child + TILE] = (tiles >> (CELL_BITS * from)) & CELL_MASK;
        // A forbidden move has a negative transition, and the next child takes its place.
        count += oneIfNegative(~transition);
      }
    }
    return count;
  }

  /** Works out, for each child, the new state of the moved tile's pattern and where its bit is. */
  #locateBits(view: number, count: number): void {
    const { cells, tileInfo } = this.#views[view];
    const { shifts } = this.#tables.layout;
    const { numbers } = this.#tables.layout.placements;
    for (let i = 0; i < count; i++) {
      const child = alive[i];
      const parent = children[child + PARENT];
      const info = children[child + TILE] * INFO_WORDS;
      const from = cells[children[child + TRANSITION] & CELL_MASK];
      const to = cells[blankIn(parents[parent + POSITION])];
      const state = parents[parent + view * VIEW_WORDS + tileInfo[info + PATTERN]];
      const before = state & OCCUPIED_MASK;
      const after = afterSlide(before, from, to);

      const shift = placeOf(before, from) * tileInfo[info + SIZE] + placeOf(after, to);
      const firstShift = tileInfo[info + FIRST_SHIFT] + shift * tileInfo[info + RANK_COUNT];
      const rank = shifts[firstShift + (state >>> RANK_AT)];
      children[child + UPDATES + 2 * view] = after | (rank << RANK_AT);

      placed[i] = (after << CELL_BITS) | from;
      strides[i] = tileInfo[info + WORDS_PER_PLACEMENT];
      fetched[i] = tileInfo[info + FIRST_WORD] + wordOfRank(rank);
    }
    // `numbers` is seldom in the cache: in a loop this short, many reads are under way at once.
    for (let i = 0; i < count; i++) fetched[i] += numbers[placed[i]] * strides[i];
  }

  /** Looks the bits up, keeps alive the children that are within the bound, and counts them. */
  #cutOff(view: number, count: number): number {
    const words = this.#tables.words;
    const bound = this.#bound;
    const deep = this.#deep;
    const { tileInfo } = this.#views[view];
    for (let i = 0; i < count; i++) fetched[i] = words[fetched[i]];
    let kept = 0;
    for (let i = 0; i < count; i++) {
      const child = alive[i];
      const parent = children[child + PARENT];
      const update = child + UPDATES + 2 * view;
      const pattern = tileInfo[children[child + TILE] * INFO_WORDS + PATTERN];
      const distanceAt = DISTANCE_BITS * pattern;
      const before = parents[parent + view * VIEW_WORDS + DISTANCES];

      // The database has bit 1 of the new distance: if that is not bit 1 of the old distance plus
      // one, the distance has fallen. Only the lowest bit of these two numbers matters.
      const stored = fetched[i] >> (children[update] >> RANK_AT);
      const storedIfRisen = ((before >> distanceAt) + 1) >> 1;
      const change = 1 - 2 * ((stored ^ storedIfRisen) & 1);
      const inDistanceAndSum = (1 << distanceAt) | (1 << SUM_AT);
      const after = (before + Math.imul(change, inDistanceAndSum)) | 0;
      children[update + 1] = after;

      // The child stays if parentDepth + 1 + its estimate is within the limit.
      const parentDepth = depthIn(parents[parent + POSITION]);
      const limit = bound + LENGTH_STEP * oneIfNegative(deep - parentDepth);
      alive[kept] = child;
      kept += oneIfNegative(parentDepth + (after >>> SUM_AT) - limit);
    }
    return kept;
  }

  /** Makes nodes of the children that are left. */
  #push(count: number): void {
    const stack = this.#stack;
    const views = this.#views;
    const wordsInUse = PATH + wordOfMove(this.#bound + 1) + 1;
    let top = this.#top;
    for (let i = 0; i < count; i++) {
      const child = alive[i];
      const parent = children[child + PARENT];
      const tile = children[child + TILE];
      for (let word = 0; word < wordsInUse; word++) stack[top + word] = parents[parent + word];
      for (let view = 0; view < views.length; view++) {
        const pattern = views[view].tileInfo[tile * INFO_WORDS + PATTERN];
        stack[top + view * VIEW_WORDS + pattern] = children[child + UPDATES + 2 * view];
        stack[top + view * VIEW_WORDS + DISTANCES] = children[child + UPDATES + 2 * view + 1];
      }

      const transition = children[child + TRANSITION];
      const position = parents[parent + POSITION];
      const from = transition & CELL_MASK;
      const to = blankIn(position);
      const depth = depthIn(position);
      // The blank is 0, so one exclusive or lifts the tile and another puts it down.
      stack[top + TILES + wordOfCell(from)] ^= tile << (CELL_BITS * from);
      stack[top + TILES + wordOfCell(to)] ^= tile << (CELL_BITS * to);
      stack[top + POSITION] = (transition << DEPTH_BITS) | (depth + 1);
      stack[top + PATH + wordOfMove(depth)] |= children[child + MOVE] << (MOVE_BITS * depth);
      top += NODE_WORDS;
    }
    this.#top = top;
  }

  /** Keeps the way to a node of the batch that is the goal, unless a shorter one is known. */
  #reachGoal(parent: number): void {
    const depth = depthIn(parents[parent + POSITION]);
    if (isSolvedWithin(this, depth)) return;
    const path = moves.unpackMoves(parents.subarray(parent + PATH), depth);
    const blank = blankIn(this.#root[POSITION]);
    this.solution = moves.cellsAlong(this.#tables.geometry.cols, blank, path);
    this.#deep = this.#bound;
  }
}
