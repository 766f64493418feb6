import { Cursor, hasMark, looksBinary } from "./cursor.ts";
import { badData } from "./faults.ts";
import { unpackLzw } from "./lzw.ts";
import { COLOUR_CHANNELS, type Pixels } from "./pixels.ts";
import { blankPixels, type Colour, paletteOf, setPixel, withOpacity } from "./raster.ts";

const SIGNATURES = ["GIF87a", "GIF89a"];

/** The bytes that announce each part of the file. */
const EXTENSION = 0x21;
const FRAME = 0x2c;
/** The extension that says which colour of the next frame is transparent. */
const GRAPHIC_CONTROL = 0xf9;

/** Flags. */
const HAS_PALETTE = 0x80;
const IS_INTERLACED = 0x40;
const PALETTE_SIZE = 0x07;
const HAS_TRANSPARENCY = 0x01;

/** The first row of each pass, and the step between its rows. */
const ONE_PASS = [[0, 1]];
const FOUR_PASSES = [[0, 8], [4, 8], [2, 4], [1, 2]];

/** What the file says before its first frame. */
interface Screen {
  readonly width: number;
  readonly height: number;
  readonly palette: readonly Colour[] | undefined;
  readonly transparentIndex: number | undefined;
}

/** The pixels of a file's first frame, if it is a GIF. Around the frame they are transparent. */
export function decodeGif(bytes: Uint8Array): Pixels | undefined {
  const isGif = SIGNATURES.some((mark) => hasMark(bytes, mark)) && looksBinary(bytes);
  if (!isGif) return undefined;
  const file = new Cursor(bytes, { format: "GIF", at: SIGNATURES[0].length });
  const screen = readScreen(file);
  return readFrame(file, screen);
}

function hasFlag(flags: number, flag: number): boolean {
  return (flags & flag) !== 0;
}

function readScreen(file: Cursor): Screen {
  const width = file.littleEndian(2);
  const height = file.littleEndian(2);
  const flags = file.byte();
  file.skip(2); // The background colour and the shape of a pixel, which viewers ignore.
  const palette = readPalette(file, flags);
  let transparentIndex: number | undefined;
  for (let part = file.byte(); part !== FRAME; part = file.byte()) {
    if (part !== EXTENSION) throw badData("GIF");
    const label = file.byte();
    const data = readBlocks(file);
    if (label !== GRAPHIC_CONTROL) continue;
    // The two bytes between are the delay of an animation.
    const [controlFlags, , , index] = data;
    if (hasFlag(controlFlags, HAS_TRANSPARENCY)) transparentIndex = index;
  }
  return { width, height, palette, transparentIndex };
}

function readFrame(file: Cursor, screen: Screen): Pixels {
  const left = file.littleEndian(2);
  const top = file.littleEndian(2);
  const width = file.littleEndian(2);
  const height = file.littleEndian(2);
  const flags = file.byte();
  const pixels = blankPixels({
    format: "GIF",
    width: Math.max(screen.width, left + width),
    height: Math.max(screen.height, top + height),
  });
  const palette = readPalette(file, flags) ?? screen.palette ?? [];
  const colours = [...palette];
  const clear = screen.transparentIndex;
  if (clear !== undefined) colours[clear] = withOpacity(colours[clear] ?? 0, 0);
  const valueBits = file.byte();
  const indices = unpackLzw(readBlocks(file), { size: width * height, valueBits });
  let next = 0;
  const passes = hasFlag(flags, IS_INTERLACED) ? FOUR_PASSES : ONE_PASS;
  for (const [firstRow, step] of passes) {
    for (let y = firstRow; y < height; y += step) {
      const first = (top + y) * pixels.width + left;
      for (let x = 0; x < width; x++) {
        const colour = colours[indices[next + x]];
        if (colour === undefined) throw badData("GIF");
        setPixel(pixels, first + x, colour);
      }
      next += width;
    }
  }
  return pixels;
}

function readPalette(file: Cursor, flags: number): Colour[] | undefined {
  if (!hasFlag(flags, HAS_PALETTE)) return undefined;
  const indexBits = (flags & PALETTE_SIZE) + 1;
  return paletteOf(file.take(COLOUR_CHANNELS * 2 ** indexBits));
}

/** Joins the data of blocks that each start with their length, up to an empty one. */
function readBlocks(file: Cursor): Uint8Array {
  const start = file.at;
  let total = 0;
  for (let length = file.byte(); length > 0; length = file.byte()) {
    file.skip(length);
    total += length;
  }
  file.at = start;
  const data = new Uint8Array(total);
  let at = 0;
  for (let length = file.byte(); length > 0; length = file.byte()) {
    for (let i = 0; i < length; i++) data[at + i] = file.byte();
    at += length;
  }
  return data;
}
