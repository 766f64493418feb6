/**
 * Expands the nodes of 17 to 25 cells by the batch: nearly all the time of a proof is spent here.
 *
 * A child needs one look-up for each pattern that holds the moved tile, and is cut off at the first
 * that takes a slack below zero. So the children go through rounds, of one look-up each. A look-up
 * reads memory twice at random, for an edge and then for a bit. Each read has a short loop of its
 * own, in which many are under way at once, and no loop branches on what it has read: where a count
 * grows by a 0 or a 1 made of bits, it is to spare the processor a guess that it would get wrong.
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
const { MOVE_BITS } = moves;
const { SHIFT_BITS, SHIFT_MASK } = database;
const { EDGES } = graph;
const { LOOKUP, MAX_LOOKUPS, STATE, FIRST_PLACE, FIRST_EDGE, FIRST_WORD } = lookupFields;
const { WORDS_PER_PLACEMENT, VIEW, PARTITIONS, firstLookup, listLookups } = lookupFields;
const { SLACKS, ZERO_SLACK, TRANSITION, DEPTH, TILES, RANK_AT, PLACEMENT_AT } = nodes;
const { RANK_BITS, SHIFTED_RANKS, TILE_PLACES } = ranks;
const { CELL_BITS, MAX_LARGE_TABLE_CELLS } = tables25;

/** The most nodes in a batch. */
export const BATCH = 64;
/** The most words in a node: room for 800 moves, more than any board of 25 cells needs. */
const MAX_NODE = 96;
const DIRECTIONS = 4;
const BYTES_PER_WORD = 4;
const CELL_MASK = (1 << CELL_BITS) - 1;
const RANK_MASK = (1 << RANK_BITS) - 1;
const DISTANCE_MASK = (1 << RANK_AT) - 1;
/** `ZERO_SLACK` in each byte of a word. */
const ZERO_SLACKS = (ZERO_SLACK * 0x01010101) | 0;

// The words of a child that is not a node yet: its slacks and its transition as in a node, then
// these.
const PARENT = 3;
const MOVE = 4;
const FIRST_LOOKUP = 5;
/** A word for each round: the new state of that round's pattern. */
const UPDATES = 6;
const CHILD = UPDATES + MAX_LOOKUPS;
const MAX_CHILDREN = DIRECTIONS * BATCH + 1;

// The batch in hand. No batch outlives a call, so all the searches of a thread share these.
const parents = new Int32Array(BATCH * MAX_NODE);
const parentBytes = new Uint8Array(parents.buffer);
const parentPairs = new BigInt64Array(parents.buffer);
const children = new Int32Array(MAX_CHILDREN * CHILD);
/** The children that have look-ups to come, and those that have passed them all. */
const alive = new Int32Array(MAX_CHILDREN);
const passed = new Int32Array(MAX_CHILDREN);
/**
 * For each child that is alive: its look-up, its pattern's state, and an address or what is there.
 */
const current = new Int32Array(MAX_CHILDREN);
const states = new Int32Array(MAX_CHILDREN);
const fetched = new Int32Array(MAX_CHILDREN);

/** The look-ups of the tables in hand, and the list that they were copied from. */
const lookups = new Int32Array(firstLookup(MAX_LARGE_TABLE_CELLS, 0));
let copied: Int32Array | undefined;

const oneIfNegative = (value: number): number => value >>> 31;
const oneIfPositive = (value: number): number => (0 - value) >>> 31;
/** Only 0 has 32 leading zeros. */
const oneIfZero = (value: number): number => Math.clz32(value) >> 5;

const rankIn = (state: number): number => (state >> RANK_AT) & RANK_MASK;
/** The byte of a node that holds the tile on the cell where `transition` takes the blank. */
const tileByte = (node: number, transition: number): number =>
  BYTES_PER_WORD * (node + TILES) + (transition & CELL_MASK);

// Which word holds an item: a word has 16 moves or 32 ranks. Its place in that word needs no
// remainder, because a shift counts modulo 32.
const wordOfMove = (depth: number): number => depth >> 4;
const wordOfRank = (rank: number): number => rank >> 5;
const pairOfWord = (word: number): number => word >> 1;

