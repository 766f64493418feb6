/**
 * Mazes as tables: 1 for a wall and 0 for a floor, or one character a cell in a spreadsheet.
 *
 * @module
 */
import { InputError, quote } from "../errors.ts";
import { readSketch } from "./grid.ts";
import { attempt, type Puzzle, type ReadOptions } from "./puzzle.ts";
import { checkTableSize, dedent, type Line, runsOf } from "./text.ts";

/** Reads the tables in a text. */
export function readTable(lines: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  const head = lines.filter(({ text }) => text !== "").slice(0, 50);
  const sample = head.map(({ text }) => cellsOf(text.slice(0, 400)));
  const cells = sample.filter((row) => !isTitle(row)).flat();
  const share = (pattern: RegExp): number =>
    cells.filter((cell) => pattern.test(cell)).length / cells.length;
  // A board has one 0 and one 1 among many other numbers.
  const isBinary = share(/^[01]$/) > share(/^\d+$/) * 0.7 && share(/^[01]$/) > 0.3 &&
    !cells.includes("#");
  const isSpreadsheet = share(/^#$/) > 0.2 && share(/\d/) === 0 &&
    head.filter(({ text }) => /#"?[,;\t]/.test(text)).length > 1;
  if (!isBinary && !isSpreadsheet) return undefined;
  checkTableSize(lines);

  const table = lines.map((line) => ({ ...line, cells: cellsOf(line.text) }));
  const isRow = ({ cells }: { cells: string[] }): boolean =>
    !isTitle(cells) && cells.some((cell) => /^[01#]$/.test(cell));
  const blocks = runsOf(table)
    .map((run) => run.slice(Math.max(run.findIndex(isRow), 0), run.findLastIndex(isRow) + 1))
    .filter((block) => block.length > 0);
  const read = (block: typeof table): Puzzle =>
    attempt(block[0].number, () => {
      const rows = dedent(block.map(({ cells, number }) => {
        const long = cells.find((cell) => cell.length > 1);
        if (long) {
          throw new InputError(
            `${quote(long)} is not a cell of a maze: write 0, 1, S or E`,
            number,
          );
        }
        const text = cells.map((cell) => cell || " ").join("").trimEnd();
        return { text, number };
      }));
      const hole = isBinary && rows.find(({ text }) => text.includes(" "));
      if (hole) {
        throw new InputError(
          "this row has an empty cell: write 0 for a floor or 1 for a wall",
          hole.number,
        );
      }
      return readSketch({ format: "a table", rows }, options);
    });
  // Empty rows part several mazes, unless the parts are no mazes.
  const apart = blocks.map(read);
  return apart.length > 1 && apart.some(({ kind }) => kind === "error")
    ? [read(blocks.flat())]
    : apart;
}

function cellsOf(text: string): string[] {
  const bare = text.replace(/^[^=]*=\s*(?=[[{])|["'[\]{}]/g, "");
  const cells = /[,;\t]/.test(bare.trim()) ? bare.split(/[,;\t]/) : bare.trim().split(/\s+/);
  const isRun = cells.filter((cell) => cell !== "").length === 1 &&
    /^\s*[\dA-Z]*[01][\dA-Z]*\s*$/.test(bare);
  return isRun ? [...bare.trim()] : cells.map((cell) => cell.trim().replace(/^(\d)\.0+$/, "$1"));
}

function isTitle(cells: string[]): boolean {
  const words = cells.filter((cell) => /\p{L}.*\p{L}/u.test(cell)).length;
  return words > 0 && words >= cells.filter((cell) => /^[01]$/.test(cell)).length;
}
