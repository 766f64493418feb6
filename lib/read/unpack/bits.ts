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

/** Reads bytes as a stream of bits, the lowest first, as deflate and GIF pack them. */
export class BitReader {
  readonly #bytes: Uint8Array;
  readonly #format: string;
  /** The index of the byte that holds the next bit. */
  #at = 0;
  /** How many bits of that byte have been read. */
  #used = 0;

  /** Starts at the first bit. `format` is named in errors. */
  constructor(bytes: Uint8Array, format: string) {
    this.#bytes = bytes;
    this.#format = format;
  }

  /** The next `count` bits, at most 16, without moving on. Past the end they are zeros. */
  peek(count: number): number {
    const bytes = this.#bytes;
    const at = this.#at;
    // Three bytes hold any 16 bits, wherever in the first they start.
    const window = bytes[at] | (bytes[at + 1] << 8) | (bytes[at + 2] << 16);
    return lowestBits(window >> this.#used, count);
  }

  /** Moves on by `count` bits. */
  skip(count: number): void {
    const used = this.#used + count;
    this.#at += wholeBytes(used);
    this.#used = spareBits(used);
    const bytesTouched = this.#used === 0 ? this.#at : this.#at + 1;
    if (bytesTouched > this.#bytes.length) throw cutShort(this.#format);
  }

  /** The next `count` bits, at most 16. */
  read(count: number): number {
    const value = this.peek(count);
    this.skip(count);
    return value;
  }

  /** Moves on to the start of a byte. */
  align(): void {
    if (this.#used > 0) this.skip(8 - this.#used);
  }

  /** The next `count` bytes, not copied. The reader must be at the start of a byte. */
  take(count: number): Uint8Array {
    this.skip(8 * count);
    return this.#bytes.subarray(this.#at - count, this.#at);
  }
}
