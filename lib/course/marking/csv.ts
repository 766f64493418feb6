/**
 * CSV, as spreadsheets read and save it. Excel goes by its language: a French one parts cells with
 * semicolons and writes decimals with a comma.
 *
 * @module
 */
import { printable } from "../../errors.ts";
import { say } from "../../language.ts";

/** A row, and the line on which it starts. */
export interface Row {
  readonly line: number;
  readonly cells: string[];
}

/** The rows of a file that have something in them. */
export interface Sheet {
  readonly rows: Row[];
  readonly separator: string;
}

/** Without it, Excel reads UTF-8 as Windows' old encoding. */
const BYTE_ORDER_MARK = "\ufeff";
/** In a tie the first wins, since a comma may be a decimal sign. */
const SEPARATORS = ["\t", ";", ","];
const LINE_BREAK = /\r\n|\n|\r/;
/** A text in quotes, in which a quote is written twice. */
const QUOTED = /"([^"]*(?:""[^"]*)*)"/g;
/** What may come before the cells: that mark, and the line that tells Excel the separator. */
const PREAMBLE = /^\ufeff?(sep=.)?/i;
/** What a spreadsheet would not keep as text. */
const NOT_TEXT: readonly RegExp[] = [
  /^\s*[=+\-@＝＋－＠]/, // a formula: =1+1
  /^0\d+$/, // a number that would lose its zeros: 007
  /^\d{12,}$/, // a number that would be rounded
  /^\d+([-/:.,eE]\d+)+$/, // a date, a time or a decimal: 1-2, 10:30, 1e5
];
/** A number of points, such as `2`, `2.5`, `2,5` or `.5`. */
const NUMBER = /^(\d{1,6}([.,]\d*)?|[.,]\d+)$/;

/** The separator that the most lines have. */
function separatorOf(text: string): string {
  const lines = text.replace(QUOTED, "").split(LINE_BREAK);
  const count = (sign: string): number => lines.filter((line) => line.includes(sign)).length;
  return SEPARATORS.toSorted((a, b) => count(b) - count(a))[0];
}

/** Cuts a text into cells. A cell in quotes may hold separators and line breaks. */
export function readCsv(text: string): Sheet {
  const body = text.replace(PREAMBLE, "");
  const separator = separatorOf(body);
  const cell = `(?: *${QUOTED.source} *|([^${separator}\r\n]*))`;
  const cellAndEnd = new RegExp(`${cell}(${separator}|${LINE_BREAK.source}|$)`, "g");
  const rows: Row[] = [{ line: 1, cells: [] }];
  let line = 1;
  for (const [whole, quoted, bare, end] of body.matchAll(cellAndEnd)) {
    rows.at(-1)!.cells.push(quoted?.replaceAll('""', '"') ?? bare);
    line += whole.split(LINE_BREAK).length - 1;
    if (end !== separator) rows.push({ line, cells: [] });
  }
  return { rows: rows.filter(({ cells }) => cells.join("").trim() !== ""), separator };
}

/** The number from 0 up that a cell holds, if it holds one. */
export function numberIn(cell = ""): number | undefined {
  return NUMBER.test(cell.trim()) ? Number(cell.replace(",", ".")) : undefined;
}

/** A user's text, as a cell that a spreadsheet keeps as text. */
export function textCell(text: string): string {
  const shown = printable(text);
  return NOT_TEXT.some((pattern) => pattern.test(shown)) ? `'${shown}` : shown;
}

function quotedIfNeeded(cell: string): string {
  return /[",;\t\r\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
}

/** The file of some rows; by default, for the Excel of the current language. */
export function csvOf(rows: readonly (readonly string[])[], separator = say(",", ";")): string {
  const written = (cell: string): string =>
    separator !== "," && NUMBER.test(cell) ? cell : quotedIfNeeded(cell);
  const lines = rows.map((cells) => `${cells.map(written).join(separator)}\r\n`);
  return BYTE_ORDER_MARK + lines.join("");
}
