/**
 * Boards and numbers in plain text, and the copies of a maze that show its path or nothing.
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
  const largestTile = grid.flat().length - 1;
  const width = `${largestTile}`.length;
  const lines = grid.map((row, r) => {
    const texts = Array.from(row, (tile) => tile === 0 ? "·" : `${tile}`);
    return texts.map((text, c) => paint(text.padStart(width), r * row.length + c)).join(" ");
  });
  return lines.join("\n");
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
  // The code of a free cell is odd, and its lowest bit alone is the code of an empty one.
  for (let index = 0; index < copy.cells.length; index++) copy.cells[index] &= 1;
  return copy;
}

/** The characters of a maze, with `S` at its entrance and `E` at its exit. */
export function textWithEnds(maze: Maze): string {
  const lines = `${maze}`.split("\n");
  for (const [letter, end] of Object.entries({ S: maze.entrance, E: maze.exit })) {
    const [row, col] = end.slice(-2);
    // In 3D, a line comes before each level.
    const linesAbove = end.length > 2 ? end[0] * (maze.height + 1) + 1 : 0;
    const line = linesAbove + row;
    lines[line] = lines[line].slice(0, col) + letter + lines[line].slice(col + 1);
  }
  return lines.join("\n");
}

/** Blocks of text side by side, each under its title. */
export function sideBySide(blocks: readonly (readonly [title: string, text: string])[]): string {
  const columns = blocks.map(([title, text]) => [title, ...text.split("\n")]);
  const widths = columns.map((lines) => Math.max(...lines.map((line) => line.length)));
  const length = Math.max(...columns.map((lines) => lines.length));
  const lineAt = (row: number): string => {
    const parts = columns.map((lines, i) => (lines[row] ?? "").padEnd(widths[i]));
    return parts.join("    ").trimEnd();
  };
  return Array.from({ length }, (_, row) => lineAt(row)).join("\n");
}

/** Each place inside a number that whole groups of three digits follow: `1|234|567`. */
const BEFORE_THOUSANDS = /\B(?=(\d{3})+$)/g;
const NARROW_NO_BREAK = "\u202f";

/** An integer with thousands separators. */
export function thousands(count: number): string {
  return `${count}`.replace(BEFORE_THOUSANDS, say(",", NARROW_NO_BREAK));
}

/** A space at which no line ends. */
export const NO_BREAK = "\u00a0";

/** Ties French punctuation to the word before it. */
export function unbroken(text: string): string {
  return text.replace(/ (?=[;:!?])/g, NO_BREAK);
}
