/**
 * From the lines of a table to its cells, without the labels of its rows and columns.
 *
 * @module
 */
import { say } from "../../language.ts";
import { type Line, SAMPLE_LENGTH } from "../text.ts";

/** A line of a table, cut into cells. */
export interface Row extends Line {
  readonly cells: string[];
}

/** What parts the cells of a spreadsheet. */
export const SEPARATOR = /[,;\t]/;

/** A row of a spreadsheet whose only cell with a value is the last. */
const TABS_THEN_CELL = /^\t+\S$/;
/** `1.` or `1.0`. */
const WHOLE_DECIMAL = /^(-?\d+)\.0*$/;
/** The line under the heading of a Markdown table: `|---|:-:|`. */
const MARKDOWN_RULE = /^[\s|:-]+$/;
/** `# words`, `// words`, or a word and then a space. */
const REMARK = /^\s*(#|\/\/) ?\p{L}{2}|^\W*\p{L}{3,}\W* /u;
/** `# words`, as opposed to a spreadsheet's `#DIV/0!`. */
const COMMENT = /^\s*(# |\/\/)/;
const NUMBER = /^[\s"]*-?[\d.]+[\s"]*$/;

/** A row of a Markdown table with nothing in its cells. */
const EMPTY_MARKDOWN_ROW = /^[\s|]+$/;
/** Fewer labels than these may count up by chance: along the top, and down the side. */
const FEWEST_COLUMN_LABELS = 3;
const FEWEST_ROW_LABELS = 4;
/** An empty corner in the heading shows that the rows have labels, so fewer will do. */
const FEWEST_ROW_LABELS_UNDER_CORNER = 2;

/** Two letters anywhere in a text, which make it a word rather than a cell. */
export const TWO_LETTERS = /\p{L}.*\p{L}/u;

/** The cells of a line, parted by separators or else by spaces. */
export function cellsOf(text: string): string[] {
  const bare = text.replace(/["']/g, "");
  const isSeparated = SEPARATOR.test(bare.trim()) || TABS_THEN_CELL.test(bare);
  const cells = isSeparated ? bare.split(SEPARATOR) : bare.trim().split(/\s+/);
  return cells.map((cell) => cell.length < 2 ? cell.trim() : plainCell(cell.trim()));
}

/** A cell as a program may write it, `True` or `1.0`, as a plain digit. */
export function plainCell(cell: string): string {
  if (/^true$/i.test(cell)) return "1";
  if (/^false$/i.test(cell)) return "0";
  return cell.replace(WHOLE_DECIMAL, "$1");
}

/** The lines, with a Markdown table written as CSV. It has one rule, which is no row. */
export function fromMarkdown(lines: readonly Line[]): readonly Line[] {
  const isRow = ({ text }: Line): boolean => text.trimStart().startsWith("|") && text.endsWith("|");
  const isRule = ({ text }: Line): boolean => text.includes("--") && MARKDOWN_RULE.test(text);
  const rows = lines.filter(isRow);
  const widths = new Set(rows.map(({ text }) => text.split("|").length));
  const rules = rows.filter(isRule);
  if (rules.length !== 1 || widths.size !== 1 || rows.indexOf(rules[0]) > 1) return lines;
  const hasEmptyHeading = rows[0] !== rules[0] && EMPTY_MARKDOWN_ROW.test(rows[0].text);
  const dropped = hasEmptyHeading ? [rows[0], rules[0]] : rules;
  return lines.filter((line) => !dropped.includes(line)).map((line) => {
    if (!isRow(line)) return line;
    const cells = line.text.split("|").slice(1, -1);
    return { ...line, text: cells.map((cell) => cell.trim()).join(",") };
  });
}

/** The cells that have something in them. */
export function filled({ cells }: Row): string[] {
  return cells.filter((cell) => cell !== "");
}

/** Whether most cells of a line are numbers. It is then a row, even if its first cell is words. */
export function isRowOfNumbers(text: string): boolean {
  if (COMMENT.test(text)) return false;
  const cells = text.slice(0, SAMPLE_LENGTH).split(SEPARATOR).filter((cell) => cell.trim() !== "");
  return cells.filter((cell) => NUMBER.test(cell)).length > cells.length / 2;
}

/** Whether a line is mostly words. */
export function isTitle(row: Row): boolean {
  const cells = filled(row);
  const words = cells.filter((cell) => cell.length > 1 && TWO_LETTERS.test(cell)).length;
  const isRemark = REMARK.test(row.text) && !isRowOfNumbers(row.text);
  return isRemark || (words > 0 && 2 * words >= cells.length);
}

/** A table without the row and the column that number the others, as pandas writes them. */
export function withoutLabels(table: readonly Row[]): { rows: Row[]; notes: string[] } {
  let rows = [...table];
  const notes: string[] = [];
  const [head, ...body] = rows;
  const hasHeading = body.length > 0 && isSeries(filled(head), FEWEST_COLUMN_LABELS) &&
    !mayHoldStart(head, body);
  if (hasHeading) {
    rows = body;
    notes.push(
      say(
        `line ${head.number} is taken as the names of the columns`,
        `la ligne ${head.number} est prise pour les noms des colonnes`,
      ),
    );
  }
  const hasCorner = hasHeading && filled(head).length < body[0].cells.length;
  const index = rows.map(({ cells }) => cells[0] ?? "");
  if (isSeries(index, hasCorner ? FEWEST_ROW_LABELS_UNDER_CORNER : FEWEST_ROW_LABELS)) {
    rows = rows.map((row) => ({ ...row, cells: row.cells.slice(1) }));
    notes.push(
      say(
        "the first column is taken as the numbers of the rows",
        "la première colonne est prise pour les numéros des lignes",
      ),
    );
  }
  return { rows, notes };
}

/** In a maze three cells wide, 0,1,2 may be a row whose 2 is the start, if a 3 is the goal. */
function mayHoldStart(head: Row, body: readonly Row[]): boolean {
  const cells = filled(head);
  if (cells.length !== 3 || !/^[012]+$/.test(cells.join(""))) return false;
  const bodyHas = (cell: string): boolean => body.some((row) => row.cells.slice(1).includes(cell));
  return !bodyHas("2") && bodyHas("3");
}

/** Whether `labels` go 0, 1, 2 or 1, 2, 3 or A, B, C, and there are at least `least` of them. */
function isSeries(labels: readonly string[], least: number): boolean {
  const series = [
    (i: number): string => `${i}`,
    (i: number): string => `${i + 1}`,
    (i: number): string => String.fromCharCode("A".charCodeAt(0) + i),
  ];
  return labels.length >= least &&
    series.some((labelAt) => labels.every((label, i) => label === labelAt(i)));
}
