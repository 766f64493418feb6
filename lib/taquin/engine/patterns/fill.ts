/**
 * Fills pattern databases, by a breadth-first search from the goal that handles all the ranks of a
 * placement at once, as a set of bits.
 *
 * Invariant: all the states of a placement have distances of the same parity. So no move joins two
 * placements of the same round, and one set of bits holds both this frontier and the next.
 *
 * @module
 */
import type { Work } from "../../../work.ts";
import * as databases from "./database.ts";
import type { PatternDatabase, PlacementGraph } from "./database.ts";
import * as masks from "./masks.ts";

// A module's own constants are compiled into its loops; imported ones would be read each time.
const { edgeTarget, placeAfter, placeBefore, SHIFT_MASK, storedBit } = databases;
const { lowestBit, withoutLowest } = masks;

const WORDS_BETWEEN_PAUSES = 2 ** 17;
const MAX_PLACEMENTS_BETWEEN_PAUSES = 2048;

/** Bit i of a set is in its word `i >> WORD_SHIFT`. */
const WORD_SHIFT = 5;
const ALL_BITS = -1;

/** A pattern has at most 8 tiles, each with 4 moves; one more word ends its list of edges. */
const MAX_WORDS_PER_LIST = 33;
const END_OF_LIST = -1;
const NOT_LISTED = 0;

/** The edges of the placements that have been asked for, end to end, to stay in the cache. */
class EdgeLists {
  readonly edges: Int32Array;
  readonly #graph: PlacementGraph;
  readonly #starts: Int32Array;
  #used = NOT_LISTED + 1;

