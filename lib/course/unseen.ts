/**
 * Small draws, for the cases that are made at random.
 *
 * @module
 */
import type { Random } from "../random.ts";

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
