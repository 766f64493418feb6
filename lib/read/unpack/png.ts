import { Cursor, hasMark } from "./cursor.ts";
import { badData, badHeader } from "./faults.ts";
import type { Pixels } from "./pixels.ts";
import { type Chunks, chunksOf } from "./png_chunks.ts";
import { unfilter } from "./png_filters.ts";
import {
  blankPixels,
  type Colour,
  colourOf,
  levelsUpTo,
  OPAQUE,
  paletteOf,
  sampleAt,
  setPixel,
  withOpacity,
} from "./raster.ts";
import { inflate } from "./zlib.ts";

const GREY = 0;
const RGB = 2;
const INDEXED = 3;
const GREY_ALPHA = 4;
const RGB_ALPHA = 6;

/** For each colour type, the samples in a pixel, and the bits that a sample may have. */
const COLOUR_TYPES: ReadonlyMap<number, { samples: number; depths: number[] }> = new Map([
  [GREY, { samples: 1, depths: [1, 2, 4, 8, 16] }],
  [RGB, { samples: 3, depths: [8, 16] }],
  [INDEXED, { samples: 1, depths: [1, 2, 4, 8] }],
  [GREY_ALPHA, { samples: 2, depths: [8, 16] }],
  [RGB_ALPHA, { samples: 4, depths: [8, 16] }],
]);

/** How a file starts. A transfer as text would spoil the line ends that come next. */
const MARK = "\x89PNG";
const LINE_ENDS = "\r\n\x1a\n";

interface Header {
  readonly width: number;
  readonly height: number;
  readonly depth: number;
  readonly colourType: number;
  readonly bitsPerPixel: number;
  readonly isInterlaced: boolean;
}

/** The pixels that are stored together: from (`left`, `top`), with steps `across` and `down`. */
type Pass = Readonly<Record<"left" | "top" | "across" | "down", number>>;

const ONE_PASS: readonly Pass[] = [{ left: 0, top: 0, across: 1, down: 1 }];
/** Adam7 interlacing. */
const SEVEN_PASSES: readonly Pass[] = [
  { left: 0, top: 0, across: 8, down: 8 },
  { left: 4, top: 0, across: 8, down: 8 },
  { left: 0, top: 4, across: 4, down: 8 },
  { left: 2, top: 0, across: 4, down: 4 },
  { left: 0, top: 2, across: 2, down: 4 },
  { left: 1, top: 0, across: 2, down: 2 },
  { left: 0, top: 1, across: 1, down: 2 },
];

/** A pass, with the room that it takes in one picture. */
type SizedPass = Pass & Readonly<Record<"columns" | "rows" | "rowBytes", number>>;

/** Gives the colour of the pixel `x` of a row. */
type ColourReader = (row: Uint8Array, x: number) => Colour;

/** The pixels of a file, if it is a PNG. Gamma and colour profiles are ignored. */
export function decodePng(bytes: Uint8Array): Pixels | undefined {
  if (!hasMark(bytes, MARK)) return undefined;
  if (!hasMark(bytes, LINE_ENDS, MARK.length)) throw badHeader("PNG");
  const chunks = chunksOf(bytes);
  const header = readHeader(chunks.header);
  const pixels = blankPixels({ format: "PNG", width: header.width, height: header.height });
  const passes = passesOf(header);
  // Each row starts with one more byte, which names its filter.
  const size = passes.reduce((sum, { rows, rowBytes }) => sum + rows * (1 + rowBytes), 0);
  const unpacked = inflate(chunks.packed, { size, format: "PNG" });
  const data = new Cursor(unpacked, { format: "PNG" });
  const colourAt = colourReader(header, chunks);
  const step = Math.ceil(header.bitsPerPixel / 8);
  for (const { left, top, across, down, columns, rows, rowBytes } of passes) {
    let above: Uint8Array = new Uint8Array(rowBytes);
    for (let y = 0; y < rows; y++) {
      const filter = data.byte();
      const row = data.take(rowBytes);
      unfilter(row, { filter, above, step });
      const first = (top + y * down) * header.width + left;
      for (let x = 0; x < columns; x++) setPixel(pixels, first + x * across, colourAt(row, x));
      above = row;
    }
  }
  return pixels;
}

function readHeader(data: Uint8Array): Header {
  const fields = new Cursor(data, { format: "PNG" });
  const width = fields.bigEndian(4);
  const height = fields.bigEndian(4);
  const [depth, colourType, compression, filtering, interlacing] = fields.take(5);
  const type = COLOUR_TYPES.get(colourType);
  if (!type?.depths.includes(depth)) throw badHeader("PNG");
  if (compression !== 0 || filtering !== 0 || interlacing > 1) throw badHeader("PNG");
  const bitsPerPixel = depth * type.samples;
  return { width, height, depth, colourType, bitsPerPixel, isInterlaced: interlacing === 1 };
}

/** The passes that hold at least one pixel. */
function passesOf({ width, height, bitsPerPixel, isInterlaced }: Header): SizedPass[] {
  const passes = (isInterlaced ? SEVEN_PASSES : ONE_PASS).map((pass) => {
    const columns = Math.ceil((width - pass.left) / pass.across);
    const rows = Math.ceil((height - pass.top) / pass.down);
    return { ...pass, columns, rows, rowBytes: Math.ceil(columns * bitsPerPixel / 8) };
  });
  return passes.filter(({ columns, rows }) => columns > 0 && rows > 0);
}

function colourReader({ colourType, depth }: Header, chunks: Chunks): ColourReader {
  if (colourType === INDEXED) return indexReader(depth, chunks);
  const levels = levelsUpTo(2 ** depth - 1);
  const level = (row: Uint8Array, index: number): number => levels[sampleAt(row, index, depth)];
  // A picture with no opacity of its own may name one colour as transparent.
  const [clearFirst, clearGreen, clearBlue] = clearSamples(chunks.transparency);
  switch (colourType) {
    case GREY:
      return (row, x) => {
        const sample = sampleAt(row, x, depth);
        const grey = levels[sample];
        return colourOf(grey, grey, grey, sample === clearFirst ? 0 : OPAQUE);
      };
    case RGB:
      return (row, x) => {
        const red = sampleAt(row, 3 * x, depth);
        const green = sampleAt(row, 3 * x + 1, depth);
        const blue = sampleAt(row, 3 * x + 2, depth);
        const isClear = red === clearFirst && green === clearGreen && blue === clearBlue;
        return colourOf(levels[red], levels[green], levels[blue], isClear ? 0 : OPAQUE);
      };
    case GREY_ALPHA:
      return (row, x) => {
        const grey = level(row, 2 * x);
        return colourOf(grey, grey, grey, level(row, 2 * x + 1));
      };
    default:
      return (row, x) => {
        const at = 4 * x;
        return colourOf(level(row, at), level(row, at + 1), level(row, at + 2), level(row, at + 3));
      };
  }
}

/** The samples of the transparent colour, of 16 bits each. One that is missing is -1. */
function clearSamples(transparency: Uint8Array): number[] {
  return [0, 1, 2].map((index) => {
    const isGiven = 2 * index < transparency.length;
    return isGiven ? sampleAt(transparency, index, 16) : -1;
  });
}

function indexReader(depth: number, { palette, transparency }: Chunks): ColourReader {
  const colours = paletteOf(palette).map((colour, index) =>
    withOpacity(colour, transparency[index] ?? OPAQUE)
  );
  return (row, x) => {
    const index = sampleAt(row, x, depth);
    if (index >= colours.length) throw badData("PNG");
    return colours[index];
  };
}
