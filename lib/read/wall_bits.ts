import type { Puzzle, ReadOptions } from "./puzzle.ts";
import type { Line } from "./text.ts";

/** Reads a text that gives the walls of each room. */
export function readWallBits(_lines: readonly Line[], _options: ReadOptions): Puzzle[] | undefined {
  return undefined;
}

/** Reads a micromouse `.maz` file. */
export function readMicromouse(_bytes: Uint8Array, _options: ReadOptions): Puzzle[] | undefined {
  return undefined;
}
