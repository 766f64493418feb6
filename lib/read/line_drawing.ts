import type { Puzzle, ReadOptions } from "./puzzle.ts";
import type { Line } from "./text.ts";

/** Reads a maze drawn with `_` and `|`, or with compact box drawing. */
export function readLineDrawing(
  _lines: readonly Line[],
  _options: ReadOptions,
): Puzzle[] | undefined {
  return undefined;
}
