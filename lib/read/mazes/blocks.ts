/**
 * A block is a run of rows. A text may have several, with empty lines or titles between them.
 *
 * @module
 */
import type { Puzzle, ReadOptions } from "../puzzle.ts";
import type { Line } from "../text.ts";

/** The blocks of a text, and the way to read some rows as one maze of `depth` levels. */
export interface Blocks<T extends Line> {
  readonly lines: readonly T[];
  readonly blocks: readonly T[][];
  readonly read: (rows: T[], depth?: number) => Puzzle;
}

/** Whether the blocks all have the same number of rows, and more than one. */
export function mayBeLevels(blocks: readonly (readonly Line[])[]): boolean {
  return blocks.every(({ length }) => length > 1 && length === blocks[0].length);
}

/** Whether the options give a start as a level, a row and a column. */
export function hasStartOnLevel({ from }: ReadOptions): boolean {
  return from?.length === 3;
}

/** For each block, the other lines before it; the last block also has those after it. */
export function linesAround<T extends Line>(
  lines: readonly T[],
  blocks: readonly (readonly T[])[],
): Map<readonly T[], T[]> {
  const around = new Map(blocks.map((block): [readonly T[], T[]] => [block, []]));
  const rows = new Set(blocks.flat());
  let next = 0;
  for (const line of lines) {
    if (line.text !== "" && !rows.has(line)) around.get(blocks[next])!.push(line);
    if (line === blocks[next].at(-1) && next < blocks.length - 1) next++;
  }
  return around;
}
