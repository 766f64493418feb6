/**
 * Undoes deflate (RFC 1951), the compression of PNG and zip files. The platform's own
 * DecompressionStream is asynchronous, and reading a puzzle is not.
 *
 * @module
 */
import { BitReader } from "./bits.ts";
import { badData } from "./faults.ts";
import { HuffmanCode, MOST_SYMBOLS, NO_SYMBOL } from "./huffman.ts";

/** The kinds of block. */
const STORED = 0;
const FIXED_CODES = 1;
const OWN_CODES = 2;

/** A block takes time even if it is empty. No real file has nearly as many as this. */
const MOST_BLOCKS = 300_000;

/** Symbols below this one are bytes. Those above it are the lengths of copies. */
const END_OF_BLOCK = 256;

/** A symbol that stands for `least`, plus a number written on the next `extraBits`. */
interface Range {
  readonly least: number;
  readonly extraBits: number;
}

/** The lengths of copies and their distances (RFC 1951, section 3.2.5). */
const LENGTHS: readonly Range[] = [
  ...ranges({ count: 28, least: 3, perWidth: 4 }),
  { least: 258, extraBits: 0 },
];
const DISTANCES: readonly Range[] = ranges({ count: 30, least: 1, perWidth: 2 });

/** In a block's header, symbol 16 repeats the last length; 17 and 18 give runs of zeros. */
const REPEAT_LAST = 16;
const REPEATS: readonly Range[] = [
  { least: 3, extraBits: 2 },
  { least: 3, extraBits: 3 },
  { least: 11, extraBits: 7 },
];
/** The order in which a block's header describes its own symbols. */
const HEADER_ORDER = [16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15];

/** The two codes of a block. */
interface Codes {
  readonly symbols: HuffmanCode;
  readonly distances: HuffmanCode;
}

/** The codes of a block that has none of its own (section 3.2.6), by the lengths of their words. */
const FIXED: Codes = { symbols: new HuffmanCode(), distances: new HuffmanCode() };
FIXED.symbols.define(
  new Uint8Array(MOST_SYMBOLS)
    .fill(8, 0, 144)
    .fill(9, 144, 256)
    .fill(7, 256, 280)
    .fill(8, 280),
);
FIXED.distances.define(new Uint8Array(32).fill(5));

/** How many lengths a block's header gives, for each of its three codes (section 3.2.7). */
const SYMBOL_COUNT: Range = { least: 257, extraBits: 5 };
const DISTANCE_COUNT: Range = { least: 1, extraBits: 5 };
const HEADER_COUNT: Range = { least: 4, extraBits: 4 };
/** The bits of each length in the code of the header. */
const HEADER_LENGTH_BITS = 3;
/** A stored block gives its length, then the same with each of its 16 bits flipped. */
const SIXTEEN_ONES = 0xffff;

/** Unpacks exactly `size` bytes. Data that holds more or fewer is a damaged file of `format`. */
export function inflate(
  packed: Uint8Array,
  { size, format }: { size: number; format: string },
): Uint8Array {
  return new Inflater(packed, size, format).run();
}

/** Ranges that follow one another, and double in width after every `perWidth` of them. */
function ranges(
  { count, least, perWidth }: Record<"count" | "least" | "perWidth", number>,
): Range[] {
  const result: Range[] = [];
  for (let i = 0; i < count; i++) {
    const extraBits = Math.max(0, Math.floor(i / perWidth) - 1);
    result.push({ least, extraBits });
    least += 1 << extraBits;
  }
  return result;
}

class Inflater {
  readonly #bits: BitReader;
  readonly #format: string;
  readonly #output: Uint8Array;
  #written = 0;
  // Each block defines these codes anew, in the same tables.
  readonly #headerCode = new HuffmanCode();
  readonly #codes: Codes = { symbols: new HuffmanCode(), distances: new HuffmanCode() };

