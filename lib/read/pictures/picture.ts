import type { Puzzle, ReadOptions } from "../puzzle.ts";
import type { Pixels } from "../unpack/pixels.ts";

/** Reads the maze in a picture. */
export function readPicture(_pixels: Pixels, _options: ReadOptions): Puzzle[] {
  return [];
}
