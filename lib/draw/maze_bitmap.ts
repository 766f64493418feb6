/**
 * A level of a large maze as pixels. With fewer pixels than cells, each is the average of a square of
 * them. Its side is even, so that every square holds as many lines of walls: picking one cell of
 * each would show bands that are not there.
 *
 * @module
 */
import { CODES, type GridSize, PATH } from "../maze/maze.ts";
import type { Bitmap } from "./raster/png.ts";

/** Red, green and blue. */
const CHANNELS = 3;

/** A level, by the value of each cell and the colour of each value. */
export interface Level {
  readonly size: GridSize;
  readonly values: Uint8Array;
  readonly colours: readonly Uint8Array[];
}

/** `side` pixels for each cell. */
export function enlarged({ size, values, colours }: Level, side: number): Bitmap {
  const width = size.width * side;
  const height = size.height * side;
  const pixels = new Uint8Array(CHANNELS * width * height);
  for (let y = 0; y < height; y++) {
    const first = Math.floor(y / side) * size.width;
    for (let x = 0; x < width; x++) {
      const colour = colours[values[first + Math.floor(x / side)]];
      const at = CHANNELS * (y * width + x);
      for (let channel = 0; channel < CHANNELS; channel++) pixels[at + channel] = colour[channel];
    }
  }
  return { width, height, pixels };
}

/** Averages are rounded to multiples of this, which keeps the image within a palette. */
const ROUNDING_STEP = 15;

/** A pixel for each square of `span` cells a side. A path is not averaged away: it is drawn over. */
export function averaged({ size, values, colours }: Level, span: number): Bitmap {
  const width = Math.ceil(size.width / span);
  const height = Math.ceil(size.height / span);
  const sums = new Float32Array(CHANNELS * width * height);
  const counts = new Uint32Array(width * height);
  const onPath = new Set<number>();
  for (let row = 0; row < size.height; row++) {
    for (let col = 0; col < size.width; col++) {
      const value = values[row * size.width + col];
      const pixel = Math.floor(row / span) * width + Math.floor(col / span);
      for (let channel = 0; channel < CHANNELS; channel++) {
        sums[CHANNELS * pixel + channel] += colours[value][channel];
      }
      counts[pixel]++;
      if (value === CODES[PATH]) onPath.add(pixel);
    }
  }
  const pixels = new Uint8Array(sums.length).map((_, i) => {
    const average = sums[i] / counts[Math.floor(i / CHANNELS)];
    return ROUNDING_STEP * Math.round(average / ROUNDING_STEP);
  });
  // The path is two pixels wide.
  for (const pixel of onPath) {
    const beside = pixel % width < width - 1 ? pixel + 1 : pixel;
    for (const near of [pixel, beside, pixel + width, beside + width]) {
      if (near < width * height) pixels.set(colours[CODES[PATH]], CHANNELS * near);
    }
  }
  return { width, height, pixels };
}
