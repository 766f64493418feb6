/**
 * Whether a text is the table of a maze, rather than boards or words, and which lines are its rows.
 *
 * @module
 */
import { groupBy } from "../../group_by.ts";
import { usualLength } from "../../taquin/board.ts";
import { dedent, hasText, type Line, trimTo } from "../text.ts";
import { cellsOf, filled, isTitle, type Row, SEPARATOR } from "./table_cells.ts";

/** A table is judged by so many of its first lines, and of their first characters. */
const SAMPLE_LINES = 50;
const SAMPLE_WIDTH = 400;
const LAST_CELL = /[\s,;][^\s,;]{0,20}$/;

/** A slash between two rows, as in `1,0/0,1`. */
const ROW_BREAK = /(?<=\w ?)\/(?= ?-?\w)/;
/** A row with nothing between its cells: `1S01`. */
const RUN_OF_CELLS = /^[01SEFG]+$/;
/** One character, or a number such as -1 or 255. */
const SHORT_CELL = /^(?:-?[1-9]\d{0,2}|\w)$/;
/** Among spaces, 1 may be a wall in a grid of characters. Another number shows a table. */
const NUMBER_BUT_ONE = /^(?:[02-9]|-\d+)$/;
/** What a rule such as `=====` does not have. */
const NOT_RULE = /[^\s=~_*-]|[,;\t]/;
/** What a header looks like, such as `5 7` or `5x7`: of any length, and alone in its paragraph. */
const ONLY_NUMBERS = /^[\d\s,;x×"]+$/;
const SHORT_NUMBERS = /^[\d\s,;x]{1,12}$/;
/** `0 1 2…`, which labels the columns. */
const COLUMN_NUMBERS = /^\s*0\s+1\s+2\b/;
const NUMBER_OVER_ONE = /[2-9]|\d\d/;

/** The most characters in a usual cell, such as `255`. */
const LONGEST_CELL = 3;
/** A maze has at most this share of longer cells. */
const LONG_CELL_SHARE = 1 / 4;
/** In a maze, at least one row in so many has some cell twice. */
const ROWS_PER_REPEAT = 3;
/** A wall, a floor, two ends and an item. */
const MOST_KINDS_OF_CELL = 5;
/** In a maze, the different cells are fewer than this share of all the cells. */
const DIFFERENT_SHARE = 0.7;
/** How many numbers a header has: one side, two, two ends, or the sides and the ends. */
const HEADER_COUNTS = [1, 2, 4, 6];

/** The lines, cut into cells. A whole table may stand on one line, with slashes. */
export function cutIntoCells(lines: readonly Line[]): Row[] {
  return dedent(lines).flatMap((line) => {
    const texts = line.text.includes("/") ? line.text.split(ROW_BREAK) : [line.text];
    const isRun = (text: string): boolean => texts.length > 1 && RUN_OF_CELLS.test(text);
    return texts.map((text) => ({ ...line, text, cells: isRun(text) ? [...text] : cellsOf(text) }));
  });
}

/** The start of a text, from its first line that is not empty, with no cell cut in two. */
export function sampleOf(lines: readonly Line[]): Line[] {
  const first = Math.max(lines.findIndex(hasText), 0);
  return lines.slice(first, first + SAMPLE_LINES).map((line) => {
    if (line.text.length <= SAMPLE_WIDTH) return line;
    return { ...line, text: line.text.slice(0, SAMPLE_WIDTH).replace(LAST_CELL, "") };
  });
}

/** Whether the start of a text is a table in which, unlike on a board, the same cells come again. */
export function showsMaze(lines: readonly Line[]): boolean {
  const all = cutIntoCells(sampleOf(lines)).filter((row) => hasText(row) && !isTitle(row));
  const width = usualLength(all.map(({ cells }) => cells));
  if (width < 2) return false;
  const separated = all.filter(({ text }) => SEPARATOR.test(text.trim()));
  if (separated.length >= all.length / 2) return hasCellsOfMaze(separated);

  const spaced = all.filter(({ cells }) =>
    cells.length === width && cells.every((cell) => SHORT_CELL.test(cell))
  );
  if (spaced.length < all.length / 2) return false;
  // Spaces part cells only among digits: elsewhere they are floor.
  if (hasSeveralNumbers(spaced)) return hasCellsOfMaze(spaced);
  const cells = spaced.flatMap(filled);
  return cells.includes("S") && cells.includes("0") && spaced.length === all.length;
}

function hasSeveralNumbers(rows: readonly Row[]): boolean {
  // The first line may be a size.
  const body = rows.length > 2 ? rows.slice(1) : rows;
  const numbers = new Set(body.flatMap(filled).filter((cell) => /\d/.test(cell)));
  return numbers.size > 1 && rows.flatMap(filled).some((cell) => NUMBER_BUT_ONE.test(cell));
}

/** Whether the cells are short, and are either a maze's usual signs or a few values that repeat. */
function hasCellsOfMaze(rows: readonly Row[]): boolean {
  const cells = rows.flatMap(filled);
  const long = cells.filter(({ length }) => length > LONGEST_CELL);
  if (long.length > LONG_CELL_SHARE * cells.length) return false;
  const counts = countsOf(cells);
  const areBits = rows.length > 1 && cells.every((cell) => cell === "0" || cell === "1");
  if (areBits || cells.includes("#")) return true;
  if (cells.includes("S") && counts.length <= MOST_KINDS_OF_CELL) return true;
  if (rows.some(listsTiles)) return false;

  const repeating = rows.filter((row) => new Set(filled(row)).size < filled(row).length);
  const manyRowsRepeat = ROWS_PER_REPEAT * repeating.length >= rows.length;
  return counts[0] > 2 && manyRowsRepeat && counts.length < DIFFERENT_SHARE * cells.length;
}

/** Whether a row is a whole board, after its index if it has one. */
function listsTiles(row: Row): boolean {
  const tiles = filled(row).slice(1);
  const side = Math.sqrt(tiles.length);
  if (!Number.isInteger(side) || side < 2) return false;
  return new Set(tiles).size === tiles.length && tiles.every((tile) => Number(tile) < tiles.length);
}

/** How often each value comes, the commonest first. */
export function countsOf(cells: readonly string[]): number[] {
  const groups = groupBy(cells, (cell) => cell);
  return [...groups.values()].map(({ length }) => length).sort((a, b) => b - a);
}

/** A paragraph without its titles, and without the short lines of numbers that are headers. */
export function rowsIn(paragraph: readonly Row[]): Row[] {
  const rows = trimTo(paragraph, (row) => !isTitle(row) && NOT_RULE.test(row.text));
  const body = withoutHeaders(rows);
  return body.length === 1 && isLoneHeader(body[0]) ? [] : body;
}

function withoutHeaders(rows: Row[]): Row[] {
  const width = usualLength(rows.map(({ cells }) => cells));
  const mayBeHeader = (row: Row): boolean => {
    const count = filled(row).length;
    if (count === width || !HEADER_COUNTS.includes(count) || row.cells[0] === "") return false;
    return ONLY_NUMBERS.test(row.text) && !COLUMN_NUMBERS.test(row.text);
  };
  // A line of nothing but 0 and 1 is a row that is too short, unless it follows a size.
  const hasSize = rows.length > 0 && mayBeHeader(rows[0]) && NUMBER_OVER_ONE.test(rows[0].text);
  if (!hasSize) return rows;
  const isEnd = (row: Row): boolean => row.cells.length === 2 && width > 2 && mayBeHeader(row);
  const first = rows.findIndex((row) => !mayBeHeader(row));
  const last = rows.findLastIndex((row) => !isEnd(row));
  return rows.slice(Math.max(first, 0), last + 1);
}

function isLoneHeader({ text, cells }: Row): boolean {
  return cells.length <= 2 && SHORT_NUMBERS.test(text) && NUMBER_OVER_ONE.test(text);
}
