/**
 * The tables of a board of up to 16 cells: the pattern databases of one partition, and the
 * automaton that prunes moves. Small ones are built when a board first needs them, and then kept.
 *
 * @module
 */
import type { Work } from "../../../work.ts";
import type { Shape } from "../../board.ts";
import type { Geometry } from "../../problem.ts";
import { sharedWords } from "../../shared_memory.ts";
import { buildMoveAutomaton, PRUNED_LENGTH } from "../optimal/move_pruning.ts";
import { distanceOf, parityOf } from "../patterns/database.ts";
import { fillDatabases } from "../patterns/fill.ts";
import { cellsOf } from "../patterns/masks.ts";
import { collect, type Errand, newErrand } from "./errand.ts";
import { Layout, type Pattern, type PatternState } from "./layout.ts";
import { CELL_BITS, MAX_TABLE_CELLS } from "./placements.ts";

/** The tiles in a pattern of the small tables. */
export const SMALL_PATTERN_SIZE = 6;
/** A board of up to `TINY_CELLS` is solved sooner with smaller patterns still. */
const TINY_PATTERN_SIZE = 4;
const TINY_CELLS = 10;
/** Fewer words than this are filled before a worker could start. */
const WORDS_WORTH_A_WORKER = 300_000;

/** How tables are built. */
interface Building {
  readonly patternSize: number;
  /** Gives zeroed words. */
  readonly allocate: (words: number) => Int32Array;
  /** Hands a part of the work to another thread. */
  readonly send?: (errand: Errand) => void;
}

/** How many moves the automaton compares. */
function prunedLength({ geometry, patterns }: Layout): number {
  const patternSize = patterns[0].tiles.length;
  // Such a search is too short to repay more than a ban on turning back.
  if (patternSize <= TINY_PATTERN_SIZE) return 2;
  // On 4×4 this lets 7% more nodes through, but is built sooner and stays in the processor's cache.
  if (patternSize <= SMALL_PATTERN_SIZE && geometry.cols === 4 && geometry.rows === 4) return 10;
  return PRUNED_LENGTH;
}

/** All that the search of a board of up to 16 cells looks things up in. */
export class Tables16 {
  readonly geometry: Geometry;
  readonly layout: Layout;
  /** The bits of all the patterns. */
  readonly words: Int32Array;
  readonly automaton: Int32Array;

  /** A view of the words that {@link buildTables16} fills for this layout. */
  constructor(layout: Layout, words: Int32Array) {
    this.geometry = layout.geometry;
    this.layout = layout;
    this.words = words;
    this.automaton = buildMoveAutomaton(layout.geometry, prunedLength(layout), CELL_BITS);
  }

  /** How many words the geometry needs. */
  get wordCount(): number {
    return this.layout.wordCount;
  }

  /** How many moves of its own tiles take `pattern` home from `state`. */
  distance(pattern: Pattern, state: PatternState): number {
    const parity = parityOf(this.geometry, cellsOf(state.occupied), pattern.tiles);
    return distanceOf(this.layout.databaseOf(pattern, this.words), state, parity);
  }
}

/** Builds the tables of a canonical geometry. */
export function* buildTables16(geometry: Geometry, building: Building): Work<Tables16> {
  const { patternSize, allocate, send } = building;
  const layout = new Layout(geometry, patternSize);
  const errand = send && layout.wordCount > WORDS_WORTH_A_WORKER ? newErrand(layout) : undefined;
  if (errand) send?.(errand);
  const words = allocate(layout.wordCount);
  const tables = new Tables16(layout, words);
  const databases = layout.patterns.map((pattern) => layout.databaseOf(pattern, words));
  yield* fillDatabases(databases, (index) => errand !== undefined && collect(errand, index, words));
  return tables;
}

/** Whether a board of this shape is small enough for these tables. */
export function fitsTables16({ rows, cols }: Shape): boolean {
  return rows * cols <= MAX_TABLE_CELLS;
}

/** The size of pattern that proves a board of this shape soonest, building included. */
export function smallPatternSize({ rows, cols }: Shape): number {
  return rows * cols <= TINY_CELLS ? TINY_PATTERN_SIZE : SMALL_PATTERN_SIZE;
}

/** Tables by geometry and size of pattern, or the work that is making them. */
const kept = new Map<string, Tables16 | Work<Tables16>>();

/** Tables that stay in memory for the next board. A stopped build goes on at the next call. */
export function* smallTables(
  geometry: Geometry,
  patternSize: number,
  send?: Building["send"],
): Work<Tables16> {
  const key = `${geometry.rows} ${geometry.cols} ${geometry.home} ${patternSize}`;
  const building = { patternSize, allocate: sharedWords, send };
  if (!kept.has(key)) kept.set(key, buildTables16(geometry, building));
  for (;;) {
    const entry = kept.get(key)!;
    if (entry instanceof Tables16) return entry;
    // Not `yield*`, which would end the build for good when the caller stops.
    const step = entry.next();
    if (step.done) kept.set(key, step.value);
    else yield step.value;
  }
}