/** Makes the children that stay within a bound, for the nodes of one board. */
export class Expander {
  readonly root: nodes.Root;
  /** The cells that the blank goes through, once a node to expand is found to be the goal. */
  solution: number[] | null = null;
  /** The words in a node. */
  size = 0;

  readonly #automaton: Int32Array;
  readonly #words: Int32Array;
  readonly #lookups: Int32Array;
  #bound = 0;
  #passed = 0;

  constructor(tables: tables25.Tables25, board: Uint8Array) {
    this.root = new nodes.Root(tables, board);
    this.#automaton = tables.automaton;
    this.#words = tables.words;
    this.#lookups = listLookups(tables);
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

  /** Expands up to {@link BATCH} nodes onto `buffer`. They may lie in it, above its top. */
  expand(batch: Int32Array, buffer: nodes.NodeBuffer, counts: Counts): void {
    if (copied !== this.#lookups) lookups.set(this.#lookups);
    copied = this.#lookups;
    parents.set(batch);
    let count = this.#listChildren(batch.length);
    this.#prepareChildren(count);
    counts.expanded += batch.length / this.size;
    counts.generated += count;
    this.#passed = 0;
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
  #listChildren(end: number): number {
    const automaton = this.#automaton;
    const size = this.size;
    let count = 0;
    for (let parent = 0; parent < end; parent += size) {
      const slack = parentBytes[BYTES_PER_WORD * (parent + SLACKS)] - ZERO_SLACK;
      const estimate = this.#bound - parents[parent + DEPTH] - 2 * slack;
      if (estimate === 0) this.solution = this.root.cellsTo(parents.subarray(parent));
      const state = parents[parent + TRANSITION] >> CELL_BITS;
      for (let move = 0; move < DIRECTIONS; move++) {
        const transition = automaton[(state << MOVE_BITS) | move];
        const child = count * CHILD;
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
      const child = i * CHILD;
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
      const lookup = children[child + FIRST_LOOKUP] + round * LOOKUP;
      const state = parents[children[child + PARENT] + lookups[lookup + STATE]];
      const place = TILE_PLACES[lookups[lookup + FIRST_PLACE] | rankIn(state)];
      const placement = state >>> PLACEMENT_AT;
      current[i] = lookup;
      states[i] = state;
      fetched[i] = lookups[lookup + FIRST_EDGE] + placement * EDGES + (place << MOVE_BITS);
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
      const lookup = current[i];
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
    let kept = 0;
    let done = this.#passed;
    for (let i = 0; i < count; i++) {
      const child = alive[i];
      const lookup = current[i];
      const state = states[i];

      // Only the lowest bit of these two counts. They agree if the distance has risen.
      const stored = fetched[i] >> (state >> RANK_AT);
      const storedIfRisen = (state >> 1) ^ state;
      const rise = ~(stored ^ storedIfRisen) & 1;
      const distance = (state - 1 + 2 * rise) & DISTANCE_MASK;
      children[child + UPDATES + round] = (state & ~DISTANCE_MASK) | distance;

      const view = child + lookups[lookup + VIEW];
      const slacks = (children[view] - Math.imul(lookups[lookup + PARTITIONS], rise)) | 0;
      children[view] = slacks;

      // The child is written in both lists, and counted in one at most.
      const within = oneIfZero(~slacks & ZERO_SLACKS);
      const unfinished = oneIfPositive(lookups[lookup + LOOKUP + STATE]);
      alive[kept] = child;
      kept += within & unfinished;
      passed[done] = child;
      done += within & ~unfinished;
    }
    this.#passed = done;
    return kept;
  }

  /** Makes nodes of the children that have passed. */
  #push(buffer: nodes.NodeBuffer): void {
    const { words, bytes, pairs } = buffer;
    const size = this.size;
    const firstMove = this.root.firstMove;
    const firstPair = pairOfWord(TILES);
    const endPair = pairOfWord(size);
    let node = buffer.top;
    for (let i = 0; i < this.#passed; i++) {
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
      for (let at = children[child + FIRST_LOOKUP]; lookups[at + STATE] !== 0; at += LOOKUP) {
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
      node += size;
    }
    buffer.top = node;
  }
}
