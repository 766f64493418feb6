/**
 * From a text to the rows of a table of prices, whose cells are still text.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { titleNotes } from "../left_out.ts";
import { fromMarkdown, isRowOfNumbers, SEPARATOR, TWO_LETTERS } from "../mazes/table_cells.ts";
import {
  checkTableSize,
  hasText,
  leastOf,
  type Line,
  runsOf,
  SAMPLE_LENGTH,
  trimTo,
} from "../text.ts";

/** A row: its cells, or a text that has one character for each. */
export interface PriceRow {
  readonly number: number;
  readonly cells: string | readonly string[];
}

/** A table, and what was left out to get it. */
export interface PriceTable {
  readonly rows: readonly PriceRow[];
  readonly notes: readonly string[];
}

/** A list with no list in it, and the name that it may be given. */
const INNERMOST_LIST = /([:=]\s*)?[[{]([^[\]{}]*)[\]}]/g;
/** A bracket before a number, a string, another bracket, or the end of its line. */
const LIST_START = /[[{]\s*($|[\d"'[{#.-])/;
const THREE_BRACKETS = /\[\s*\[\s*\[/;
/** A whole row in quotes, such as `"0#9"`. */
const QUOTED_ROW = /"[^"]{2,}"|'[^']{2,}'/g;
/** One side or two: `3`, `2 3` or `2x3`. */
const SIZE = /^\s*(\d+)(?:[\s,;x×]+(\d+))?[\s,;]*$/;
/** `# words` or `// words`. */
const COMMENT = /^\s*(#|\/\/) ?\p{L}{2}/u;
/** The start of a price or a wall, or of a row of digits whose first is mistyped. */
const CELL_START = /^[\d#.-]|^\w\d{3}/;
/** What a row of digits lacks: a space, a separator or a decimal point. */
const NOT_IN_DIGITS = /[\s,;.]/;
const OUTER_QUOTES = /^"|"$/g;
const QUOTED_CELL = /"([^"]*)"/g;
/** From `//` to the end of the line. */
const CODE_COMMENT = /\/\/.*/;
/** Stands for a comma within quotes while a line is cut. No text has it. */
const QUOTED_COMMA = "\0";
/** The line that opens or closes a block of code in Markdown. */
const FENCE = /^\s*```/;
/** What programs write for a missing number. A line that has one is a faulty row, not a title. */
const NO_NUMBER = /\b(nan|inf|infinity|null|none|n\/a)\b/i;

/** The tables of a text. Empty lines part them, unless the text is double spaced. */
export function priceTables(all: readonly Line[]): PriceTable[] {
  const isLiteral = all.some(({ text }) => LIST_START.test(text));
  const unwrapped = isLiteral ? listsOf(all) : withoutSlashes(fromMarkdown(all));
  const lines = unwrapped.filter((line) => !isEmptySpreadsheetRow(line) && !FENCE.test(line.text));
  const body = trimTo(lines, (line) => line.text !== "" && !isTitle(line));
  const kept = new Set(body);
  const notes = titleNotes(lines.filter((line) => line.text !== "" && !kept.has(line)));
  const blocks = runsOf(body);
  const isParted = blocks.length > 1 && blocks.every(({ length }) => length > 1);
  const tables = isParted ? blocks : [blocks.flat()];
  return tables.filter(({ length }) => length > 0).map((table) => tableOf(table, notes));
}

function isEmptySpreadsheetRow({ text, cut = "" }: Line): boolean {
  return text === "" && SEPARATOR.test(cut);
}

/** Whether a line is words, or the names of the columns, rather than a row with a mistake in it. */
function isTitle({ text }: Line): boolean {
  if (!TWO_LETTERS.test(text.slice(0, SAMPLE_LENGTH)) || NO_NUMBER.test(text)) return false;
  if (COMMENT.test(text)) return !isRowOfNumbers(text);
  const words = text.split(/[\s,;"]+/).filter((word) => word !== "");
  const numbers = words.filter((word) => CELL_START.test(word));
  return !numbers.includes(words[0]) && 2 * numbers.length <= words.length;
}

/** A table typed on one line has slashes between its rows. */
function withoutSlashes(lines: readonly Line[]): readonly Line[] {
  const written = lines.filter(hasText);
  if (written.length !== 1) return lines;
  return written[0].text.split("/").map((text) => ({ ...written[0], text }));
}

/** The rows of JSON, or of a program's nested arrays, as lines. */
function listsOf(lines: readonly Line[]): Line[] {
  checkTableSize(lines);
  const text = lines.map((line) => line.text.replace(CODE_COMMENT, "")).join("\n");
  if (THREE_BRACKETS.test(text)) {
    throw new InputError(
      say(
        "these arrays are nested too deep: prices are a list of rows",
        "ces tableaux sont trop imbriqués : les prix sont une liste de lignes",
      ),
    );
  }
  const lists = [...text.matchAll(INNERMOST_LIST)];
  const rows: Line[] = [];
  let number = 1;
  let counted = 0;
  for (const list of lists) {
    const [, naming, content] = list;
    const lineBreaks = text.slice(counted, list.index).split("\n").length - 1;
    number += lineBreaks;
    counted = list.index;
    if (naming && lists.length > 1) throw namedList(number);
    const strings = lists.length === 1 ? content.match(QUOTED_ROW) : null;
    for (const row of strings ?? content.split(";")) {
      const cells = row.replace(/["']/g, "").trim().split(/\s*,\s*|\s+/);
      // The comma at its end keeps a row of one number from being taken for digits.
      const end = strings ? "" : ",";
      rows.push({ number, text: cells.join(",") + end });
    }
  }
  return rows;
}

function namedList(line: number): InputError {
  return new InputError(
    say(
      "this list has a name, so it is no row: give the rows of prices alone",
      "cette liste porte un nom, ce n’est donc pas une ligne : ne donnez que les lignes de prix",
    ),
    line,
  );
}

function tableOf(lines: readonly Line[], titles: readonly string[]): PriceTable {
  const rows = rowsUnderSize(lines);
  if (!rows) return withoutLabels({ rows: rowsOf(lines), notes: titles });
  const { number } = lines[0];
  const note = say(
    `line ${number} is taken as the size`,
    `la ligne ${number} est prise pour la taille`,
  );
  return { rows, notes: [...titles, note] };
}

/** The rows under the first line, if that gives their size and could not be a row itself. */
function rowsUnderSize([first, ...rest]: readonly Line[]): PriceRow[] | undefined {
  const size = first.text.match(SIZE);
  if (!size || rest.length < 2) return undefined;
  const rows = rowsOf(rest);
  const one = Number(size[1]);
  const other = Number(size[2] ?? size[1]);
  const height = rows.length;
  const width = rows[0].cells.length;
  const fits = (one === height && other === width) || (one === width && other === height);
  const [firstAsRow] = rowsOf([first, rest[0]]);
  return fits && firstAsRow.cells.length !== width ? rows : undefined;
}

/** Rows of one digit a cell, if most lines are such; else rows that are cut at their separator. */
function rowsOf(lines: readonly Line[]): PriceRow[] {
  const digitRows = lines.filter(({ text }) => !NOT_IN_DIGITS.test(text.trim()));
  if (digitRows.length > lines.length / 2) {
    return lines.map(({ number, text }) => ({
      number,
      cells: text.trim().replace(OUTER_QUOTES, ""),
    }));
  }
  checkTableSize(lines);
  // A comma comes last: beside another separator, it is a decimal comma.
  const separator = [";", "\t", ","].find((one) =>
    lines.some(({ text }) => text.trim().includes(one))
  );
  const rows = lines.map(({ number, text }) => ({ number, cells: cut(text, separator) }));
  const margin = leastOf(rows.map(({ cells }) => cells.findIndex((cell) => cell !== "")));
  return margin > 0 ? rows.map((row) => ({ ...row, cells: row.cells.slice(margin) })) : rows;
}

/** The cells of a line, without quotes, and without the empty ones at its end. */
function cut(text: string, separator: string | undefined): string[] {
  const bare = text.replace(QUOTED_CELL, (_, cell) => cell.replaceAll(",", QUOTED_COMMA));
  const parts = separator ? bare.split(separator) : bare.trim().split(/\s+/);
  const cells = parts.map((cell) => cell.trim().replaceAll(QUOTED_COMMA, ","));
  while (cells.at(-1) === "") cells.pop();
  return cells;
}

/** Only an empty corner tells labels from prices: 1, 2, 3 is as good a row as any. */
function withoutLabels(table: PriceTable): PriceTable {
  const [head, ...body] = table.rows;
  const countsUp = (labels: readonly string[]): boolean =>
    labels.length > 1 && labels.every((label, i) => label === `${Number(labels[0]) + i}`);
  if (typeof head.cells === "string" || head.cells[0] !== "") return table;
  if (!countsUp(head.cells.slice(1)) || !countsUp(body.map(({ cells }) => cells[0]))) return table;
  const note = say(
    "the first row and the first column are taken as labels",
    "la première ligne et la première colonne sont prises pour des numéros",
  );
  const rows = body.map((row) => ({ ...row, cells: row.cells.slice(1) }));
  return { rows, notes: [...table.notes, note] };
}
