/**
 * Mazes pasted from a program: JSON, a literal of some language, NumPy's printing, quoted rows.
 * They are unwrapped into plain lines, a row a line, with an empty line between two grids.
 *
 * @module
 */
import type { Puzzle, ReadOptions } from "../puzzle.ts";
import { checkTableSize, type Line } from "../text.ts";
import { readCharacters } from "./characters.ts";
import { readTable } from "./table.ts";
import { plainCell } from "./table_cells.ts";

/** The tokens of a literal. A `:` or a `=` after a string or a word makes it a name. */
const TOKENS = {
  string: /"[^"]*"(?:\s?:)?|'[^']*'(?:\s?:)?/,
  comment: /\/\/.*|# .*/,
  bracket: /[[\]{}()]/,
  word: /[^\s,;"'[\]{}():=]+(?:\s?[:=])?/,
};
const TOKEN = new RegExp(Object.values(TOKENS).map(({ source }) => source).join("|"), "g");
/** The quotes of a string of several lines, or a Markdown fence. */
const LONG_STRING = /"""|'''|^\s*```|= ?`/;

/** What stands before such quotes, as in `maze = r"""`. */
const LONG_STRING_NAME = /^[\w :]*= ?r?(?="""|'''|`)/;
const LONG_QUOTES = /(?:"""|'''|```\w*|`)[\\;]?/g;
/** A bracket that opens a value, as in `maze = [` or `[5][7] {`; or a row alone in its quotes. */
const LITERAL_START = /(?:^|[=:(])\s*[[{(]|\]\s?\{|^\s*["'][^"']{3,}["'][\s,+;]*$/;
/** A semicolon after two numbers. */
const MATLAB_ROW_END = /(?<=\d[ ,] ?\d);/g;
/** A literal must start within so many lines, and so many characters of its line. */
const SAMPLE = { lines: 50, width: 3000 } as const;

/** The rows that were found: those that are lists of cells, and those that are strings. */
interface Unwrapped {
  readonly tables: Line[];
  readonly drawings: Line[];
}

/** A list whose closing bracket has not come yet. */
interface List {
  readonly name: string;
  readonly number: number;
  readonly cells: string[];
  readonly strings: Line[];
  /** Whether it holds rows. */
  isGrid: boolean;
}

/** Reads the mazes in a literal. */
export function readLiteral(lines: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  if (lines.some(({ text }) => LONG_STRING.test(text))) {
    const bare = lines.map(withoutLongQuotes);
    return readList(bare, options) ?? readTable(bare, options) ?? readCharacters(bare, options);
  }
  return readList(lines, options);
}

function readList(lines: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  const opensLiteral = ({ text }: Line): boolean => LITERAL_START.test(text.slice(0, SAMPLE.width));
  if (!lines.slice(0, SAMPLE.lines).some(opensLiteral)) return undefined;
  checkTableSize(lines);
  const { tables, drawings } = unwrap(lines.map(withBracketedRows));
  return readTable(tables, options) ?? readCharacters(drawings, options);
}

/** The line without the quotes of a string of several lines, nor the name before them. */
function withoutLongQuotes(line: Line): Line {
  const text = line.text.replace(LONG_STRING_NAME, "").replace(LONG_QUOTES, "");
  return { ...line, text: text.trimEnd() };
}

/** MATLAB ends a row with a semicolon: `[1 0; 0 1]` becomes `[1 0][0 1]`. */
function withBracketedRows(line: Line): Line {
  if (!line.text.includes(";")) return line;
  return { ...line, text: line.text.replace(MATLAB_ROW_END, "][") };
}

function newList(name: string, number: number): List {
  return { name, number, cells: [], strings: [], isGrid: false };
}

/** Goes through the tokens with a stack of the open lists. The text itself is the outermost. */
function unwrap(lines: readonly Line[]): Unwrapped {
  const found: Unwrapped = { tables: [], drawings: [] };
  const open = [newList("", 1)];
  let name = "";
  for (const { text, number, cut = "" } of lines) {
    // A line that holds only " " was taken for an empty one.
    for (const token of (text + cut).match(TOKEN) ?? []) {
      if (token.startsWith("//") || token.startsWith("# ")) continue;
      if ("[{(".includes(token)) {
        open.push(newList(name, number));
      } else if ("]})".includes(token)) {
        if (open.length > 1) closeList(open, found, number);
      } else if (name === "" && !isName(token)) {
        // A name, and a lone value that follows it, are no part of a row.
        addEntry(open.at(-1)!, token, number);
      }
      name = isName(token) ? token.replace(/\W/g, "") : "";
    }
  }
  while (open.length > 0) closeList(open, found, lines.at(-1)!.number);
  return found;
}

/** A string of several characters may be a whole row. Anything else is a cell. */
function addEntry({ cells, strings }: List, token: string, number: number): void {
  const isQuoted = token[0] === '"' || token[0] === "'";
  const value = isQuoted ? token.slice(1, -1).replace(/\\n$/, "") : token;
  if (isQuoted && value.length > 1) strings.push({ text: value.trimEnd(), number });
  else cells.push(value);
}

/**
 * Closes the innermost list at line `number`. A list of strings is a drawing, a list of rows ends
 * a table, a named pair is a header, and any other list of cells is a row of its parent.
 */
function closeList(open: List[], { tables, drawings }: Unwrapped, number: number): void {
  const { name, cells, strings, isGrid, number: first } = open.pop()!;
  const parent = open.at(-1);
  const emptyLine = { text: "", number };
  if (strings.length > 1 && (!parent || strings.length > cells.length)) {
    for (const row of strings) drawings.push(row);
    drawings.push(emptyLine);
  } else if (strings.length === 1 && cells.length === 0) {
    // A row may be wrapped alone, as in `list("#S#")`.
    parent?.strings.push(strings[0]);
  }
  if (isGrid) {
    tables.push(emptyLine);
  } else if (parent && name !== "" && cells.length === 2) {
    // `"start": [0, 1]` becomes the header `start 0 1`.
    const header = { text: `${name} ${cells.map(plainCell).join(" ")}`, number: first };
    tables.push(header);
    drawings.push(header);
  } else if (parent && cells.length > 1) {
    const row = [...cells, ...strings.map(({ text }) => text)];
    tables.push({ text: row.join(","), number: first });
    parent.isGrid = true;
  }
}

function isName(token: string): boolean {
  return token.endsWith(":") || token.endsWith("=");
}
