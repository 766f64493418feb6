import type { SeededRandom } from "../../random.ts";
import { FLAT_SIDES } from "../directions.ts";

/** Seeds rely on this size, for what is left of the last batch is thrown away. */
const BATCH_SIZE = 4096;

/** A draw of 32 bits gives 16 directions of 2 bits, where there are four. */
const FLAT_BITS = 2;
const FLAT_MASK = (1 << FLAT_BITS) - 1;
const FLAT_PER_DRAW = 16;

/** Elsewhere it gives 10 numbers of 3 bits, of which those that are small enough are kept. */
const WIDE_BITS = 3;
const WIDE_MASK = (1 << WIDE_BITS) - 1;
const WIDE_PER_DRAW = 10;

/** Random directions by the thousand: a long walk would spend most of its time drawing them. */
export class RandomDirections {
  readonly #batch = new Uint8Array(BATCH_SIZE);
  readonly #random: SeededRandom;
  readonly #sides: number;

  /** `sides` is how many directions there are to choose from. */
  constructor(sides: number, random: SeededRandom) {
    this.#random = random;
    this.#sides = sides;
  }

  /** Fresh directions. The array is good until the next call. */
  batch(): Uint8Array {
    return this.#sides === FLAT_SIDES ? this.#flatBatch() : this.#siftedBatch();
  }

  #flatBatch(): Uint8Array {
    const batch = this.#batch;
    for (let first = 0; first < BATCH_SIZE; first += FLAT_PER_DRAW) {
      let bits = this.#random.bits();
      for (let i = 0; i < FLAT_PER_DRAW; i++) {
        batch[first + i] = bits & FLAT_MASK;
        bits >>= FLAT_BITS;
      }
    }
    return batch;
  }

  #siftedBatch(): Uint8Array {
    const batch = this.#batch;
    const sides = this.#sides;
    let kept = 0;
    while (kept + WIDE_PER_DRAW <= BATCH_SIZE) {
      let bits = this.#random.bits();
      for (let i = 0; i < WIDE_PER_DRAW; i++) {
        const direction = bits & WIDE_MASK;
        batch[kept] = direction;
        // deno-lint-ignore plain/no-boolean-number -- an `if` would be mispredicted
        kept += +(direction < sides);
        bits >>= WIDE_BITS;
      }
    }
    return batch.subarray(0, kept);
  }
}
