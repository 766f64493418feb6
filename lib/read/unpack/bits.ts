/**
 * Reading data that is packed bit by bit.
 *
 * @module
 */
import { cutShort } from "./faults.ts";

/** The lowest `count` bits of a number. */
export function lowestBits(value: number, count: number): number {
  return value & ((1 << count) - 1);
}

/** How many bytes so many bits fill. */
export function wholeBytes(bits: number): number {
  return bits >> 3;
}

/** How many of so many bits are left over after the whole bytes. */
export function spareBits(bits: number): number {
  return bits & 7;
}

/** Reads bytes as a stream of bits, the lowest first, as GIF packs them. */
export class BitReader {
  readonly #bytes: Uint8Array;
  /** How many bits have been read. */
  #used = 0;

  /** Starts at the first bit. */
  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  /** The next `count` bits, at most 16. */
  read(count: number): number {
    const bytes = this.#bytes;
    const at = wholeBytes(this.#used);
    // Three bytes hold any 16 bits, wherever in the first they start.
    const window = bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16);
    const value = lowestBits(window >> spareBits(this.#used), count);
    this.#used += count;
    if (this.#used > 8 * bytes.length) throw cutShort("GIF");
    return value;
  }
}
