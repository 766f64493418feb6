/**
 * The second pattern of the small tables, which a worker fills while the leader fills the first.
 * The worker has words of its own, and the leader copies them only once they are complete. Until
 * then the leader fills that pattern too, so it never waits.
 *
 * @module
 */
import { finish } from "../../../work.ts";
import type { Geometry } from "../../problem.ts";
import { sharedWords } from "../../shared_memory.ts";
import { fillDatabases } from "../patterns/fill.ts";
import { Layout } from "./layout.ts";

const SECOND = 1;

/** Plain data, so that it can be posted to a worker. */
export interface Errand {
  readonly geometry: Geometry;
  readonly patternSize: number;
  /** Laid out like those of the tables. */
  readonly words: Int32Array;
  /** One word, set once the pattern is filled. */
  readonly isDone: Int32Array;
}

/** An errand that nobody has started. */
export function newErrand({ geometry, patterns, wordCount }: Layout): Errand {
  const patternSize = patterns[0].tiles.length;
  return { geometry, patternSize, words: sharedWords(wordCount), isDone: sharedWords(1) };
}

/** The worker's part. */
export function runErrand({ geometry, patternSize, words, isDone }: Errand): void {
  const layout = new Layout(geometry, patternSize);
  finish(fillDatabases([layout.databaseOf(layout.patterns[SECOND], words)]));
  Atomics.store(isDone, 0, 1);
}

/** Copies the pattern of this index into `words`, if the worker has filled it, and says so. */
export function collect(errand: Errand, index: number, words: Int32Array): boolean {
  if (index !== SECOND || Atomics.load(errand.isDone, 0) === 0) return false;
  for (let i = 0; i < words.length; i++) words[i] |= errand.words[i];
  return true;
}
