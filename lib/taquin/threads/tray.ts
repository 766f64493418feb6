/**
 * Boards that threads take whole, one after another, because they are too short to cut up.
 *
 * @module
 */
import type { Frame } from "../engine/frame.ts";
import { prove } from "../engine/prove.ts";
import type { SearchTables } from "../engine/tables.ts";
import type { Findings, Scramble } from "../scramble.ts";
import { sharedMemory, sharedWords } from "./memory.ts";

/** A board that needs more nodes is left unfinished, to be shared when its turn comes. */
const ALLOWANCE = 2_000_000;

/** The words of a report. `IS_READY` is written last. A solution has `LOWER_BOUND` letters. */
const IS_READY = 0;
const IS_PROVED = 1;
const LOWER_BOUND = 2;
const EXPANDED = 3;
const GENERATED = 4;
const MICROSECONDS = 5;
const LETTERS = 6;
const MAX_LETTERS = 255;
const REPORT = LETTERS + MAX_LETTERS;

/** Plain data, so that it can be posted to a worker. */
export interface Tray {
  readonly frame: Frame;
  readonly count: number;
  /** The tiles of each scramble, end to end. */
  readonly tiles: Uint16Array;
  /** One word: the next board to take. */
  readonly next: Int32Array;
  readonly reports: Int32Array;
}

/** What a thread found out about a board, and how long that took. */
export interface Report {
  readonly findings: Findings;
  readonly milliseconds: number;
}

/** A tray of solvable scrambles, which all have the shape and the home of the first. */
export function newTray(scrambles: readonly Scramble[]): Tray {
  const { rows, cols, home } = scrambles[0];
  const count = scrambles.length;
  const tiles = new Uint16Array(sharedMemory(count * scrambles[0].tiles.byteLength));
  scrambles.forEach((scramble, index) => tiles.set(scramble.tiles, index * rows * cols));
  const reports = sharedWords(count * REPORT);
  return { frame: { rows, cols, home }, count, tiles, next: sharedWords(1), reports };
}

/** Takes a board, searches it and reports. False if none was left. */
export function takeBoard(tray: Tray, tables: SearchTables): boolean {
  if (Atomics.load(tray.next, 0) >= tray.count) return false;
  const index = Atomics.add(tray.next, 0, 1);
  if (index >= tray.count) return false;
  const started = performance.now();
  const cells = tray.frame.rows * tray.frame.cols;
  const tiles = tray.tiles.slice(index * cells, (index + 1) * cells);
  const findings: Findings = { moves: null, lowerBound: 0, expanded: 0, generated: 0 };
  for (const _pause of prove({ ...tray.frame, tiles }, findings, tables)) {
    if (findings.generated > ALLOWANCE) break;
  }
  writeReport(wordsOf(tray, index), { findings, milliseconds: performance.now() - started });
  return true;
}

/** The report on a board, if it is complete. */
export function reportOn(tray: Tray, index: number): Report | undefined {
  const words = wordsOf(tray, index);
  if (Atomics.load(words, IS_READY) === 0) return undefined;
  const lowerBound = words[LOWER_BOUND];
  const letters = words.subarray(LETTERS, LETTERS + lowerBound);
  const moves = words[IS_PROVED] === 0 ? null : String.fromCharCode(...letters);
  return {
    findings: { moves, lowerBound, expanded: words[EXPANDED], generated: words[GENERATED] },
    milliseconds: words[MICROSECONDS] / 1000,
  };
}

function wordsOf({ reports }: Tray, index: number): Int32Array {
  return reports.subarray(index * REPORT, (index + 1) * REPORT);
}

function writeReport(words: Int32Array, { findings, milliseconds }: Report): void {
  if (findings.moves !== null) {
    words.set([...findings.moves].map((letter) => letter.charCodeAt(0)), LETTERS);
    words[IS_PROVED] = 1;
  }
  words[LOWER_BOUND] = findings.lowerBound;
  words[EXPANDED] = findings.expanded;
  words[GENERATED] = findings.generated;
  words[MICROSECONDS] = milliseconds * 1000;
  Atomics.store(words, IS_READY, 1);
}
