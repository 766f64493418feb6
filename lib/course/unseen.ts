/**
 * Drawing the cases that students have not seen. They come after the usual ones, and have no
 * `meaning`: that rests on the order of the usual cases, and says nothing of a drawn one.
 *
 * @module
 */
import { type Random, SeededRandom } from "../random.ts";

/** What `draw` makes of each of `kinds`, with chance fixed by `seed`. With no seed, nothing. */
export function unseen<Kind, Drawn>(
  seed: string | undefined,
  kinds: readonly Kind[],
  draw: (kind: Kind, random: Random) => Drawn,
): Drawn[] {
  if (seed === undefined) return [];
  const random = new SeededRandom(`unseen ${seed}`);
  return kinds.map((kind) => draw(kind, random));
}

/** One of `choices`. */
export function pick<T>(choices: readonly T[], random: Random): T {
  return choices[random.int(choices.length)];
}

/** Enough seeds that two draws hardly ever give the same. */
const SEED_COUNT = 1_000_000_000;

/** A seed for something that makes random draws of its own. */
export function drawSeed(random: Random): number {
  return random.int(SEED_COUNT);
}
