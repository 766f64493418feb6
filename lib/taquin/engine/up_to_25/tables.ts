/**
 * The tables of a board of 17 to 25 cells.
 *
 * All that is slow to make lies in one array of words, so that threads share it and a file holds
 * it: a directory, the automaton, a graph for each size of pattern, then the bits of each database.
 *
 * @module
 */
import type { Work } from "../../../work.ts";
import type { Geometry } from "../../problem.ts";
import { buildMoveAutomaton, PRUNED_LENGTH } from "../optimal/move_pruning.ts";
import {
  type AbstractState,
  distanceOf,
  parityOf,
  type PatternDatabase,
  wordsFor,
} from "../patterns/database.ts";
import { fillDatabases } from "../patterns/fill.ts";
import { lowestBit, maskOf } from "../patterns/masks.ts";
import { factorial, rankOf } from "../patterns/permutations.ts";
import { moveTiles } from "../symmetry.ts";
import { buildGraph, Graph, PLACEMENT_WORDS } from "./graph.ts";
import { MAX_PATTERN_SIZE } from "./partitions.ts";
import { type PlannedPattern, planOf } from "./plan.ts";
import { fillRankTables, firstShiftOf, SHIFTED_RANKS } from "./ranks.ts";

/** The most cells that these tables serve. */
export const MAX_LARGE_TABLE_CELLS = 25;
/** The bits that hold one of so many cells. */
export const CELL_BITS = 5;

/** The directory holds the size of the patterns, the automaton's length, and each graph's. */
const DIRECTORY_WORDS = 2 + MAX_PATTERN_SIZE;
const PLACEMENTS_BETWEEN_PAUSES = 4096;

/** A database whose graph lies in the words of the tables. */
interface Database extends PatternDatabase {
  readonly graph: Graph;
}

/** The state of a pattern on a board, and how many moves of its own tiles take it home. */
interface Reading extends AbstractState {
  readonly distance: number;
}

/** All that the search of a board of 17 to 25 cells looks things up in. */
export class Tables25 {
  readonly geometry: Geometry;
  /** All the words. The automaton, the graphs and the databases are parts of it. */
  readonly words: Int32Array;
  /** How many words the geometry needs. */
  readonly wordCount: number;
  readonly automaton: Int32Array;
  readonly databases: readonly Database[];
  readonly patterns: readonly PlannedPattern[];

  /** A view of the words that {@link buildTables25} filled for this canonical geometry. */
  constructor(geometry: Geometry, words: Int32Array) {
    const [patternSize, automatonLength, ...graphLengths] = words.subarray(0, DIRECTORY_WORDS);
    const { goals, patterns } = planOf(geometry, patternSize);
    let taken = DIRECTORY_WORDS;
    const take = (length: number): Int32Array => {
      taken += length;
      return words.subarray(taken - length, taken);
    };
    this.geometry = geometry;
    this.words = words;
    this.patterns = patterns;
    this.automaton = take(automatonLength);
    const graphs = graphLengths.map((length) => new Graph(take(length)));
    this.databases = goals.map(({ size, occupied, region }) => {
      const graph = graphs[size - 1];
      const rankCount = factorial(size);
      return {
        graph,
        rankCount,
        goal: graph.placementOf(occupied, lowestBit(region)),
        wordsPerPlacement: wordsFor(rankCount),
        bits: take(graph.placementCount * wordsFor(rankCount)),
        shifts: SHIFTED_RANKS,
        firstShift: firstShiftOf,
      };
    });
    this.wordCount = taken;
    fillRankTables();
  }

  /** Where `pattern` is on `board`, and how far from home. */
  read(pattern: PlannedPattern, board: Uint8Array): Reading {
    const database = this.databases[pattern.database];
    const turned = moveTiles(board, pattern.cells);
    const homes = pattern.tiles.map((tile) => pattern.cells[tile]);
    const cells = [...turned.keys()].filter((cell) => homes.includes(turned[cell]));
    const blank = pattern.cells[board.indexOf(this.geometry.home)];
    const state = {
      placement: database.graph.placementOf(maskOf(cells), blank),
      rank: rankOf(cells.map((cell) => turned[cell])),
    };
    const parity = parityOf(this.geometry, cells, homes);
    return { ...state, distance: distanceOf(database, state, parity) };
  }
}

/**
 * Builds the tables of a canonical geometry, in the zeroed words that `allocate` gives.
 * A smaller size of pattern makes weaker tables, much sooner.
 */
export function* buildTables25(
  geometry: Geometry,
  allocate: (words: number) => Int32Array,
  patternSize = MAX_PATTERN_SIZE,
): Work<Tables25> {
  yield { stage: "tables", fraction: 0 };
  const { goals } = planOf(geometry, patternSize);
  const automaton = buildMoveAutomaton(geometry, PRUNED_LENGTH, CELL_BITS);
  const graphs: Int32Array[] = [];
  for (let size = 1; size <= MAX_PATTERN_SIZE; size++) {
    const isNeeded = goals.some((goal) => goal.size === size);
    const graph = isNeeded ? yield* withProgress(buildGraph(geometry, size)) : new Int32Array(0);
    graphs.push(graph);
  }

  const directory = [patternSize, automaton.length, ...graphs.map((graph) => graph.length)];
  const parts = [directory, automaton, ...graphs];
  let length = parts.reduce((sum, part) => sum + part.length, 0);
  for (const { size } of goals) {
    const placementCount = graphs[size - 1].length / PLACEMENT_WORDS;
    length += placementCount * wordsFor(factorial(size));
  }
  const words = allocate(length);
  let filled = 0;
  for (const part of parts) {
    words.set(part, filled);
    filled += part.length;
  }
  const tables = new Tables25(geometry, words);
  yield* fillDatabases(tables.databases);
  return tables;
}

/** Runs `steps`, and passes a few of its many pauses on. */
function* withProgress<T>(steps: Generator<void, T>): Work<T> {
  for (let count = 1;; count++) {
    const step = steps.next();
    if (step.done) return step.value;
    if (count % PLACEMENTS_BETWEEN_PAUSES === 0) yield { stage: "tables", fraction: 0 };
  }
}
