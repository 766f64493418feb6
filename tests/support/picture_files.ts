// Small encoders of pictures, which share no code with the decoders that they test.
import { crc32 } from "node:zlib";
import type { Random } from "../../lib/random.ts";

/** Rows of pixels, each a list of samples. */
export type Samples = number[][][];

export function randomSamples(random: Random, { count = 1, bound = 256, side = 19 }): Samples {
  const width = 1 + random.int(side);
  const pixel = () => Array.from({ length: count }, () => random.int(bound));
  return Array.from({ length: 1 + random.int(side) }, () => Array.from({ length: width }, pixel));
}

export const ascii = (text: string): number[] => [...text].map((letter) => letter.charCodeAt(0));

/** A number on `count` bytes, the lowest first. `big` gives the highest first. */
export function little(value: number, count: number): number[] {
  return Array.from({ length: count }, (_, i) => (value >> (8 * i)) & 0xff);
}

export const big = (value: number, count: number): number[] => little(value, count).reverse();

export async function compress(data: Iterable<number>, format: CompressionFormat) {
  const stream = new Blob([Uint8Array.from(data)]).stream();
  return await new Response(stream.pipeThrough(new CompressionStream(format))).bytes();
}

export const checksum = (bytes: Iterable<number>) => crc32(Uint8Array.from(bytes));

/** Samples of `depth` bits as bytes, the highest bits first. */
export function packed(samples: number[], depth: number): number[] {
  const bits = samples.map((sample) => sample.toString(2).padStart(depth, "0")).join("");
  return (bits.match(/.{1,8}/g) ?? []).map((byte) => parseInt(byte.padEnd(8, "0"), 2));
}

export function pngOfChunks(chunks: [name: string, data: number[]][]): Uint8Array {
  const body = chunks.flatMap(([name, data]) => {
    const named = [...ascii(name), ...data];
    return [...big(data.length, 4), ...named, ...big(checksum(named), 4)];
  });
  return Uint8Array.from([...ascii("\x89PNG\r\n\x1a\n"), ...body]);
}

/** The pass of each pixel in a square of 8, as the standard draws it. */
const ADAM7 = "16462646 77777777 56565656 77777777 36463646 77777777 56565656 77777777".split(" ");

interface PngOptions {
  type: number;
  depth: number;
  interlaced?: boolean;
  palette?: number[];
  transparency?: number[];
}

/** The chunks of a PNG whose rows use each filter in turn. */
export async function pngChunks(rows: Samples, options: PngOptions): Promise<[string, number[]][]> {
  const { type, depth, interlaced = false, palette = [], transparency = [] } = options;
  const step = Math.ceil(rows[0][0].length * depth / 8);
  const data: number[] = [];
  for (const pass of interlaced ? "1234567" : "1") {
    let above: number[] = [];
    rows.forEach((row, y) => {
      const pixels = row.filter((_, x) => !interlaced || ADAM7[y % 8][x % 8] === pass);
      if (pixels.length === 0) return;
      const bytes = packed(pixels.flat(), depth);
      const filter = y % 5;
      data.push(filter);
      bytes.forEach((byte, i) => {
        const guess = guesses(bytes[i - step], above[i], above[i - step])[filter];
        data.push((byte - guess) & 0xff);
      });
      above = bytes;
    });
  }
  const size = [...big(rows[0].length, 4), ...big(rows.length, 4)];
  const deflated = [...await compress(data, "deflate")];
  return [
    ["IHDR", [...size, depth, type, 0, 0, interlaced ? 1 : 0]],
    ["PLTE", palette],
    ["tRNS", transparency],
    ["IDAT", deflated.slice(0, 5)],
    ["IDAT", deflated.slice(5)],
    ["IEND", []],
  ];
}

/** What each of the five filters takes a byte to be, from its neighbours. */
function guesses(left = 0, above = 0, corner = 0): number[] {
  const distance = (value: number) => Math.abs(left + above - corner - value);
  const [nearest] = [left, above, corner].sort((a, b) => distance(a) - distance(b));
  return [0, left, above, (left + above) >> 1, nearest];
}

/** The sizes of the part that every BMP starts with, and of the oldest header that may follow. */
const FILE_HEADER = 14;
const CORE_HEADER = 12;
const COMPRESSION = { none: 0, runsOf8Bits: 1, runsOf4Bits: 2, masks: 3 };

interface BmpOptions {
  depth: number;
  headerSize?: number;
  topDown?: boolean;
  runs?: boolean;
  palette?: number[][];
  masks?: number[];
}

/** A BMP, from one sample a pixel: its index in the palette, or all its bits. */
export function bmpFile(rows: Samples, options: BmpOptions): Uint8Array {
  const { depth, headerSize = 40, topDown, runs, palette = [], masks = [] } = options;
  const isCore = headerSize === CORE_HEADER;
  const runKind = depth === 8 ? COMPRESSION.runsOf8Bits : COMPRESSION.runsOf4Bits;
  const plainKind = masks.length > 0 ? COMPRESSION.masks : COMPRESSION.none;
  const header = [
    ...little(headerSize, 4),
    ...little(rows[0].length, isCore ? 2 : 4),
    ...little(topDown ? -rows.length : rows.length, isCore ? 2 : 4),
    ...little(1, 2),
    ...little(depth, 2),
  ];
  if (!isCore) header.push(...little(runs ? runKind : plainKind, 4), ...new Array(20).fill(0));
  header.push(...masks.flatMap((mask) => little(mask, 4)));
  while (header.length < headerSize) header.push(0);
  for (const [red, green, blue] of palette) {
    header.push(blue, green, red);
    if (!isCore) header.push(0);
  }
  const data = (topDown ? rows : rows.toReversed()).flatMap((row) =>
    runs ? bmpRuns(row.flat(), depth) : bmpRow(row.flat(), depth)
  );
  const pixelsAt = FILE_HEADER + header.length;
  const start = [...ascii("BM"), ...little(pixelsAt + data.length, 4), 0, 0, 0, 0];
  return Uint8Array.from([...start, ...little(pixelsAt, 4), ...header, ...data]);
}

