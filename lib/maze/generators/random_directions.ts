import type { SeededRandom } from "../../random.ts";
import { FLAT_SIDES, SIDES_IN_3D } from "../directions.ts";

/** Seeds rely on this size, for what is left of the last batch is thrown away. */
const BATCH_SIZE = 4096;

/** A draw of 32 bits gives 16 directions of 2 bits in a flat maze. */
const FLAT_BITS = 2;
const FLAT_MASK = (1 << FLAT_BITS) - 1;
const FLAT_PER_DRAW = 16;

/** In 3D it gives 10 numbers of 3 bits, of which those below 6 are directions. */
const BITS_IN_3D = 3;
const MASK_IN_3D = (1 << BITS_IN_3D) - 1;
const PER_DRAW_IN_3D = 10;

/** Random directions by the thousand: a long walk would spend most of its time drawing them. */
export class RandomDirections {
  readonly #batch = new Uint8Array(BATCH_SIZE);
  readonly #random: SeededRandom;
  readonly #isFlat: boolean;

  /** `sides` is how many directions there are to choose from. */
  constructor(sides: number, random: SeededRandom) {
    this.#random = random;
    this.#isFlat = sides === FLAT_SIDES;
  }

  /** Fresh directions. The array is good until the next call. */
  batch(): Uint8Array {
    return this.#isFlat ? this.#flatBatch() : this.#batchIn3d();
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

  #batchIn3d(): Uint8Array {
    const batch = this.#batch;
    let kept = 0;
    while (kept + PER_DRAW_IN_3D <= BATCH_SIZE) {
      let bits = this.#random.bits();
      for (let i = 0; i < PER_DRAW_IN_3D; i++) {
        const direction = bits & MASK_IN_3D;
        batch[kept] = direction;
        // deno-lint-ignore plain/no-boolean-number -- an `if` would be mispredicted
        kept += +(direction < SIDES_IN_3D);
        bits >>= BITS_IN_3D;
      }
    }
    return batch.subarray(0, kept);
  }
}
