/**
 * PBM, PGM and PPM: "P" and a digit, a width, a height, the highest sample, then the samples. A
 * puzzle may well be titled P1, so a file is a picture only if all the rest agrees.
 *
 * @module
 */
import { Cursor, looksBinary } from "./cursor.ts";
import { badData, damaged } from "./faults.ts";
import { FULL, type Pixels } from "./pixels.ts";
import { blankPixels, colourOf, levelsUpTo, sampleAt, setPixel } from "./raster.ts";

/** P1 to P3 write their samples as text, P4 to P6 as bytes. */
const FORMATS = ["PBM", "PGM", "PPM"] as const;

/** How far into the file the header is looked for. */
const HEADER_BYTES = 65_536;
const HIGHEST_SAMPLE = 65_535;

/** `P1` to `P6`. Read as Latin-1, a UTF-8 byte-order mark before it shows as three characters. */
const SIGNATURE = /^(?:ï»¿)?P([1-6])(?=[\s#])/;
/** Nothing more on this line, but perhaps a comment. */
const END_OF_LINE = /^[ \t]*[\r\n#]/;

const [TAB, LINE_FEED, RETURN, SPACE, HASH, ZERO, NINE] = new TextEncoder().encode("\t\n\r #09");

/** What `Numbers` gives in place of a number. */
const END = -1;
const NOT_A_NUMBER = -2;

interface Header {
  readonly format: typeof FORMATS[number];
  readonly isText: boolean;
  readonly width: number;
  readonly height: number;
  readonly highest: number;
  readonly samplesPerRow: number;
  /** The index of the byte after its last number. */
  readonly end: number;
  /** Whether its lines are cut as programs cut them, and not as the rows of a table. */
  readonly isTypical: boolean;
}

/** Gives the sample at `index` in its row. It is called for each sample, in reading order. */
type SampleReader = (index: number) => number;

/** The pixels of a file, if it is a PBM, a PGM or a PPM. */
export function decodeNetpbm(bytes: Uint8Array): Pixels | undefined {
  const header = readHeader(bytes);
  if (!header) return undefined;
  const sample = header.isText ? textSamples(bytes, header) : byteSamples(bytes, header);
  if (!sample) return undefined;
  const { format, width, height, highest } = header;
  const pixels = blankPixels({ format, width, height });
  // In a PBM, 1 is ink.
  const levels = format === "PBM" ? Uint8Array.of(FULL, 0) : levelsUpTo(highest);
  const level = (index: number): number => {
    const value = sample(index);
    if (value > highest) throw badData(format);
    return levels[value];
  };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const red = level(format === "PPM" ? 3 * x : x);
      const green = format === "PPM" ? level(3 * x + 1) : red;
      const blue = format === "PPM" ? level(3 * x + 2) : red;
      setPixel(pixels, y * width + x, colourOf(red, green, blue));
    }
  }
  return pixels;
}

function readHeader(bytes: Uint8Array): Header | undefined {
  // This decoding gives a character for each byte.
  const start = new TextDecoder("latin1").decode(bytes.subarray(0, HEADER_BYTES));
  const signature = SIGNATURE.exec(start);
  if (!signature) return undefined;
  const kind = Number(signature[1]) - 1;
  const format = FORMATS[kind % FORMATS.length];
  const numbers = new Numbers(bytes.subarray(0, HEADER_BYTES), signature[0].length);
  const width = numbers.next();
  const height = numbers.next();
  const isSizeAlone = END_OF_LINE.test(start.slice(numbers.at));
  const highest = format === "PBM" ? 1 : numbers.next();
  if (Math.min(width, height, highest) < 1 || highest > HIGHEST_SAMPLE) return undefined;
  const endsItsLine = END_OF_LINE.test(start.slice(numbers.at));
  return {
    format,
    isText: kind < FORMATS.length,
    width,
    height,
    highest,
    samplesPerRow: format === "PPM" ? 3 * width : width,
    end: numbers.at,
    isTypical: isSizeAlone && endsItsLine,
  };
}

function textSamples(bytes: Uint8Array, header: Header): SampleReader | undefined {
  const numbers = new Numbers(bytes, header.end);
  // The bits of a PBM need no space between them.
  const mostDigits = header.format === "PBM" ? 1 : Infinity;
  let count = 0;
  for (let value = numbers.next(mostDigits); value !== END; value = numbers.next(mostDigits)) {
    if (value === NOT_A_NUMBER || value > header.highest) return undefined;
    count++;
  }
  const expected = header.samplesPerRow * header.height;
  if (count !== expected && !header.isTypical) return undefined;
  if (count !== expected) {
    throw damaged(header.format, [
      `its header announces ${expected} values, and it has ${count}`,
      `son en-tête annonce ${expected} valeurs, et il en a ${count}`,
    ]);
  }
  numbers.at = header.end;
  return () => numbers.next(mostDigits);
}

function byteSamples(bytes: Uint8Array, header: Header): SampleReader | undefined {
  const { format, height, highest, samplesPerRow, end } = header;
  const wideDepth = highest > FULL ? 16 : 8;
  const depth = format === "PBM" ? 1 : wideDepth;
  const rowBytes = Math.ceil(samplesPerRow * depth / 8);
  const size = rowBytes * height;
  // One byte ends the header, unless Windows has made it two.
  const hasTwo = bytes[end] === RETURN && bytes[end + 1] === LINE_FEED;
  const at = hasTwo && bytes.length >= end + 2 + size ? end + 2 : end + 1;
  const fitsExactly = (header.isTypical || highest === FULL) && bytes.length === at + size;
  if (!fitsExactly && !looksBinary(bytes)) return undefined;
  const file = new Cursor(bytes, { format, at });
  let row: Uint8Array = new Uint8Array();
  return (index) => {
    if (index === 0) row = file.take(rowBytes);
    return sampleAt(row, index, depth);
  };
}

/** Reads whole numbers written as text, with spaces and comments between them. */
class Numbers {
  /** The index of the next byte. */
  at: number;
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array, at: number) {
    this.#bytes = bytes;
    this.at = at;
  }

  /** The next number, or `END`, or `NOT_A_NUMBER`. */
  next(mostDigits = Infinity): number {
    this.#skipGap();
    if (this.at >= this.#bytes.length) return END;
    const start = this.at;
    let value = 0;
    while (this.at - start < mostDigits && isDigit(this.#bytes[this.at])) {
      value = 10 * value + this.#bytes[this.at] - ZERO;
      this.at++;
    }
    return this.at === start ? NOT_A_NUMBER : value;
  }

  #skipGap(): void {
    let isComment = false;
    for (; this.at < this.#bytes.length; this.at++) {
      const byte = this.#bytes[this.at];
      if (byte === HASH) isComment = true;
      if (byte === LINE_FEED || byte === RETURN) isComment = false;
      const isSpace = byte === SPACE || (byte >= TAB && byte <= RETURN);
      if (!isComment && !isSpace) return;
    }
  }
}

function isDigit(byte: number): boolean {
  return byte >= ZERO && byte <= NINE;
}
