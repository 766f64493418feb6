/**
 * Expands the nodes of 17 to 25 cells by the batch: nearly all the time of a proof is spent here.
 *
 * A child needs one look-up for each pattern that holds the moved tile, and is cut off at the first
 * that takes a slack below zero. So the children go through rounds, of one look-up each. A look-up
 * reads memory twice at random, for an edge and then for a bit. Each read has a short loop of its
 * own, in which many are under way at once, and no loop branches on what it has read: where a count
 * grows by a 0 or a 1 made of bits, it is to avoid a branch that the CPU would mispredict.
 *
 * @module
 */
import * as moves from "../../moves.ts";
import type { Counts } from "../../record.ts";
import * as database from "../patterns/database.ts";
import * as graph from "./graph.ts";
import * as lookupFields from "./lookups.ts";
import * as nodes from "./nodes.ts";
import * as ranks from "./ranks.ts";
import * as tables25 from "./tables.ts";

// A module's own constants are compiled into its loops; imported ones would be read each time.
const { DIRECTIONS, MOVE_BITS, wordOfMove } = moves;
const { SHIFT_BITS, SHIFT_MASK, wordOfRank } = database;
const { EDGES_PER_PLACEMENT } = graph;
const { LOOKUP_WORDS, MAX_LOOKUPS, firstLookup, listLookups } = lookupFields;
const { STATE, FIRST_PLACE, FIRST_EDGE, FIRST_WORD } = lookupFields;
const { WORDS_PER_PLACEMENT, VIEW_SLACKS, PARTITIONS } = lookupFields;
const { SLACKS, ZERO_SLACK, TRANSITION, DEPTH, TILES } = nodes;
const { DISTANCE_MASK, RANK_AT, PLACEMENT_AT } = nodes;
const { RANK_BITS, SHIFTED_RANKS, TILE_PLACES } = ranks;
const { CELL_BITS, MAX_LARGE_TABLE_CELLS } = tables25;

/** The most nodes in a batch. */
export const BATCH_SIZE = 64;
/** The most words in a node: room for 800 moves, more than any board of 25 cells needs. */
const MAX_NODE_WORDS = 96;
const BYTES_PER_WORD = 4;
const CELL_MASK = (1 << CELL_BITS) - 1;
const RANK_MASK = (1 << RANK_BITS) - 1;
/** `ZERO_SLACK` in each byte of a word. */
const ZERO_SLACKS = (ZERO_SLACK * 0x01010101) | 0;

// The words of a child that is not a node yet. `SLACKS` and `TRANSITION` come first, as in a node.
const PARENT = 3;
const MOVE = 4;
const FIRST_LOOKUP = 5;
/** A word for each round: the new state of that round's pattern. */
const UPDATES = 6;
const CHILD_WORDS = UPDATES + MAX_LOOKUPS;
const MAX_CHILDREN = DIRECTIONS * BATCH_SIZE + 1;

// The batch in hand. No batch outlives a call, so all the searches of a thread share these.
const parents = new Int32Array(BATCH_SIZE * MAX_NODE_WORDS);
const parentBytes = new Uint8Array(parents.buffer);
const parentPairs = new BigInt64Array(parents.buffer);
const children = new Int32Array(MAX_CHILDREN * CHILD_WORDS);
/** The children that have look-ups to come, and those that have passed them all. */
const alive = new Int32Array(MAX_CHILDREN);
const passed = new Int32Array(MAX_CHILDREN);
/** For each child that is alive: its look-up of this round, and the state of that pattern. */
const currentLookups = new Int32Array(MAX_CHILDREN);
const states = new Int32Array(MAX_CHILDREN);
/** For each of them, the address of a word of the tables, then that word. */
const fetched = new Int32Array(MAX_CHILDREN);

/** The look-ups of the tables in hand, and the list that they were copied from. */
const lookups = new Int32Array(firstLookup(MAX_LARGE_TABLE_CELLS, 0));
let lookupsSource: Int32Array | undefined;

const oneIfNegative = (value: number): number => value >>> 31;
const oneIfPositive = (value: number): number => (0 - value) >>> 31;
/** Only 0 has 32 leading zeros. */
const oneIfZero = (value: number): number => Math.clz32(value) >> 5;

const rankIn = (state: number): number => (state >> RANK_AT) & RANK_MASK;
/** The byte of a node that holds the tile on the cell where `transition` takes the blank. */
const tileByte = (node: number, transition: number): number =>
  BYTES_PER_WORD * (node + TILES) + (transition & CELL_MASK);

