/**
 * The numbers of the columns and of the rows, written along a maze. They are labels, never cells.
 *
 * @module
 */
import { quote } from "../../errors.ts";
import { say } from "../../language.ts";
import { strayRow } from "../left_out.ts";
import { BOX_RANGE, type Line, runsOf } from "../text.ts";
import { isMazeRow, rowsIn } from "./rows.ts";

/** What was left out, and the number of a row that it stood beside. */
export interface RulerNote {
  readonly beside: number;
  readonly text: string;
}

/** Lines without their labels. */
export interface Unruled {
  readonly lines: readonly Line[];
  readonly notes: readonly RulerNote[];
}

/** The number that opens a row: `12`, `12:`, `12)` or `12. `. */
const ROW_NUMBER = /^\s*(\d{1,4})(?!\d)(?:[:)]|\.(?= ))?/;
/** Digits that start as `012`, `123` or `0 1 2`. */
const COLUMN_UNITS = /^\s*(?:0 *1 *2|1 *2 *3)[\d ]*$/;
/** The line above them in a wide maze: `0000000000111`. */
const COLUMN_TENS = /^[ 0]{9,}1[\d ]*$/;
/** A character that draws no frame. */
const NOT_FRAME = new RegExp(`[^-+=|\\s${BOX_RANGE}]`);
/** Spaces between two signs. */
const GAP = /\S +\S/;
const ONLY_DIGITS = /^[\d\s]*$/;
const SPACED_DIGITS = /\d \d/;
/** A row of a maze in digits has no more different characters than 0, 1 and its two ends. */
const MOST_CELL_DIGITS = 4;

/** The lines without the numbers of their columns and rows. */
export function withoutRulers(lines: readonly Line[]): Unruled {
  const parts = runsOf(lines).map((paragraph) => {
    const rows = withoutRowNumbers(paragraph);
    const columns = withoutColumnNumbers(rows.lines);
    return { lines: columns.lines, notes: [...columns.notes, ...rows.notes] };
  });
  const notes = parts.flatMap((part) => part.notes);
  if (notes.length === 0) return { lines, notes };
  const kept = [...parts.flatMap((part) => part.lines), ...lines.filter(({ text }) => text === "")];
  return { lines: kept.sort((a, b) => a.number - b.number), notes };
}

/** Whether numbers count up from 0 or 1. They may wrap at 10. */
function countsUp(numbers: readonly number[]): boolean {
  const [first] = numbers;
  return first <= 1 && numbers.every((n, i) => n === first + i || n === (first + i) % 10);
}

/** Whether a line is `0123…` or `0 1 2 3…`. */
function isRuler({ text }: Line): boolean {
  if (!COLUMN_UNITS.test(text)) return false;
  const ink = text.trim();
  const numbers = ink.includes(" ") ? ink.split(/ +/) : [...ink];
  return countsUp(numbers.map(Number));
}

/** Whether `line` gives the tens of the columns whose units are in `ruler`. */
function givesTens({ text }: Line, ruler: Line): boolean {
  const indent = ruler.text.search(/\S/);
  const first = Number(ruler.text[indent]);
  const tensAt = (col: number): number => Math.floor((col - indent + first) / 10) % 10;
  return COLUMN_TENS.test(text) &&
    [...text].every((digit, col) => digit === " " || Number(digit) === tensAt(col));
}

