/**
 * Reading a binary file byte by byte, and telling its format by the marks that it holds.
 *
 * @module
 */
import { cutShort } from "./faults.ts";

/** How far into a file the signs of a binary one are looked for. */
const SAMPLE_BYTES = 4096;
/** No text has a byte below this one. */
export const TAB = 0x09;
const NEVER_IN_UTF8 = 0xff;

/** A place in a binary file, which moves on as fields are read. Reading past the end throws. */
export class Cursor {
  /** The index of the next byte. */
  at: number;
  readonly #bytes: Uint8Array;
  readonly #format: string;

  /** Starts at the byte `at` of a file, whose `format` is named in errors. */
  constructor(bytes: Uint8Array, { format, at = 0 }: { format: string; at?: number }) {
    this.#bytes = bytes;
    this.#format = format;
    this.at = at;
  }

  /** The next byte. */
  byte(): number {
    if (this.at >= this.#bytes.length) throw cutShort(this.#format);
    const byte = this.#bytes[this.at];
    this.at++;
    return byte;
  }

  /** The next `count` bytes, not copied. */
  take(count: number): Uint8Array {
    this.skip(count);
    return this.#bytes.subarray(this.at - count, this.at);
  }

  /** Passes over `count` bytes. */
  skip(count: number): void {
    if (this.at + count > this.#bytes.length) throw cutShort(this.#format);
    this.at += count;
  }

  /** A number written on `count` bytes, the lowest first. */
  littleEndian(count: number): number {
    let value = 0;
    for (let i = 0; i < count; i++) value += this.byte() * 256 ** i;
    return value;
  }

  /** A number written on `count` bytes, the highest first. */
  bigEndian(count: number): number {
    let value = 0;
    for (let i = 0; i < count; i++) value = value * 256 + this.byte();
    return value;
  }
}

/** Whether the file has the bytes of `mark`, one for each character, from the index `at`. */
export function hasMark(bytes: Uint8Array, mark: string, at = 0): boolean {
  for (let i = 0; i < mark.length; i++) {
    if (bytes[at + i] !== mark.charCodeAt(i)) return false;
  }
  return true;
}

/** Whether the start of a file has bytes that an ordinary text does not have. */
export function looksBinary(bytes: Uint8Array): boolean {
  return bytes.subarray(0, SAMPLE_BYTES).some((byte) => byte < TAB || byte === NEVER_IN_UTF8);
}
