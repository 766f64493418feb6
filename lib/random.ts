/** A source of chance. */
export interface Random {
  /** A whole number from 0 to `bound - 1`. */
  int(bound: number): number;
}

/** What fixes a sequence of random numbers. The number 7 and the text "7" are the same seed. */
export type Seed = number | string;

/** Chris Doty-Humphrey's sfc32 generator. Stored seeds rely on its sequence: never change it. */
export class SeededRandom implements Random {
  readonly #state = Int32Array.of(0x243f6a88, 0x85a308d3, 0x13198a2e, 1);

  /** With no seed, the sequence differs from run to run. */
  constructor(seed: Seed = Math.random()) {
    for (const character of String(seed)) {
      this.#state[0] ^= character.codePointAt(0)!;
      for (let round = 0; round < 4; round++) this.bits();
    }
    for (let round = 0; round < 12; round++) this.bits();
  }

  /** Thirty-two random bits, as a signed integer. */
  bits(): number {
    const state = this.#state;
    const b = state[1], c = state[2];
    const result = (state[0] + b + state[3]++) | 0;
    state[0] = b ^ (b >>> 9);
    state[1] = c + (c << 3);
    state[2] = ((c << 21) | (c >>> 11)) + result;
    return result;
  }

  /** Exactly uniform for any bound up to 2³⁰: draws that would favour low values are redone. */
  int(bound: number): number {
    if (!(bound >= 1)) throw new RangeError(`Cannot draw a number: the bound ${bound} is below 1`);
    for (;;) {
      const draw = this.bits() >>> 2;
      const value = draw % bound;
      if (draw - value + bound <= 2 ** 30) return value;
    }
  }
}

/** The C library's `rand() % bound`, as glibc computes it: the maze sheet's own chance. */
export class GlibcRandom implements Random {
  /** The last 31 terms of r[i] = r[i − 31] + r[i − 3]; term i is at i mod 31. */
  readonly #terms = new Uint32Array(31);
  #next = 34;

  /** As after `srand(seed)`. A C program that never calls it has the seed 1. */
  constructor(seed = 1) {
    this.#terms[0] = seed || 1;
    for (let i = 1; i < 31; i++) this.#terms[i] = (16807 * this.#terms[i - 1]) % (2 ** 31 - 1);
    while (this.#next < 344) this.rand();
  }

  /** The next value of `rand()`. */
  rand(): number {
    const i = this.#next++;
    this.#terms[i % 31] += this.#terms[(i - 3) % 31];
    return this.#terms[i % 31] >>> 1;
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
