/**
 * Random numbers that a seed fixes, so that a puzzle can be made again.
 *
 * @module
 */
import { say } from "./language.ts";

/** A source of chance. */
export interface Random {
  /** A whole number from 0 to `bound - 1`. */
  int(bound: number): number;
}

/** What fixes a sequence of random numbers. The number 7 and the text "7" are the same seed. */
export type Seed = number | string;

/** Rounds that are thrown away to mix the state: after each character of a seed, and at its end. */
const ROUNDS_PER_CHARACTER = 4;
const WARM_UP_ROUNDS = 12;
/** `int` draws 30 bits, which V8 holds as a small integer on every platform. */
const DRAW_BITS = 30;
const DRAW_COUNT = 2 ** DRAW_BITS;

function rotateLeft(word: number, count: number): number {
  return (word << count) | (word >>> (32 - count));
}

/** Chris Doty-Humphrey's sfc32 generator. Stored seeds rely on its sequence: never change it. */
export class SeededRandom implements Random {
  /** Three words, which start as the first hexadecimal digits of π's fraction, and a counter. */
  readonly #state = Int32Array.of(0x243f6a88, 0x85a308d3, 0x13198a2e, 1);

  /** With no seed, the sequence differs from run to run. */
  constructor(seed: Seed = Math.random()) {
    for (const character of String(seed)) {
      this.#state[0] ^= character.codePointAt(0)!;
      for (let round = 0; round < ROUNDS_PER_CHARACTER; round++) this.bits();
    }
    for (let round = 0; round < WARM_UP_ROUNDS; round++) this.bits();
  }

  /** Thirty-two random bits, as a signed integer. */
  bits(): number {
    const state = this.#state;
    const a = state[0];
    const b = state[1];
    const c = state[2];
    const counter = state[3];
    // The sum wraps round at 32 bits. The three shifts are those that define sfc32.
    const result = (a + b + counter) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = rotateLeft(c, 21) + result;
    state[3] = counter + 1;
    return result;
  }

  /** Exactly uniform for any bound up to 2³⁰: draws that would favour low values are redone. */
  int(bound: number): number {
    if (!(bound >= 1)) {
      throw new RangeError(say(
        `Cannot draw a number: the bound ${bound} is below 1`,
        `Impossible de tirer un nombre : la borne ${bound} est inférieure à 1`,
      ));
    }
    for (;;) {
      const draw = this.bits() >>> (32 - DRAW_BITS);
      const value = draw % bound;
      // The draws fall in blocks of `bound`, and the last block may be cut short.
      const blockEnd = draw - value + bound;
      if (blockEnd <= DRAW_COUNT) return value;
    }
  }
}

/** In glibc, a term is the sum of those that came this many before it. */
const LONG_LAG = 31;
const SHORT_LAG = 3;
/** The first terms come from the seed, by Park and Miller's generator. */
const SEED_MULTIPLIER = 16807;
const SEED_MODULUS = 2 ** 31 - 1;
/** The terms before this one are thrown away. */
const FIRST_USED_TERM = 344;

/** The C library's `rand() % bound`, as glibc computes it: the maze sheet's own chance. */
export class GlibcRandom implements Random {
  /** The last 31 terms of r[i] = r[i − 31] + r[i − 3]; term i is at i mod 31. */
  readonly #terms = new Uint32Array(LONG_LAG);
  /** Terms 31 to 33 repeat the first three, so they are already in their places. */
  #next = LONG_LAG + SHORT_LAG;

  /** As after `srand(seed)`. A C program that never calls it has the seed 1. */
  constructor(seed = 1) {
    const terms = this.#terms;
    // As in glibc, the seed 0 stands for 1.
    terms[0] = seed || 1;
    for (let i = 1; i < LONG_LAG; i++) terms[i] = (SEED_MULTIPLIER * terms[i - 1]) % SEED_MODULUS;
    while (this.#next < FIRST_USED_TERM) this.rand();
  }

  /** The next value of `rand()`: a term without its lowest bit. */
  rand(): number {
    const place = this.#next % LONG_LAG;
    this.#terms[place] += this.#terms[(this.#next - SHORT_LAG) % LONG_LAG];
    this.#next++;
    return this.#terms[place] >>> 1;
  }

  int(bound: number): number {
    return this.rand() % bound;
  }
}

/** Puts `items` in a uniformly random order, in place, and returns them (Fisher-Yates). */
export function shuffle<T extends { length: number; [index: number]: unknown }>(
  items: T,
  random: Random,
): T {
  for (let i = items.length - 1; i > 0; i--) {
    const j = random.int(i + 1);
    const item = items[i];
    items[i] = items[j];
    items[j] = item;
  }
  return items;
}
