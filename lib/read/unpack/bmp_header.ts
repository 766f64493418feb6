// The headers of a BMP file. Each version of Windows added fields after those of the one before.
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { Cursor, hasMark } from "./cursor.ts";
import { badHeader } from "./faults.ts";
import { type Colour, colourOf } from "./raster.ts";

/** Where the file says at which byte its pixels start. */
const OFFSET_AT = 10;
/** Where the header starts, with its own size. */
const HEADER_AT = 14;

/** The sizes of the headers, which tell their versions apart. */
const CORE = 12;
const INFO = 40;
const WITH_ALPHA_MASK = 56;
const OS2 = 64;
const HEADER_SIZES = [CORE, 16, INFO, 52, WITH_ALPHA_MASK, OS2, 108, 124];

/** The kinds of compression. */
const PLAIN = 0;
const RUNS_OF_8_BITS = 1;
const RUNS_OF_4_BITS = 2;
const MASKS = 3;
const MASKS_WITH_ALPHA = 6;

/** For each kind of compression, the bits that a pixel may have. */
const DEPTHS: ReadonlyMap<number, number[]> = new Map([
  [PLAIN, [1, 2, 4, 8, 16, 24, 32]],
  [RUNS_OF_8_BITS, [8]],
  [RUNS_OF_4_BITS, [4]],
  [MASKS, [16, 32]],
  [MASKS_WITH_ALPHA, [16, 32]],
]);

/** What a BMP file says of its pixels. */
export interface BmpHeader {
  readonly width: number;
  readonly height: number;
  /** Most files start with the bottom row. */
  readonly isTopDown: boolean;
  /** The bits in a pixel. */
  readonly depth: number;
  readonly hasRuns: boolean;
  /** The colours, when a pixel has up to 8 bits. */
  readonly palette: readonly Colour[];
  /** Otherwise, the bits of a pixel that hold its red, green, blue and opacity. */
  readonly masks: readonly number[];
  readonly pixelsAt: number;
}

/** Whether a file is a BMP. A text may start with BM, but has no header size after it. */
export function isBmp(bytes: Uint8Array): boolean {
  if (!hasMark(bytes, "BM")) return false;
  return HEADER_SIZES.includes(bytes[HEADER_AT]) && hasMark(bytes, "\0\0\0", HEADER_AT + 1);
}

/** Reads all that comes before the pixels. */
export function readBmpHeader(bytes: Uint8Array): BmpHeader {
  const file = new Cursor(bytes, { format: "BMP", at: OFFSET_AT });
  const pixelsAt = file.littleEndian(4);
  const size = file.littleEndian(4);
  const sideBytes = size === CORE ? 2 : 4;
  // `| 0` reads the top bit as a sign.
  const width = file.littleEndian(sideBytes) | 0;
  const height = file.littleEndian(sideBytes) | 0;
  file.skip(2); // The number of planes, always 1.
  const depth = file.littleEndian(2);
  const compression = size >= INFO ? file.littleEndian(4) : PLAIN;
  if (!DEPTHS.get(compression)?.includes(depth)) throw rareKind();
  if (pixelsAt < HEADER_AT + size) throw badHeader("BMP");

  let masks = depth === 16 ? [0x7c00, 0x3e0, 0x1f, 0] : [0xff0000, 0xff00, 0xff, 0];
  if (depth === 32) masks[3] = 0xff000000;
  if (compression === MASKS || compression === MASKS_WITH_ALPHA) {
    file.at = HEADER_AT + INFO;
    masks = [file.littleEndian(4), file.littleEndian(4), file.littleEndian(4)];
    const hasAlpha = size >= WITH_ALPHA_MASK || compression === MASKS_WITH_ALPHA;
    masks.push(hasAlpha ? file.littleEndian(4) : 0);
  }

  const table = bytes.subarray(HEADER_AT + size, pixelsAt);
  const palette = readPalette(table, size === CORE ? 3 : 4);
  const hasRuns = compression === RUNS_OF_8_BITS || compression === RUNS_OF_4_BITS;
  const isTopDown = height < 0;
  return { width, height: Math.abs(height), isTopDown, depth, hasRuns, palette, masks, pixelsAt };
}

function readPalette(table: Uint8Array, entryBytes: number): Colour[] {
  const palette: Colour[] = [];
  for (let at = 0; at + entryBytes <= table.length && palette.length < 256; at += entryBytes) {
    const [blue, green, red] = table.subarray(at);
    palette.push(colourOf(red, green, blue));
  }
  return palette;
}

function rareKind(): InputError {
  return new InputError(
    say(
      "this BMP file has a rare depth or compression, which is not read: save it as PNG",
      "ce fichier BMP a une profondeur ou une compression rare, qui n’est pas lue : " +
        "enregistrez-le en PNG",
    ),
  );
}
