/**
 * Drawing several puzzles, no two alike.
 *
 * @module
 */
import type { Seed } from "./random.ts";

/** The seed of each draw of a batch, from 0. The first is the batch's own. */
export function seedOfDraw(seed: Seed, draw: number): string {
  return draw === 0 ? `${seed}` : `${seed}/${draw}`;
}

/** How many different items are wanted, and when to stop looking for them. */
interface DrawDifferentOptions<T> {
  readonly count: number;
  /** The search ends after this many draws in a row that bring nothing new. */
  readonly patience: number;
  /** The item of a draw, from 0; or nothing, if that draw does not suit. */
  draw(number: number): T | undefined;
  /** A text that only equal items share. */
  keyOf(item: T): string;
}

/** Different items, in the order drawn. There are fewer than `count` if patience ran out. */
export function drawDifferent<T>({ count, patience, draw, keyOf }: DrawDifferentOptions<T>): T[] {
  const found = new Map<string, T>();
  let misses = 0;
  for (let number = 0; found.size < count && misses < patience; number++) {
    const item = draw(number);
    if (item === undefined || found.has(keyOf(item))) {
      misses++;
    } else {
      found.set(keyOf(item), item);
      misses = 0;
    }
  }
  return [...found.values()];
}
