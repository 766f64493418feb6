/**
 * The headers of a BMP file. Each version of Windows added fields after those of the one before.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { Cursor, hasMark } from "./cursor.ts";
import { badHeader } from "./faults.ts";
import { type Colour, colourOf, MAX_PALETTE } from "./raster.ts";

/** Where the file says at which byte its pixels start. */
const OFFSET_AT = 10;
/** Where the header starts, with its own size. */
const HEADER_AT = 14;

/** The sizes of the headers, which tell their versions apart. */
const CORE = 12;
const INFO = 40;
const WITH_MASKS = 52;
const WITH_ALPHA_MASK = 56;
const OS2_SHORT = 16;
const OS2 = 64;
const V4 = 108;
const V5 = 124;
const HEADER_SIZES = [CORE, INFO, WITH_MASKS, WITH_ALPHA_MASK, OS2_SHORT, OS2, V4, V5];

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

/** The bits of red, green, blue and opacity for each depth, in a file that gives no masks. */
const USUAL_MASKS: Readonly<Record<number, readonly number[]>> = {
  16: [0x7c00, 0x03e0, 0x001f, 0],
  24: [0xff0000, 0x00ff00, 0x0000ff, 0],
  32: [0xff0000, 0x00ff00, 0x0000ff, 0xff000000],
};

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
  const width = signed(file.littleEndian(sideBytes));
  const height = signed(file.littleEndian(sideBytes));
  file.skip(2); // The number of planes, always 1.
  const depth = file.littleEndian(2);
  const compression = size >= INFO ? file.littleEndian(4) : PLAIN;
  if (!DEPTHS.get(compression)?.includes(depth)) throw rareKind();
  if (pixelsAt < HEADER_AT + size) throw badHeader("BMP");

  let masks = USUAL_MASKS[depth] ?? [];
  if (compression === MASKS || compression === MASKS_WITH_ALPHA) {
    file.at = HEADER_AT + INFO;
    masks = readMasks(file, size >= WITH_ALPHA_MASK || compression === MASKS_WITH_ALPHA);
  }

  const table = bytes.subarray(HEADER_AT + size, pixelsAt);
  // Later versions pad each colour with a fourth byte.
  const palette = readPalette(table, size === CORE ? 3 : 4);
  const hasRuns = compression === RUNS_OF_8_BITS || compression === RUNS_OF_4_BITS;
  const isTopDown = height < 0;
  return { width, height: Math.abs(height), isTopDown, depth, hasRuns, palette, masks, pixelsAt };
}

/** A number of 32 bits, with its top bit read as a sign. */
function signed(value: number): number {
  return value | 0;
}

function readMasks(file: Cursor, hasAlpha: boolean): number[] {
  const red = file.littleEndian(4);
  const green = file.littleEndian(4);
  const blue = file.littleEndian(4);
  const opacity = hasAlpha ? file.littleEndian(4) : 0;
  return [red, green, blue, opacity];
}

function readPalette(table: Uint8Array, entryBytes: number): Colour[] {
  const palette: Colour[] = [];
  const count = Math.min(Math.floor(table.length / entryBytes), MAX_PALETTE);
  for (let at = 0; palette.length < count; at += entryBytes) {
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