/** Nodes are copied two words at a time. */
const pairOfWord = (word: number): number => word >> 1;

/** Makes the children that stay within a bound, for the nodes of one board. */
export class Expander {
  readonly root: nodes.Root;
  /** The cells that the blank goes through, once a node to expand is found to be the goal. */
  solution: number[] | null = null;
  /** The words in a node. */
  nodeWords = 0;

  readonly #automaton: Int32Array;
  readonly #words: Int32Array;
  readonly #lookups: Int32Array;
  #bound = 0;
  #passedCount = 0;

  constructor(tables: tables25.Tables25, board: Uint8Array) {
    this.root = new nodes.Root(tables, board);
    this.#automaton = tables.automaton;
    this.#words = tables.words;
    this.#lookups = listLookups(tables);
  }

  /** Starts again with a bound that is not below the estimate, and returns the first node. */
  begin(bound: number): Int32Array {
    // Every solution has the parity of the estimate.
    this.#bound = bound - (bound - this.root.estimate) % 2;
    const node = this.root.node(this.#bound);
    this.nodeWords = node.length;
    this.solution = null;
    return node;
  }

  /** Expands up to {@link BATCH_SIZE} nodes onto `buffer`. They may lie in it, above its top. */
  expand(batch: Int32Array, buffer: nodes.NodeBuffer, counts: Counts): void {
    if (lookupsSource !== this.#lookups) lookups.set(this.#lookups);
    lookupsSource = this.#lookups;
    parents.set(batch);
    let count = this.#listChildren(batch.length);
    this.#prepareChildren(count);
    counts.expanded += batch.length / this.nodeWords;
    counts.generated += count;
    this.#passedCount = 0;
    for (let round = 0; count > 0; round++) {
      this.#locateEdges(round, count);
      this.#fetch(count);
      this.#locateBits(count);
      this.#fetch(count);
      count = this.#cutOff(round, count);
    }
    this.#push(buffer);
  }

  /** Lists the moves that the automaton allows from each parent, and returns how many there are. */
  #listChildren(batchWords: number): number {
    const automaton = this.#automaton;
    const nodeWords = this.nodeWords;
    let count = 0;
    for (let parent = 0; parent < batchWords; parent += nodeWords) {
      const slack = parentBytes[BYTES_PER_WORD * (parent + SLACKS)] - ZERO_SLACK;
      const estimate = this.#bound - parents[parent + DEPTH] - 2 * slack;
      if (estimate === 0) this.solution = this.root.cellsTo(parents.subarray(parent));
      const state = parents[parent + TRANSITION] >> CELL_BITS;
      for (let move = 0; move < DIRECTIONS; move++) {
        const transition = automaton[(state << MOVE_BITS) | move];
        const child = count * CHILD_WORDS;
        children[child + TRANSITION] = transition;
        children[child + PARENT] = parent;
        children[child + MOVE] = move;
        // A forbidden move has a negative transition, and the next child takes its place.
        count += oneIfNegative(~transition);
      }
    }
    return count;
  }

  /** Gives each child its list of look-ups, and the slacks of its parent. */
  #prepareChildren(count: number): void {
    for (let i = 0; i < count; i++) {
      const child = i * CHILD_WORDS;
      const parent = children[child + PARENT];
      const tile = parentBytes[tileByte(parent, children[child + TRANSITION])];
      children[child + FIRST_LOOKUP] = firstLookup(tile, children[child + MOVE]);
      children[child + SLACKS] = parents[parent + SLACKS];
      children[child + SLACKS + 1] = parents[parent + SLACKS + 1];
      alive[i] = child;
    }
  }

