/**
 * Mazes pasted from a program: JSON, a literal of some language, NumPy's printing, quoted rows.
 * They are unwrapped into plain lines, a row a line, with an empty line between two grids.
 *
 * @module
 */
import { readCharacters } from "./characters.ts";
import type { Puzzle, ReadOptions } from "../puzzle.ts";
import { readTable } from "./table.ts";
import { checkTableSize, type Line } from "../text.ts";

/** A string, a comment, a bracket, or a bare word with the `:` or `=` that makes it a name. */
const TOKEN =
  /"[^"]*"(?:\s?:)?|'[^']*'(?:\s?:)?|\/\/.*|# .*|[[\]{}()]|[^\s,;"'[\]{}():=]+(?:\s?[:=])?/g;
/** The quotes of a string of several lines, or a Markdown fence. */
const LONG_STRING = /"""|'''|^\s*```|= ?`/;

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
  const opensLiteral = ({ text }: Line): boolean =>
    /(?:^|[=:(])\s*[[{(]|\]\s?\{|^\s*["'][^"']{3,}["'][\s,+;]*$/.test(text.slice(0, 3000));
  if (!lines.slice(0, 50).some(opensLiteral)) return undefined;
  checkTableSize(lines);
  const { tables, drawings } = unwrap(lines.map(withBracketedRows));
  return readTable(tables, options) ?? readCharacters(drawings, options);
}

/** The line without the quotes of a string of several lines, nor the name before them. */
function withoutLongQuotes(line: Line): Line {
  const text = line.text.replace(/^[\w :]*= ?r?(?="""|'''|`)/, "");
  return { ...line, text: text.replace(/(?:"""|'''|```\w*|`)[\\;]?/g, "").trimEnd() };
}

/** MATLAB ends a row with a semicolon: `[1 0; 0 1]` becomes `[1 0][0 1]`. */
function withBracketedRows(line: Line): Line {
  if (!line.text.includes(";")) return line;
  return { ...line, text: line.text.replace(/(?<=\d[ ,] ?\d);/g, "][") };
}

/** The rows that are lists of cells, and those that are strings. */
function unwrap(lines: readonly Line[]): { tables: Line[]; drawings: Line[] } {
  const tables: Line[] = [];
  const drawings: Line[] = [];
  const newList = (name: string, number: number): List => {
    return { name, number, cells: [], strings: [], isGrid: false };
  };
  const open = [newList("", 1)];
  const close = (number: number): void => {
    const { name, cells, strings, isGrid, number: first } = open.pop()!;
    const parent = open.at(-1);
    if (strings.length > 1 && (!parent || strings.length > cells.length)) {
      for (const row of strings) drawings.push(row);
      drawings.push({ text: "", number });
    } else if (strings.length === 1 && cells.length === 0) {
      parent?.strings.push(strings[0]);
    }
    if (isGrid) {
      tables.push({ text: "", number });
    } else if (parent && name !== "" && cells.length === 2) {
      const end = { text: `${name} ${cells.join(" ")}`, number: first };
      tables.push(end);
      drawings.push(end);
    } else if (parent && cells.length > 1) {
      const row = [...cells, ...strings.map(({ text }) => text)];
      tables.push({ text: row.join(","), number: first });
      parent.isGrid = true;
    }
  };

  let name = "";
  for (const { text, number, cut = "" } of lines) {
    // A line that holds only " " was taken for an empty one.
    for (const token of (text + cut).match(TOKEN) ?? []) {
      const list = open.at(-1)!;
      const isQuoted = token[0] === '"' || token[0] === "'";
      const value = isQuoted ? token.slice(1, -1).replace(/\\n$/, "") : token;
      if (token.startsWith("//") || token.startsWith("# ")) continue;
      // A name, and a lone value that follows it, are no part of a row.
      const isEntry = name === "" && !isName(token);
      if ("[{(".includes(token)) {
        open.push(newList(name, number));
      } else if ("]})".includes(token)) {
        if (open.length > 1) close(number);
      } else if (isEntry && isQuoted && value.length > 1) {
        list.strings.push({ text: value.trimEnd(), number });
      } else if (isEntry) {
        list.cells.push(value);
      }
      name = isName(token) ? token.replace(/\W/g, "") : "";
    }
  }
  while (open.length > 0) close(lines.at(-1)!.number);
  return { tables, drawings };
}

function isName(token: string): boolean {
  return token.endsWith(":") || token.endsWith("=");
}