function withoutColumnNumbers(paragraph: readonly Line[]): Unruled {
  const unchanged = { lines: paragraph, notes: [] };
  const rulers = paragraph.flatMap((line, i) => {
    if (!isRuler(line)) return [];
    const tens = paragraph[i - 1];
    return tens && givesTens(tens, line) ? [tens, line] : [line];
  });
  if (rulers.length === 0) return unchanged;
  const labels = new Set(rulers);
  const lines = paragraph.filter((line) => !labels.has(line));
  const rows = lines.length > 1 ? rowsIn(lines) : [];
  // Between plain rules, 012345678 is a board.
  const hasFloor = rows.some(({ text }) => NOT_FRAME.test(text) ? isVaried(text) : GAP.test(text));
  // Among rows of digits, 0123 may be a row with its two ends. No cell is a 4.
  const mayBeRow = rulers.every(({ text }) => !text.includes("4")) && rows.every(hasOnlyDigits);
  const hasTiles = lines.some((line) =>
    hasOnlyDigits(line) && new Set(line.text).size > MOST_CELL_DIGITS
  );
  if (rows.length < 2 || !hasFloor || mayBeRow || hasTiles) return unchanged;
  const notes = rulers.map(({ text, number }) => ({
    beside: rows[0].number,
    text: say(
      `line ${number}, ${quote(text.trim())}, is taken as the numbers of the columns`,
      `la ligne ${number}, ${quote(text.trim())}, est prise pour les numéros des colonnes`,
    ),
  }));
  return { lines, notes };
}

function hasOnlyDigits({ text }: Line): boolean {
  return ONLY_DIGITS.test(text);
}

function isVaried(text: string): boolean {
  return new Set(text.trim()).size > 1;
}

function withoutRowNumbers(paragraph: readonly Line[]): Unruled {
  const unchanged = { lines: paragraph, notes: [] };
  const run = numberedRows(paragraph);
  if (!run) return unchanged;
  const rows = afterNumbers(run);
  const written = rows.filter(({ text }) => text !== "");
  // In a table of digits, or beside other rows, a first column of 0 and 1 is made of cells.
  const isJustTwoRows = run.length === 2;
  const digits = isJustTwoRows ? /\d/ : SPACED_DIGITS;
  const hasDigits = written.some(({ text }) => digits.test(text));
  const hasOtherRows = isJustTwoRows &&
    paragraph.some((line) => !run.includes(line) && isMazeRow(line));
  if (written.length < 2 || hasDigits || hasOtherRows) return unchanged;
  if (rowsIn(written).length < written.length) return unchanged;
  for (const edge of [0, run.length - 1]) {
    if (rows[edge].text === "") throw strayRow(run[edge]);
  }

  const first = run[0].number;
  const last = run.at(-1)!.number;
  const text = say(
    `the numbers that begin lines ${first} to ${last} are taken as those of the rows`,
    `les nombres au début des lignes ${first} à ${last} sont pris pour leurs numéros`,
  );
  const bare = new Map(run.map((line, i) => [line, rows[i]]));
  const lines = paragraph.map((line) => bare.get(line) ?? line);
  return { lines, notes: [{ beside: first, text }] };
}

/** The first run of lines whose opening numbers count up. */
function numberedRows(paragraph: readonly Line[]): Line[] | undefined {
  const isNumbered = (line: Line): boolean => ROW_NUMBER.test(line.text) && !isRuler(line);
  for (const run of runsOf(paragraph, isNumbered)) {
    const numbers = run.map(({ text }) => Number(text.match(ROW_NUMBER)![1]));
    // A line that gives the size may stand before the first row.
    const start = numbers.findIndex((number) => number <= 1);
    if (start < 0) continue;
    const rows = run.slice(start);
    if (rows.length > 1 && countsUp(numbers.slice(start))) return rows;
  }
  return undefined;
}

/** What follows each number. Numbers are padded on the left, on the right, or not at all. */
function afterNumbers(run: readonly Line[]): Line[] {
  const ends = run.map(({ text }) => text.match(ROW_NUMBER)![0].length);
  const widest = ends.reduce((a, b) => Math.max(a, b));
  const hasGap = run.every(({ text }, i) => /\s/.test(text[ends[i]] ?? " "));
  const gap = hasGap ? 1 : 0;
  const isPadded = run.every(({ text }, i) => text.slice(ends[i], widest + gap).trim() === "");
  return run.map((line, i) => {
    const end = isPadded ? widest : ends[i];
    return { ...line, text: line.text.slice(end + gap) };
  });
}
