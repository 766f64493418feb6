/**
 * Decoded pictures, and their colours.
 *
 * @module
 */

/** The bytes of a pixel: red, green and blue, then its opacity, which is at the index `OPACITY`. */
export const CHANNELS = 4;
export const COLOUR_CHANNELS = 3;
export const OPACITY = 3;
/** The highest level of a channel. */
export const FULL = 255;

/** A decoded picture. */
export interface Pixels {
  /** The format that it was in, such as `PNG`. */
  readonly format: string;
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and opacity, a byte each, for each pixel in reading order. */
  readonly rgba: Uint8Array;
}

/** Red, green and blue, each from 0 to 255. */
export type Rgb = readonly [red: number, green: number, blue: number];

/** How light a colour looks, from 0 to 255, with the weights of television's luma. */
export function lightness([red, green, blue]: Rgb): number {
  return 0.3 * red + 0.59 * green + 0.11 * blue;
}

/** How far a colour is from grey: from 0 to 255. */
export function vividness(colour: Rgb): number {
  return Math.max(...colour) - Math.min(...colour);
}
