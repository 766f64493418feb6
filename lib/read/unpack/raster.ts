/**
 * What the decoders of pictures share: a limit on the size, and the writing of pixels.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { lowestBits, spareBits, wholeBytes } from "./bits.ts";
import { badHeader } from "./faults.ts";
import { CHANNELS, COLOUR_CHANNELS, FULL, type Pixels } from "./pixels.ts";

/** The most pixels in a picture: a little over 4096 × 4096. One takes up to 12 bytes to decode. */
const MAX_PIXELS = 17_000_000;
/** The most pixels on one side. Each row has a cost of its own, however short it is. */
const MAX_SIDE = 100_000;

/** The opacity of a pixel that hides what is behind it. */
export const OPAQUE = 255;
/** A palette is indexed by one byte at most. */
export const MAX_PALETTE = 256;
/** The bits of a `Colour` that are not its opacity. */
const RGB_BITS = 0xffffff;

/** Red, green, blue and opacity in one number, with red in the lowest byte. */
export type Colour = number;

/** The colour with these levels, each from 0 to 255. */
export function colourOf(red: number, green: number, blue: number, opacity = OPAQUE): Colour {
  return red | (green << 8) | (blue << 16) | (opacity << 24);
}

/** The same colour with another opacity. */
export function withOpacity(colour: Colour, opacity: number): Colour {
  return (colour & RGB_BITS) | (opacity << 24);
}

/** The colours of a table that holds red, green and blue for each. */
export function paletteOf(table: Uint8Array): Colour[] {
  const palette: Colour[] = [];
  const count = Math.min(Math.floor(table.length / COLOUR_CHANNELS), MAX_PALETTE);
  for (let at = 0; palette.length < count; at += COLOUR_CHANNELS) {
    palette.push(colourOf(table[at], table[at + 1], table[at + 2]));
  }
  return palette;
}

/** A transparent picture of the size that a header gives. Throws if that is past the limits. */
export function blankPixels({ format, width, height }: Omit<Pixels, "rgba">): Pixels {
  if (width < 1 || height < 1) throw badHeader(format);
  if (width * height > MAX_PIXELS || Math.max(width, height) > MAX_SIDE) {
    const size = `${width}×${height}`;
    const millions = MAX_PIXELS / 1e6;
    throw new InputError(
      say(
        `this picture of ${size} pixels is past the limit of ${millions} million, ` +
          `or ${MAX_SIDE} a side: scale it down`,
        `cette image de ${size} pixels dépasse la limite de ${millions} millions, ` +
          `ou ${MAX_SIDE} par côté : réduisez-la`,
      ),
    );
  }
  return { format, width, height, rgba: new Uint8Array(CHANNELS * width * height) };
}

/** Colours the pixel at `index`, in reading order. */
export function setPixel({ rgba }: Pixels, index: number, colour: Colour): void {
  // The imported `CHANNELS` would be loaded again for each pixel.
  const at = 4 * index;
  rgba[at] = colour;
  rgba[at + 1] = colour >> 8;
  rgba[at + 2] = colour >> 16;
  rgba[at + 3] = colour >> 24;
}

/** The sample at `index` in a row of samples of `depth` bits each, the highest bits first. */
export function sampleAt(row: Uint8Array, index: number, depth: number): number {
  if (depth === 8) return row[index];
  if (depth === 16) return (row[2 * index] << 8) | row[2 * index + 1];
  const bit = index * depth;
  const bitsAfter = 8 - depth - spareBits(bit);
  return lowestBits(row[wholeBytes(bit)] >> bitsAfter, depth);
}

/** For each sample from 0 to `highest`, its level from 0 to 255. */
export function levelsUpTo(highest: number): Uint8Array {
  const levels = new Uint8Array(highest + 1);
  for (let sample = 1; sample <= highest; sample++) {
    levels[sample] = Math.round(FULL * sample / highest);
  }
  return levels;
}