  /** Works out, for each child, where the edge of this round's pattern is. */
  #locateEdges(round: number, count: number): void {
    for (let i = 0; i < count; i++) {
      const child = alive[i];
      const lookup = children[child + FIRST_LOOKUP] + round * LOOKUP_WORDS;
      const state = parents[children[child + PARENT] + lookups[lookup + STATE]];
      const place = TILE_PLACES[lookups[lookup + FIRST_PLACE] | rankIn(state)];
      const placement = state >>> PLACEMENT_AT;
      currentLookups[i] = lookup;
      states[i] = state;
      const offset = placement * EDGES_PER_PLACEMENT;
      fetched[i] = lookups[lookup + FIRST_EDGE] + offset + (place << MOVE_BITS);
    }
  }

  /** Replaces each address with the word that is there. */
  #fetch(count: number): void {
    const words = this.#words;
    for (let i = 0; i < count; i++) fetched[i] = words[fetched[i]];
  }

  /** Follows the edges: each state gets its new placement and rank, but keeps its old distance. */
  #locateBits(count: number): void {
    for (let i = 0; i < count; i++) {
      const lookup = currentLookups[i];
      const state = states[i];
      const edge = fetched[i];
      const placement = edge >> SHIFT_BITS;
      const shift = edge & SHIFT_MASK;
      const rank = SHIFTED_RANKS[(shift << RANK_BITS) | rankIn(state)];
      states[i] = (placement << PLACEMENT_AT) | (rank << RANK_AT) | (state & DISTANCE_MASK);
      const offset = placement * lookups[lookup + WORDS_PER_PLACEMENT];
      fetched[i] = lookups[lookup + FIRST_WORD] + offset + wordOfRank(rank);
    }
  }

  /** Takes slack from the children whose distance rose. Returns how many go on to another round. */
  #cutOff(round: number, count: number): number {
    let aliveCount = 0;
    let passedCount = this.#passedCount;
    for (let i = 0; i < count; i++) {
      const child = alive[i];
      const lookup = currentLookups[i];
      const state = states[i];

      // The database has bit 1 of the new distance: if that is bit 1 of the old distance plus one,
      // the distance has risen. Only the lowest bit of these two numbers matters. Here and for a
      // move of the path no remainder is taken, because `<<` and `>>` count modulo 32.
      const stored = fetched[i] >> (state >> RANK_AT);
      const storedIfRisen = (state >> 1) ^ state;
      const rise = ~(stored ^ storedIfRisen) & 1;
      const distance = (state - 1 + 2 * rise) & DISTANCE_MASK;
      children[child + UPDATES + round] = (state & ~DISTANCE_MASK) | distance;

      // One subtraction serves every partition that has this pattern: each has its own byte.
      const slacksAt = child + lookups[lookup + VIEW_SLACKS];
      const slacks = (children[slacksAt] - Math.imul(lookups[lookup + PARTITIONS], rise)) | 0;
      children[slacksAt] = slacks;

      // The child is written in both lists, and counted in one at most. `within` is 1 if no slack
      // is below zero, and `unfinished` if another look-up follows.
      const within = oneIfZero(~slacks & ZERO_SLACKS);
      const unfinished = oneIfPositive(lookups[lookup + LOOKUP_WORDS + STATE]);
      alive[aliveCount] = child;
      aliveCount += within & unfinished;
      passed[passedCount] = child;
      passedCount += within & ~unfinished;
    }
    this.#passedCount = passedCount;
    return aliveCount;
  }

  /** Makes nodes of the children that have passed. */
  #push(buffer: nodes.NodeBuffer): void {
    const { words, bytes, pairs } = buffer;
    const nodeWords = this.nodeWords;
    const firstMove = this.root.firstMove;
    const firstPair = pairOfWord(TILES);
    const endPair = pairOfWord(nodeWords);
    let node = buffer.top;
    for (let i = 0; i < this.#passedCount; i++) {
      const child = passed[i];
      const parent = children[child + PARENT];
      const to = pairOfWord(node);
      const from = pairOfWord(parent);
      for (let pair = firstPair; pair < endPair; pair++) {
        pairs[to + pair] = parentPairs[from + pair];
      }
      words[node + SLACKS] = children[child + SLACKS];
      words[node + SLACKS + 1] = children[child + SLACKS + 1];
      words[node + TRANSITION] = children[child + TRANSITION];

      let update = child + UPDATES;
      for (let at = children[child + FIRST_LOOKUP]; lookups[at + STATE] !== 0; at += LOOKUP_WORDS) {
        words[node + lookups[at + STATE]] = children[update];
        update++;
      }

      const oldBlank = tileByte(node, parents[parent + TRANSITION]);
      const newBlank = tileByte(node, children[child + TRANSITION]);
      const blank = bytes[oldBlank];
      bytes[oldBlank] = bytes[newBlank];
      bytes[newBlank] = blank;

      const depth = parents[parent + DEPTH];
      words[node + DEPTH] = depth + 1;
      words[node + firstMove + wordOfMove(depth)] |= children[child + MOVE] << (MOVE_BITS * depth);
      node += nodeWords;
    }
    buffer.top = node;
  }
}