  constructor(packed: Uint8Array, size: number, format: string) {
    this.#bits = new BitReader(packed, format);
    this.#format = format;
    this.#output = new Uint8Array(size);
  }

  run(): Uint8Array {
    let isLast = false;
    for (let blocks = 0; !isLast; blocks++) {
      this.#require(blocks < MOST_BLOCKS);
      isLast = this.#bits.read(1) === 1;
      const kind = this.#bits.read(2);
      if (kind === STORED) this.#copyBlock();
      else if (kind === FIXED_CODES) this.#decodeBlock(FIXED);
      else if (kind === OWN_CODES) this.#decodeBlock(this.#readCodes());
      else throw badData(this.#format);
    }
    this.#require(this.#written === this.#output.length);
    return this.#output;
  }

  #copyBlock(): void {
    this.#bits.align();
    const length = this.#bits.read(16);
    const complement = this.#bits.read(16);
    this.#require(length + complement === SIXTEEN_ONES);
    this.#require(this.#written + length <= this.#output.length);
    this.#output.set(this.#bits.take(length), this.#written);
    this.#written += length;
  }

  #decodeBlock({ symbols, distances }: Codes): void {
    while (true) {
      const symbol = symbols.read(this.#bits);
      if (symbol === END_OF_BLOCK) return;
      this.#require(symbol !== NO_SYMBOL && this.#written < this.#output.length);
      if (symbol < END_OF_BLOCK) {
        this.#output[this.#written] = symbol;
        this.#written++;
      } else {
        const length = this.#readIn(LENGTHS[symbol - END_OF_BLOCK - 1]);
        const distance = this.#readIn(DISTANCES[distances.read(this.#bits)]);
        this.#repeat(length, distance);
      }
    }
  }

  /** Writes again the `length` bytes that start `distance` back. The copy may overlap itself. */
  #repeat(length: number, distance: number): void {
    const output = this.#output;
    const end = this.#written + length;
    this.#require(distance <= this.#written && end <= output.length);
    for (let at = this.#written; at < end; at++) output[at] = output[at - distance];
    this.#written = end;
  }

  /** Reads a block's header: the lengths of its words, themselves written in a Huffman code. */
  #readCodes(): Codes {
    const symbolCount = this.#readIn(SYMBOL_COUNT);
    const distanceCount = this.#readIn(DISTANCE_COUNT);
    const headerCount = this.#readIn(HEADER_COUNT);
    const headerLengths = new Uint8Array(HEADER_ORDER.length);
    for (let i = 0; i < headerCount; i++) {
      headerLengths[HEADER_ORDER[i]] = this.#bits.read(HEADER_LENGTH_BITS);
    }
    this.#require(this.#headerCode.define(headerLengths));
    const lengths = this.#readLengths(symbolCount + distanceCount);
    this.#require(this.#codes.symbols.define(lengths.subarray(0, symbolCount)));
    this.#require(this.#codes.distances.define(lengths.subarray(symbolCount)));
    return this.#codes;
  }

  #readLengths(count: number): Uint8Array {
    const lengths = new Uint8Array(count);
    let at = 0;
    while (at < count) {
      const symbol = this.#headerCode.read(this.#bits);
      this.#require(symbol !== NO_SYMBOL);
      if (symbol < REPEAT_LAST) {
        lengths[at] = symbol;
        at++;
        continue;
      }
      const end = at + this.#readIn(REPEATS[symbol - REPEAT_LAST]);
      this.#require(end <= count);
      if (symbol === REPEAT_LAST) {
        this.#require(at > 0);
        lengths.fill(lengths[at - 1], at, end);
      }
      at = end;
    }
    return lengths;
  }

  /** Reads the extra bits of a symbol, and returns the number of its range that they pick. */
  #readIn(range: Range | undefined): number {
    if (range === undefined) throw badData(this.#format);
    return range.least + this.#bits.read(range.extraBits);
  }

  #require(isSound: boolean): void {
    if (!isSound) throw badData(this.#format);
  }
}
