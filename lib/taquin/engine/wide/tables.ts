/**
 * The pattern databases of a board of 17 to 25 cells: additive (Korf and Felner, 2002), aware of the
 * blank's region, and of one bit a state (Clausecker and Reinefeld, 2019; see `../fill.ts`).
 *
 * All that is slow to make lies in one array of words, so that threads share it and a file holds it:
 * a directory, the pruner, a graph for each size of pattern, then the bits of each table.
 *
 * @module
 */
import type { Work } from "../../../work.ts";
import { type Blueprint, fillAll } from "../fill.ts";
import { colourOf, type Frame, moveTiles } from "../frame.ts";
import { factorial, rankOf } from "../orders.ts";
import { buildPruner } from "../pruner.ts";
import { lowestCell } from "../spots.ts";
import { buildGraph, fillOrders, Graph, maskOf } from "./graph.ts";
import { ORDER_BITS, SHIFT_BITS, SHIFT_MASK, shifts } from "./graph.ts";
import { CELL_BITS } from "./nodes.ts";
import { MAX_TILES } from "./partitions.ts";
import { planOf, type Reader, type Target } from "./plan.ts";

/** The directory: the size of the patterns, then the length of the pruner and of each graph. */
const DIRECTORY = 2 + MAX_TILES;
/** The longest sequences of moves that the pruner compares. */
const PRUNED_MOVES = 12;
const SPOTS_BETWEEN_PAUSES = 4096;
/** No pattern is this far from home. */
const TOO_FAR = 255;

/** One pattern database. The bit of a state is bit `order` of the words of its spot. */
export interface Table {
  readonly target: Target;
  readonly graph: Graph;
  /** The spot of the goal, whose order is 0. */
  readonly goal: number;
  readonly wordsPerSpot: number;
  readonly bits: Int32Array;
}

/** Where a pattern is on a board, and how many moves of its own tiles take it home. */
export interface Reading {
  readonly spot: number;
  readonly order: number;
  readonly distance: number;
}

/** All that the search of a wide board looks things up in. */
export class WideTables {
  readonly frame: Frame;
  /** All the words. The pruner, the links and the tables are parts of it. */
  readonly bits: Int32Array;
  /** How many words the frame needs. */
  readonly length: number;
  readonly pruner: Int32Array;
  readonly tables: readonly Table[];
  readonly readers: readonly Reader[];

  /** A view of the words that {@link buildWide} filled for this upright frame. */
  constructor(frame: Frame, words: Int32Array) {
    const [size, prunerLength, ...graphLengths] = words.subarray(0, DIRECTORY);
    const { targets, readers } = planOf(frame, size);
    let taken = DIRECTORY;
    const take = (length: number): Int32Array => {
      taken += length;
      return words.subarray(taken - length, taken);
    };
    this.frame = frame;
    this.bits = words;
    this.readers = readers;
    this.pruner = take(prunerLength);
    const graphs = graphLengths.map((length) => new Graph(take(length)));
    this.tables = targets.map((target) => {
      const graph = graphs[target.size - 1];
      const goal = graph.spotOf(target.occupied, lowestCell(target.region));
      const wordsPerSpot = wordsFor(target);
      return { target, graph, goal, wordsPerSpot, bits: take(graph.spots * wordsPerSpot) };
    });
    this.length = taken;
    fillOrders();
  }

  /** Where the pattern of `reader` is on `board`, and how far from home. */
  read(reader: Reader, board: Uint8Array): Reading {
    const table = this.tables[reader.table];
    const turned = moveTiles(board, reader.cells);
    const homes = reader.tiles.map((tile) => reader.cells[tile]);
    const cells = [...turned.keys()].filter((cell) => homes.includes(turned[cell]));
    const blank = reader.cells[board.indexOf(this.frame.home)];
    const spot = table.graph.spotOf(maskOf(cells), blank);
    const order = rankOf(cells.map((cell) => turned[cell]));
    const colours = [...homes, ...cells].reduce((sum, cell) => sum + colourOf(this.frame, cell), 0);
    return { spot, order, distance: walkHome(table, { spot, order, parity: colours % 2 }) };
  }
}

/** The distance of a state whose parity is known, found by following the bits downhill. */
function walkHome(table: Table, start: { spot: number; order: number; parity: number }): number {
  const bit = (spot: number, order: number): number =>
    table.bits[spot * table.wordsPerSpot + (order >> 5)] >> order & 1;
  let { spot, order } = start;
  const after = (link: number): number => shifts[firstShift(link) + order];
  let modulo4 = 2 * bit(spot, order) + start.parity;
  let distance = 0;
  while (spot !== table.goal || order !== 0) {
    modulo4 = (modulo4 + 3) % 4;
    const links = table.graph.movesFrom(spot);
    const link = links.find((link) => bit(link >> SHIFT_BITS, after(link)) === modulo4 >> 1);
    if (link === undefined || distance > TOO_FAR) throw new Error("The pattern tables are damaged");
    order = after(link);
    spot = link >> SHIFT_BITS;
    distance++;
  }
  return distance;
}

function firstShift(link: number): number {
  return (link & SHIFT_MASK) << ORDER_BITS;
}

function wordsFor({ size }: Target): number {
  return Math.ceil(factorial(size) / 32);
}

/**
 * Builds the tables of an upright frame, in the zeroed words that `allocate` gives.
 * A smaller `size` of pattern makes weaker tables, much sooner.
 */
export function* buildWide(
  frame: Frame,
  allocate: (words: number) => Int32Array,
  size = MAX_TILES,
): Work<WideTables> {
  yield { stage: "tables", fraction: 0 };
  const { targets } = planOf(frame, size);
  const pruner = buildPruner(frame, PRUNED_MOVES, CELL_BITS);
  const graphs: Int32Array[] = [];
  for (let tiles = 1; tiles <= MAX_TILES; tiles++) {
    const isNeeded = targets.some((target) => target.size === tiles);
    graphs.push(isNeeded ? yield* pausing(buildGraph(frame, tiles)) : new Int32Array(0));
  }
  const directory = [size, pruner.length, ...graphs.map((graph) => graph.length)];
  const parts = [directory, pruner, ...graphs];
  const bitsOf = (target: Target): number =>
    graphs[target.size - 1].length / Graph.WORDS * wordsFor(target);
  const lengths = [...parts.map((part) => part.length), ...targets.map(bitsOf)];
  const words = allocate(lengths.reduce((a, b) => a + b));
  let filled = 0;
  for (const part of parts) {
    words.set(part, filled);
    filled += part.length;
  }
  const wide = new WideTables(frame, words);
  yield* fillAll(blueprintsOf(wide.tables));
  return wide;
}

function* pausing<T>(steps: Generator<void, T>): Work<T> {
  for (let count = 1;; count++) {
    const step = steps.next();
    if (step.done) return step.value;
    if (count % SPOTS_BETWEEN_PAUSES === 0) yield { stage: "tables", fraction: 0 };
  }
}

function blueprintsOf(tables: readonly Table[]): Blueprint[] {
  const lists = new Map(tables.map(({ graph }) => [graph, new Array<number[]>(graph.spots)]));
  return tables.map(({ target, graph, goal, wordsPerSpot, bits }) => {
    const moves = lists.get(graph)!;
    return {
      spots: graph.spots,
      orders: factorial(target.size),
      words: wordsPerSpot,
      goal,
      bits,
      shifts,
      firstShift,
      movesFrom: (spot) => moves[spot] ??= graph.movesFrom(spot),
    };
  });
}
