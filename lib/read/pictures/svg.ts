import type { Puzzle, ReadOptions } from "../puzzle.ts";
import type { Line } from "../text.ts";

/** Reads the maze in an SVG. */
export function readSvg(_lines: readonly Line[], _options: ReadOptions): Puzzle[] | undefined {
  return undefined;
}
