/**
 * Boards, mazes and queues in plain text.
 *
 * @module
 */
import { say } from "../language.ts";
import { CODES, type Maze, PATH } from "../maze/maze.ts";
import { type MazeResult, pathIndices, shownMoves } from "../maze/result.ts";

/** A board's rows, aligned, with a dot for the blank. `paint` may colour each tile. */
export function gridText(
  grid: readonly (readonly number[])[],
  paint: (text: string, cell: number) => string = (text) => text,
): string {
  const width = `${grid.flat().length - 1}`.length;
  return grid.map((row, r) =>
    Array.from(
      row,
      (tile, c) => paint(`${tile === 0 ? "·" : tile}`.padStart(width), r * row.length + c),
    ).join(" ")
  ).join("\n");
}

/** A copy of the maze of `result` whose only marks are the first `cells` cells of its path. */
export function withPath(result: MazeResult, cells = Infinity): Maze {
  const maze = withoutMarks(result.maze);
  const path = pathIndices({ ...result, moves: shownMoves(result) });
  for (const index of path.subarray(0, cells)) maze.cells[index] = CODES[PATH];
  maze.entrance = result.from;
  if (!maze.isExit(result.to)) maze.exits = [result.to];
  return maze;
}

/** A copy of `maze` with its marks rubbed out. */
export function withoutMarks(maze: Maze): Maze {
  const copy = maze.clone();
  for (let index = 0; index < copy.cells.length; index++) copy.cells[index] &= 1;
  return copy;
}

/** Blocks of text side by side, each under its title. */
export function sideBySide(blocks: readonly (readonly [title: string, text: string])[]): string {
  const columns = blocks.map(([title, text]) => [title, ...text.split("\n")]);
  const widths = columns.map((lines) => Math.max(...lines.map((line) => line.length)));
  const length = Math.max(...columns.map((lines) => lines.length));
  return Array.from(
    { length },
    (_, row) =>
      columns.map((lines, i) => (lines[row] ?? "").padEnd(widths[i])).join("    ").trimEnd(),
  ).join("\n");
}

/** A whole number with its thousands set apart. */
export function thousands(count: number): string {
  return `${count}`.replace(/\B(?=(\d{3})+$)/g, say(",", "\u202f"));
}

/** A space at which no line ends. */
export const NO_BREAK = "\u00a0";

/** Ties French punctuation to the word before it. */
export function unbroken(text: string): string {
  return text.replace(/ (?=[;:!?])/g, NO_BREAK);
}
