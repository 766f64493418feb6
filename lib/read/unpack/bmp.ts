import { type BmpHeader, isBmp, readBmpHeader } from "./bmp_header.ts";
import { Cursor } from "./cursor.ts";
import { badData } from "./faults.ts";
import { CHANNELS, FULL, OPACITY, type Pixels } from "./pixels.ts";
import { blankPixels, type Colour, colourOf, OPAQUE, sampleAt, setPixel } from "./raster.ts";

/** Among runs, a count of 0 is followed by one of these orders, or by a count of loose pixels. */
const END_OF_ROW = 0;
const END_OF_PICTURE = 1;
const JUMP = 2;

/** Each row is padded to a multiple of so many bytes. */
const ROW_ALIGNMENT = 4;

/** The pixels of a file, if it is a BMP. */
export function decodeBmp(bytes: Uint8Array): Pixels | undefined {
  if (!isBmp(bytes)) return undefined;
  const header = readBmpHeader(bytes);
  const pixels = blankPixels({ format: "BMP", width: header.width, height: header.height });
  const file = new Cursor(bytes, { format: "BMP", at: header.pixelsAt });
  if (header.hasRuns) paintRuns(pixels, { file, header });
  else paintRows(pixels, { file, header });
  mendUnusedOpacity(pixels);
  return pixels;
}

interface Source {
  readonly file: Cursor;
  readonly header: BmpHeader;
}

function paintRows(pixels: Pixels, { file, header }: Source): void {
  const { width, height, depth } = header;
  const rowBytes = Math.ceil(width * depth / 8);
  const padding = Math.ceil(rowBytes / ROW_ALIGNMENT) * ROW_ALIGNMENT - rowBytes;
  const colourAt = colourReader(header);
  for (let y = 0; y < height; y++) {
    if (y > 0) file.skip(padding);
    const row = file.take(rowBytes);
    const first = rowStart(header, y);
    for (let x = 0; x < width; x++) setPixel(pixels, first + x, colourAt(row, x));
  }
}

/** Pixels that the runs jump over stay transparent. */
function paintRuns(pixels: Pixels, { file, header }: Source): void {
  const { width, height, depth } = header;
  const colourAt = colourReader(header);
  let x = 0;
  let y = 0;
  /** Paints `count` pixels, and goes through `samples` again and again if they are fewer. */
  const paint = (count: number, samples: Uint8Array): void => {
    const period = samples.length * 8 / depth;
    const first = rowStart(header, y) + x;
    // Some programs also write the padding of each row.
    const visible = Math.min(count, width - x);
    for (let i = 0; i < visible; i++) setPixel(pixels, first + i, colourAt(samples, i % period));
    x += count;
  };
  const repeated = new Uint8Array(1);
  while (y < height) {
    const count = file.byte();
    const value = file.byte();
    if (count > 0) {
      repeated[0] = value;
      paint(count, repeated);
    } else if (value === END_OF_ROW) {
      x = 0;
      y++;
    } else if (value === END_OF_PICTURE) {
      return;
    } else if (value === JUMP) {
      x += file.byte();
      y += file.byte();
    } else {
      const pairsOfBytes = Math.ceil(value * depth / 16);
      paint(value, file.take(2 * pairsOfBytes));
    }
  }
}

/** The index of the first pixel of the row that the file gives in position `y`. */
function rowStart({ width, height, isTopDown }: BmpHeader, y: number): number {
  return width * (isTopDown ? y : height - 1 - y);
}

function colourReader(header: BmpHeader): (row: Uint8Array, x: number) => Colour {
  const { depth, palette, masks } = header;
  if (depth <= 8) {
    return (row, x) => {
      const index = sampleAt(row, x, depth);
      if (index >= palette.length) throw badData("BMP");
      return palette[index];
    };
  }
  const [red, green, blue, opacity] = masks.map(levelReader);
  const size = depth / 8;
  return (row, x) => {
    let value = 0;
    for (let i = 0; i < size; i++) value |= row[size * x + i] << (8 * i);
    return colourOf(red(value), green(value), blue(value), opacity(value));
  };
}

/** Gives the bits of a pixel that are under `mask`, as a level from 0 to 255. */
function levelReader(mask: number): (value: number) => number {
  const scale = mask === 0 ? 0 : FULL / mask;
  return (value) => {
    // `>>> 0` keeps the top bit from being read as a sign.
    const bits = (value & mask) >>> 0;
    return Math.round(bits * scale);
  };
}

/** Most files have no opacity, or leave it at 0: a picture with nothing to see is meant opaque. */
function mendUnusedOpacity({ rgba }: Pixels): void {
  for (let at = OPACITY; at < rgba.length; at += CHANNELS) {
    if (rgba[at] !== 0) return;
  }
  for (let at = OPACITY; at < rgba.length; at += CHANNELS) rgba[at] = OPAQUE;
}
