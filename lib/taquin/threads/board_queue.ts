/**
 * A work queue of boards that threads take whole, because their proofs are too short to cut up.
 *
 * @module
 */
import { prove } from "../engine/optimal/prove.ts";
import type { SearchTables } from "../engine/optimal/search_tables.ts";
import type { Geometry, Problem } from "../problem.ts";
import { newRecord, type SearchRecord } from "../record.ts";
import { sharedMemory, sharedWords } from "../shared_memory.ts";

/** A board that needs more nodes is left unfinished, to be shared when its turn comes. */
const MAX_NODES = 8_000_000;
/** An iteration cut short is lost, so none begins if it may well multiply the nodes past that. */
const GROWTH_PER_ITERATION = 6;

// The words of a report. `IS_READY` is written last. A proved solution is as long as the lower
// bound, and has a word for each letter.
const IS_READY = 0;
const IS_PROVED = 1;
const LOWER_BOUND = 2;
const EXPANDED = 3;
const GENERATED = 4;
const MICROSECONDS = 5;
const LETTERS = 6;
const MAX_LETTERS = 255;
const REPORT_WORDS = LETTERS + MAX_LETTERS;

/** Plain data, so that it can be posted to a worker. */
export interface BoardQueue {
  readonly geometry: Geometry;
  readonly count: number;
  /** The tiles of each problem, end to end. */
  readonly tiles: Uint16Array;
  /** One word: the next board to take. */
  readonly next: Int32Array;
  readonly reports: Int32Array;
}

/** What a thread found out about a board, and how long that took. */
export interface Report {
  readonly record: SearchRecord;
  readonly milliseconds: number;
}

/** A queue of solvable problems, which all have the shape and the home of the first. */
export function newBoardQueue(problems: readonly Problem[]): BoardQueue {
  const { rows, cols, home } = problems[0];
  const count = problems.length;
  const tiles = new Uint16Array(sharedMemory(count * problems[0].tiles.byteLength));
  problems.forEach((problem, index) => tiles.set(problem.tiles, index * rows * cols));
  const geometry = { rows, cols, home };
  const reports = sharedWords(count * REPORT_WORDS);
  return { geometry, count, tiles, next: sharedWords(1), reports };
}

/** Takes a board, searches it and reports. False if none was left. */
export function solveNextBoard(queue: BoardQueue, tables: SearchTables): boolean {
  // Asked first, so that the counter stops growing once the queue is empty.
  if (Atomics.load(queue.next, 0) >= queue.count) return false;
  const index = Atomics.add(queue.next, 0, 1);
  if (index >= queue.count) return false;
  const started = performance.now();
  const cells = queue.geometry.rows * queue.geometry.cols;
  const tiles = queue.tiles.slice(index * cells, (index + 1) * cells);
  const record = newRecord();
  let bound = 0;
  for (const _pause of prove({ ...queue.geometry, tiles }, record, tables)) {
    const growth = record.lowerBound > bound ? GROWTH_PER_ITERATION : 1;
    if (record.generated * growth > MAX_NODES) break;
    bound = record.lowerBound;
  }
  writeReport(wordsOf(queue, index), { record, milliseconds: performance.now() - started });
  return true;
}

/** The report on a board, if it is complete. */
export function readReport(queue: BoardQueue, index: number): Report | undefined {
  const words = wordsOf(queue, index);
  if (Atomics.load(words, IS_READY) === 0) return undefined;
  const lowerBound = words[LOWER_BOUND];
  const letters = words.subarray(LETTERS, LETTERS + lowerBound);
  const moves = words[IS_PROVED] === 0 ? null : String.fromCharCode(...letters);
  return {
    record: { moves, lowerBound, expanded: words[EXPANDED], generated: words[GENERATED] },
    milliseconds: words[MICROSECONDS] / 1000,
  };
}

function wordsOf({ reports }: BoardQueue, index: number): Int32Array {
  return reports.subarray(index * REPORT_WORDS, (index + 1) * REPORT_WORDS);
}

function writeReport(words: Int32Array, { record, milliseconds }: Report): void {
  if (record.moves !== null) {
    words.set([...record.moves].map((letter) => letter.charCodeAt(0)), LETTERS);
    words[IS_PROVED] = 1;
  }
  words[LOWER_BOUND] = record.lowerBound;
  words[EXPANDED] = record.expanded;
  words[GENERATED] = record.generated;
  words[MICROSECONDS] = milliseconds * 1000;
  Atomics.store(words, IS_READY, 1);
}