  constructor(graph: PlacementGraph) {
    this.edges = new Int32Array(graph.placementCount * MAX_WORDS_PER_LIST + this.#used);
    this.#graph = graph;
    this.#starts = new Int32Array(graph.placementCount);
  }

  /** Where the list of `placement` starts in `edges`. */
  startOf(placement: number): number {
    if (this.#starts[placement] === NOT_LISTED) this.#list(placement);
    return this.#starts[placement];
  }

  #list(placement: number): void {
    const list = this.#graph.edgesFrom(placement);
    list.push(END_OF_LIST);
    this.#starts[placement] = this.#used;
    this.edges.set(list, this.#used);
    this.#used += list.length;
  }
}

/**
 * Fills databases whose bits are zeros, one after the other, and reports its progress. It leaves one
 * as soon as `isFilled` says, of its index, that the rest was done elsewhere.
 */
export function* fillDatabases(
  all: readonly PatternDatabase[],
  isFilled?: (index: number) => boolean,
): Work<void> {
  let total = 0;
  for (const { graph, rankCount } of all) total += graph.placementCount * rankCount;
  const edges = new Map<PlacementGraph, EdgeLists>();
  let done = 0;
  for (const [index, database] of all.entries()) {
    const { graph, wordsPerPlacement } = database;
    if (!edges.has(graph)) edges.set(graph, new EdgeLists(graph));
    const search = new BackwardSearch(database, edges.get(graph)!);
    const affordable = Math.ceil(WORDS_BETWEEN_PAUSES / wordsPerPlacement);
    const batch = Math.min(affordable, MAX_PLACEMENTS_BETWEEN_PAUSES);
    let frontier = search.takeFrontier();
    for (let distance = 0; frontier.length > 0 && !isFilled?.(index); distance++) {
      for (let i = 0; i < frontier.length; i++) {
        done += search.expand(frontier[i], distance);
        if ((i + 1) % batch === 0) yield { stage: "tables", fraction: done / total };
      }
      frontier = search.takeFrontier();
    }
  }
  yield { stage: "tables", fraction: 1 };
}

/** The search of one pattern, from its goal. */
class BackwardSearch {
  readonly #words: number;
  readonly #bits: Int32Array;
  readonly #shifts: Uint16Array;
  /** For the shift of each edge, where its ranks start in `#shifts`. */
  readonly #firstShifts: Int32Array;
  readonly #lists: EdgeLists;
  /** The states that moves have led to, and those among them that have their distance. */
  readonly #reached: Int32Array;
  readonly #settled: Int32Array;
  /** For each placement, 1 if a move has led to it in this round. */
  readonly #touched: Uint8Array;
  /** The ranks just settled in the placement in hand, as a set and as a list. */
  readonly #newSet: Int32Array;
  readonly #newRanks: Uint16Array;

  constructor(database: PatternDatabase, lists: EdgeLists) {
    const { graph, wordsPerPlacement, rankCount, goal } = database;
    this.#words = wordsPerPlacement;
    this.#bits = database.bits;
    this.#shifts = database.shifts;
    this.#firstShifts = new Int32Array(SHIFT_MASK + 1).map((_, i) => database.firstShift(i));
    this.#lists = lists;
    this.#reached = new Int32Array(graph.placementCount * wordsPerPlacement);
    this.#settled = new Int32Array(graph.placementCount * wordsPerPlacement);
    this.#touched = new Uint8Array(graph.placementCount);
    this.#newSet = new Int32Array(wordsPerPlacement);
    this.#newRanks = new Uint16Array(rankCount);
    this.#reached[goal * wordsPerPlacement] = 1;
    this.#touched[goal] = 1;
  }

  /** The placements that moves have led to since the last call. */
  takeFrontier(): number[] {
    const touched = this.#touched;
    const frontier: number[] = [];
    for (let placement = 0; placement < touched.length; placement++) {
      if (touched[placement] === 1) frontier.push(placement);
    }
    touched.fill(0);
    return frontier;
  }

  /** Gives `distance` to the new states of `placement`, makes their moves, and counts them. */
  expand(placement: number, distance: number): number {
    const count = this.#settle(placement, distance);
    if (count === 0) return 0;
    const words = this.#words;
    const shifts = this.#shifts;
    const reached = this.#reached;
    const newSet = this.#newSet;
    const newRanks = this.#newRanks;
    const { edges } = this.#lists;
    for (let at = this.#lists.startOf(placement); edges[at] !== END_OF_LIST; at++) {
      const edge = edges[at];
      const target = edgeTarget(edge);
      const firstWord = target * words;
      this.#touched[target] = 1;
      const keepsRanks = placeBefore(edge) === placeAfter(edge);
      if (keepsRanks && count > words) {
        // The whole set crosses the edge unchanged, which is quicker than rank by rank.
        for (let word = 0; word < words; word++) reached[firstWord + word] |= newSet[word];
      } else {
        const firstShift = this.#firstShifts[edge & SHIFT_MASK];
        for (let i = 0; i < count; i++) {
          const rank = shifts[firstShift + newRanks[i]];
          // `<<` counts modulo 32, so this is the bit of `rank` within its word.
          reached[firstWord + (rank >> WORD_SHIFT)] |= 1 << rank;
        }
      }
    }
    return count;
  }

  /** Stores `distance` for the states that are reached and not settled, and lists them. */
  #settle(placement: number, distance: number): number {
    const words = this.#words;
    const bits = this.#bits;
    const reached = this.#reached;
    const settled = this.#settled;
    const newSet = this.#newSet;
    const newRanks = this.#newRanks;
    const stored = storedBit(distance) === 1 ? ALL_BITS : 0;
    const firstWord = placement * words;
    let count = 0;
    for (let word = 0; word < words; word++) {
      const at = firstWord + word;
      const set = reached[at] & ~settled[at];
      newSet[word] = set;
      if (set === 0) continue;
      settled[at] |= set;
      bits[at] |= set & stored;
      for (let rest = set; rest !== 0; rest = withoutLowest(rest)) {
        newRanks[count] = (word << WORD_SHIFT) + lowestBit(rest);
        count++;
      }
    }
    return count;
  }
}
