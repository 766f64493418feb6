/**
 * Mazes as tables: 1 for a wall and 0 for a floor, or a spreadsheet with # or X for a wall.
 *
 * @module
 */
import { InputError, quote } from "../errors.ts";
import { say } from "../language.ts";
import { readSketch } from "./grid.ts";
import { attempt, isRead, type Puzzle, type ReadOptions } from "./puzzle.ts";
import { checkTableSize, dedent, type Line, runsOf, titleNotes, trimTo } from "./text.ts";

interface Row extends Line {
  readonly cells: string[];
}

const SEPARATOR = /[,;\t]/;

/** Reads the tables in a text. */
export function readTable(lines: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  const kind = kindOf(lines);
  if (kind === undefined) return undefined;
  checkTableSize(lines);
  // A whole table may stand on one line, as a list of lists or with slashes.
  const table = dedent(lines).flatMap((line) =>
    line.text.split(/[\]}]\s*,\s*[[{]|(?<=\d ?)\/(?= ?\d)/).map((text) => ({
      ...line,
      text,
      cells: cellsOf(text),
    }))
  );
  const isRow = ({ cells }: Row): boolean =>
    !isTitle(cells) && cells.some((cell) => /^[01#XSE]$/.test(cell));
  const blocks = runsOf(table)
    .map((run) => trimTo(run, isRow))
    .filter((block) => block.length > 0);
  if (blocks.length === 0) return undefined;

  const rows = blocks.flat(),
    kept = new Set(rows),
    [top, bottom] = [rows[0].number, rows.at(-1)!.number];
  const notes = titleNotes(table.filter((row) => !kept.has(row) && /\p{L}|\d/u.test(row.text)));
  // Where floors are empty cells, a row of them looks like an empty row. Inside the maze it counts.
  const empties = kind === "binary"
    ? []
    : table.filter(({ text, cut }) => text === "" && SEPARATOR.test(cut ?? ""));
  const isInside = ({ number }: Line): boolean => number > top && number < bottom;
  const outside = empties.find(({ number }) => number === top - 1 || number === bottom + 1);
  if (outside) {
    notes.push(
      say(
        `the empty row at line ${outside.number} is left out: write . in it to make it a floor`,
        `la ligne vide ${outside.number} est ignorée : écrivez-y un . pour en faire du sol`,
      ),
    );
  }
  const read = (rows: Row[]): Puzzle =>
    attempt(
      rows[0].number,
      () =>
        readSketch(
          { format: say("a table", "un tableau"), rows: spell(rows, kind), notes },
          options,
        ),
    );

  // Empty rows part several mazes only if the whole is not one.
  const whole = read([...rows, ...empties.filter(isInside)].sort((a, b) => a.number - b.number));
  const apart = isRead(whole) ? [] : blocks.map(read);
  return apart.some(isRead) ? apart : [whole];
}

/** What kind of table the first lines show, if any. */
function kindOf(lines: readonly Line[]): "binary" | "spreadsheet" | undefined {
  const head = lines.filter(({ text }) => text !== "").slice(0, 50);
  const rows = head.map(({ text }) => text.slice(0, 400)).filter((text) => !isTitle(cellsOf(text)));
  const cells = rows.flatMap(cellsOf);
  const share = (pattern: RegExp): number =>
    cells.filter((cell) => pattern.test(cell)).length / cells.length;
  // A board has one 0 and one 1 among many other numbers.
  const bits = share(/^[01]$/);
  if (bits > 0.3 && bits > 0.7 * share(/^\d+$/) && !rows.some((text) => /#\S|\S#/.test(text))) {
    return "binary";
  }
  const isSeparated = rows.some((text) => /[#X]"?[,;\t]|\S[,;\t]+"?[#X]/.test(text));
  return isSeparated && share(/^[#X]$/) > 0.1 && share(/\d/) === 0 ? "spreadsheet" : undefined;
}

/** One character a cell. */
function spell(rows: Row[], kind: "binary" | "spreadsheet"): Line[] {
  const spelt = dedent(rows.map(({ cells, number }) => {
    const long = cells.find((cell) => cell.length > 1);
    if (long) {
      throw new InputError(
        say(
          `${quote(long)} is not a cell of a maze: write 0, 1, S or E`,
          `${quote(long)} n’est pas une case de labyrinthe : écrivez 0, 1, S ou E`,
        ),
        number,
      );
    }
    const text = cells.map((cell) => cell || " ").join("").trimEnd();
    return { text, number, cut: " ".repeat(Math.max(0, rows[0].cells.length - text.length)) };
  }));
  const hole = kind === "binary" && spelt.find(({ text }) => text.includes(" "));
  if (!hole) return spelt;
  throw new InputError(
    say(
      "this row has an empty cell: write 0 for a floor or 1 for a wall",
      "cette ligne a une case vide : écrivez 0 pour le sol ou 1 pour un mur",
    ),
    hole.number,
  );
}

function cellsOf(text: string): string[] {
  const bare = text.replace(/^[^=]*=\s*(?=[[{])|["'[\]{}]/g, "");
  const isSeparated = SEPARATOR.test(bare.trim()) || /^\t+\S$/.test(bare);
  const cells = isSeparated ? bare.split(SEPARATOR) : bare.trim().split(/\s+/);
  const isRun = !isSeparated && cells.length === 1 && /^[\dA-Z]+$/.test(cells[0]) &&
    /[01]/.test(cells[0]);
  return isRun ? [...cells[0]] : cells.map((cell) => cell.trim().replace(/^(\d)\.0+$/, "$1"));
}

function isTitle(cells: string[]): boolean {
  const words = cells.filter((cell) => /\p{L}.*\p{L}/u.test(cell)).length;
  return words > 0 && words >= cells.filter((cell) => /^[01]$/.test(cell)).length;
}
