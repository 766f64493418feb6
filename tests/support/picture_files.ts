// Small encoders of pictures, which share no code with the decoders that they test.
import type { Random } from "../../lib/random.ts";

/** Rows of pixels, each a list of samples. */
export type Samples = number[][][];

export function randomSamples(random: Random, { count = 1, bound = 256, side = 19 }): Samples {
  const width = 1 + random.int(side);
  const pixel = () => Array.from({ length: count }, () => random.int(bound));
  return Array.from({ length: 1 + random.int(side) }, () => Array.from({ length: width }, pixel));
}

export const ascii = (text: string): number[] => [...text].map((letter) => letter.charCodeAt(0));

export function little(value: number, count: number): number[] {
  return Array.from({ length: count }, (_, i) => (value >> (8 * i)) & 0xff);
}

export const big = (value: number, count: number): number[] => little(value, count).reverse();

export async function compress(data: Iterable<number>, format: CompressionFormat) {
  const stream = new Blob([Uint8Array.from(data)]).stream();
  return await new Response(stream.pipeThrough(new CompressionStream(format))).bytes();
}

export function checksum(bytes: Iterable<number>): number {
  let crc = -1;
  for (const byte of bytes) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? (crc >>> 1) ^ 0xedb88320 : crc >>> 1;
  }
  return ~crc;
}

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
    ["IHDR", [...size, depth, type, 0, 0, Number(interlaced)]],
    ["PLTE", palette],
    ["tRNS", transparency],
    ["IDAT", deflated.slice(0, 5)],
    ["IDAT", deflated.slice(5)],
    ["IEND", []],
  ];
}

function guesses(left = 0, above = 0, corner = 0): number[] {
  const distance = (value: number) => Math.abs(left + above - corner - value);
  const [nearest] = [left, above, corner].sort((a, b) => distance(a) - distance(b));
  return [0, left, above, (left + above) >> 1, nearest];
}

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
  const isCore = headerSize === 12;
  const runKind = depth === 8 ? 1 : 2;
  const plainKind = masks.length > 0 ? 3 : 0;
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
  for (const [red, green, blue] of palette) header.push(blue, green, red, ...isCore ? [] : [0]);
  const data = (topDown ? rows : rows.toReversed()).flatMap((row) =>
    runs ? bmpRuns(row.flat(), depth) : bmpRow(row.flat(), depth)
  );
  const pixelsAt = 14 + header.length;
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
  const paletteFlags = 0x80 | (depth - 1);
  const bytes = [...ascii("GIF89a"), ...size, paletteFlags, 0, 0];
  bytes.push(...palette.flat().map((level) => local ? 0 : level));
  if (transparent !== undefined) bytes.push(0x21, 0xf9, 4, 1, 0, 0, transparent, 0);
  bytes.push(0x2c, 0, 0, 0, 0, ...size, (local ? paletteFlags : 0) | (interlaced ? 0x40 : 0));
  if (local) bytes.push(...palette.flat());
  const passOf = (y: number) => interlaced ? "14342434"[y % 8] : "1";
  const ordered = [..."1234"].flatMap((pass) => rows.filter((_, y) => passOf(y) === pass));
  const valueBits = Math.max(2, depth);
  const data = lzw(ordered.flat(2), valueBits);
  bytes.push(valueBits);
  while (data.length > 0) bytes.push(Math.min(data.length, 255), ...data.splice(0, 255));
  return Uint8Array.from([...bytes, 0, 0x3b]);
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
      if (code < 4096) codes.set(`${phrase} ${value}`, code);
    }
    phrase = longer ?? value;
  }
  write(phrase);
  write(clear + 1);
  const bytes: number[] = new Array(Math.ceil(bits.length / 8)).fill(0);
  bits.forEach((bit, i) => bytes[i >> 3] |= bit << (i % 8));
  return bytes;
}

export function netpbmFile(rows: Samples, { kind = 1, highest = 1 }): Uint8Array {
  const isBitmap = kind % 3 === 1;
  const size = `${rows[0].length} ${rows.length}`;
  const header = `P${kind}\n# a comment, 1 2\n${size}\n${isBitmap ? "" : `${highest}\n`}`;
  const wideDepth = highest > 255 ? 16 : 8;
  const data = rows.flatMap((row) =>
    kind > 3
      ? packed(row.flat(), isBitmap ? 1 : wideDepth)
      : ascii(`${row.flat().join(isBitmap ? "" : " ")}\r\n`)
  );
  return Uint8Array.from([...ascii(header), ...data]);
}