function bmpRow(row: number[], depth: number): number[] {
  const bytes = depth <= 8 ? packed(row, depth) : row.flatMap((bits) => little(bits, depth / 8));
  while (bytes.length % 4 !== 0) bytes.push(0);
  return bytes;
}

/** Loose pixels for the first half of the row, and runs for the rest. */
function bmpRuns(row: number[], depth: number): number[] {
  const loose = row.length >= 6 ? row.length >> 1 : 0;
  const bytes = loose > 0 ? [0, loose, ...packed(row.slice(0, loose), depth)] : [];
  if (bytes.length % 2 === 1) bytes.push(0);
  for (let x = loose; x < row.length; x += 8 / depth) {
    const run = row.slice(x, x + 8 / depth);
    bytes.push(run.length, ...packed(run, depth));
  }
  return [...bytes, 0, 0];
}

/** The bytes that announce the parts of a GIF, and its flags. */
const GIF = { extension: 0x21, control: 0xf9, frame: 0x2c, end: 0x3b };
const HAS_PALETTE = 0x80;
const IS_INTERLACED = 0x40;
/** The pass of each row in a band of 8. */
const GIF_PASSES = "14342434";
const MOST_CODES = 4096;

interface GifOptions {
  depth: number;
  palette: number[][];
  local?: boolean;
  interlaced?: boolean;
  transparent?: number;
}

export function gifFile(rows: Samples, options: GifOptions): Uint8Array {
  const { depth, palette, local, interlaced, transparent } = options;
  const size = [...little(rows[0].length, 2), ...little(rows.length, 2)];
  const paletteFlags = HAS_PALETTE | (depth - 1);
  const bytes = [...ascii("GIF89a"), ...size, paletteFlags, 0, 0];
  bytes.push(...palette.flat().map((level) => local ? 0 : level));
  if (transparent !== undefined) bytes.push(GIF.extension, GIF.control, 4, 1, 0, 0, transparent, 0);
  let frameFlags = local ? paletteFlags : 0;
  if (interlaced) frameFlags |= IS_INTERLACED;
  bytes.push(GIF.frame, 0, 0, 0, 0, ...size, frameFlags);
  if (local) bytes.push(...palette.flat());
  const passOf = (y: number) => interlaced ? GIF_PASSES[y % 8] : "1";
  const ordered = [..."1234"].flatMap((pass) => rows.filter((_, y) => passOf(y) === pass));
  const valueBits = Math.max(2, depth);
  const data = lzw(ordered.flat(2), valueBits);
  bytes.push(valueBits);
  while (data.length > 0) {
    const block = data.splice(0, 255);
    bytes.push(block.length, ...block);
  }
  return Uint8Array.from([...bytes, 0, GIF.end]);
}

/** Once the dictionary is full, it is kept as it is. */
function lzw(values: number[], valueBits: number): number[] {
  const clear = 1 << valueBits;
  const codes = new Map<string, number>();
  const bits: number[] = [];
  const write = (code: number) => {
    const width = (clear + 1 + codes.size).toString(2).length;
    for (let bit = 0; bit < width; bit++) bits.push((code >> bit) & 1);
  };
  write(clear);
  let phrase = values[0];
  for (const value of values.slice(1)) {
    const longer = codes.get(`${phrase} ${value}`);
    if (longer === undefined) {
      write(phrase);
      const code = clear + 2 + codes.size;
      if (code < MOST_CODES) codes.set(`${phrase} ${value}`, code);
    }
    phrase = longer ?? value;
  }
  write(phrase);
  write(clear + 1);
  const bytes: number[] = new Array(Math.ceil(bits.length / 8)).fill(0);
  for (const [i, bit] of bits.entries()) bytes[Math.floor(i / 8)] |= bit << (i % 8);
  return bytes;
}

export function netpbmFile(rows: Samples, { kind = 1, highest = 1 }): Uint8Array {
  const isBitmap = kind % 3 === 1;
  const size = `${rows[0].length} ${rows.length}`;
  let header = `P${kind}\n# a comment, 1 2\n${size}\n`;
  if (!isBitmap) header += `${highest}\n`;
  const wideDepth = highest > 255 ? 16 : 8;
  const asBytes = (samples: number[]) => packed(samples, isBitmap ? 1 : wideDepth);
  const asText = (samples: number[]) => ascii(samples.join(isBitmap ? "" : " ") + "\r\n");
  const write = kind > 3 ? asBytes : asText;
  const data = rows.flatMap((row) => write(row.flat()));
  return Uint8Array.from([...ascii(header), ...data]);
}
