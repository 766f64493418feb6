/**
 * From the lines of one board to its rows of tiles: brackets, separators, runs of digits, blanks.
 *
 * @module
 */
import { InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import { usualLength } from "../../taquin/board.ts";
import { dedent, leastOf, type Line, SAMPLE_LENGTH } from "../text.ts";

/** A row of tiles as they were written. An empty cell is an empty word. */
export interface Row extends Line {
  readonly words: string[];
}

/** The ways to write the blank: nothing, `0`, `_`, `x`, `None`… */
const BLANK = /^(?:|0+|[_.]+|[x*·-]|none|null|nil|nan)$/i;
/** `12`, or `12.0` as a spreadsheet may write it. */
const NUMBER = /^\d{1,9}(?:\.0+)?$/;
const HEX_LETTER = /^[a-f]$/i;
/** Tiles of one character each, with nothing between them: `046`, `9ab_` or `decb`. */
const RUN = /^(?:(?=.*\d)[\da-f_.x]+|[a-f]{4})$/i;
/** What parts the cells of a spreadsheet, or of a drawn box. */
const DELIMITER = /[,;\t|│┃║]/;
/** The end of a row whose last cell is empty: `4,5,` or `"4","5",""`. */
const ENDS_WITH_SEPARATOR = /[,;|│][\s"']*$/;
/** Up to two characters with no space, such as `_` or `__`. */
const SHORT_SIGN = /^\S{0,2}$/;
/** Spaces, or a dash between two tiles as in `4-1-3`. */
const TILE_GAP = / +|(?<=[\w.])-(?=[\w.])/;
const WORD = /[\p{L}\d_.]+/gu;
const COMMENT = /^\s*(#|\/\/)/;
const OPENS_WITH_LETTERS = /^\s*"?\p{L}{2}/u;
const OPENS_WITH_HEX_DIGIT = /^[\da-f]/i;
const OPENS_WITH_BRACKET = /^\s*[[{(]/;
/** It has a group, so that `split` keeps the brackets. */
const BRACKET = /([[\]{}()])/;

/** Whether `word` could be a tile or a run of tiles. */
function isTile(word: string): boolean {
  return BLANK.test(word) || NUMBER.test(word) || HEX_LETTER.test(word) || RUN.test(word);
}

/** Whether a line holds tiles, as opposed to a title, a comment or part of a frame. */
export function holdsTiles(text: string): boolean {
  if (COMMENT.test(text)) return false;
  const words = text.slice(0, SAMPLE_LENGTH).match(WORD) ?? [];
  if (OPENS_WITH_LETTERS.test(text) && !isTile(words[0]!)) return false;
  const areMostlyTiles = 2 * words.filter(isTile).length > words.length;
  return areMostlyTiles && words.some((word) => OPENS_WITH_HEX_DIGIT.test(word));
}

/** The number that `word` stands for. */
export function tileOf(word: string, line: number): number {
  if (BLANK.test(word)) return 0;
  if (NUMBER.test(word)) return Number(word);
  if (HEX_LETTER.test(word)) return parseInt(word, 16);
  throw new InputError(
    say(
      `${quote(word)} is not a tile: write a number, or 0 for the blank`,
      `${quote(word)} n’est pas un jeton : écrivez un nombre, ou 0 pour la case vide`,
    ),
    line,
  );
}

/** The rows that `lines` spell. */
export function rowsOf(lines: readonly Line[]): Row[] {
  let rows = splitRows(dedent(lines)).map((line) => ({ ...line, words: splitWords(line.text) }));
  // One lone dash is the blank; several are separators.
  const dashes = rows.flatMap(({ words }) => words).filter((word) => word === "-");
  if (dashes.length > 1) {
    rows = rows.map((row) => ({ ...row, words: row.words.filter((word) => word !== "-") }));
  }
  if (rows.length < 2) return rows;
  // Columns that are empty in every row are a frame, or the margin of a spreadsheet.
  const margin = leastOf(rows.map(({ words }) => words.findIndex((word) => word !== "")));
  return rows.map((row) => ({ ...row, words: row.words.slice(Math.max(margin, 0)) }));
}

function splitRows(lines: readonly Line[]): Line[] {
  if (OPENS_WITH_BRACKET.test(lines[0].text)) return innermostLists(lines);
  if (lines.length === 1) return rowsOnOneLine(lines[0]);
  return lines.map((line) => ({ ...line, text: line.text.replace(/\/$/, "") }));
}

function rowsOnOneLine({ text, number }: Line): Line[] {
  const separator = text.includes("/") ? "/" : /[;|]/;
  const parts = text.replace(/[;/]$/, "").split(separator);
  // `1;2;3;0` is a list of tiles, where `12;30` is a list of rows.
  const isOneTile = (part: string): boolean =>
    NUMBER.test(part) ? Number(part) < parts.length : SHORT_SIGN.test(part);
  if (parts.every((part) => isOneTile(part.trim()))) return [{ text: parts.join(","), number }];
  // `123 406 758` is three rows.
  const words = text.split(/[\s,]+/);
  const isSquare = words.length > 2 && words.every(({ length }) => length === words.length);
  const rows = parts.length === 1 && isSquare ? words : parts;
  return rows.map((row) => ({ text: row, number }));
}

/** The content of each pair of brackets that has no other inside it. */
function innermostLists(lines: readonly Line[]): Line[] {
  const lists: Line[] = [];
  let open: Line | undefined;
  for (const { text, number } of lines) {
    for (const piece of text.split(BRACKET)) {
      if (["[", "{", "("].includes(piece)) {
        if (open) checkOutsideLists(open.text, number);
        open = { text: "", number };
      } else if (!open) {
        checkOutsideLists(piece, number);
      } else if (["]", "}", ")"].includes(piece)) {
        lists.push(open);
        open = undefined;
      } else {
        open = { ...open, text: `${open.text} ${piece.trim()}` };
      }
    }
  }
  if (open) {
    throw new InputError(
      say("this bracket is never closed: close it", "ce crochet n’est jamais fermé : fermez-le"),
      open.number,
    );
  }
  return lists;
}

/** Throws if there is a tile in a text that is in no innermost list. */
function checkOutsideLists(text: string, line: number): void {
  if (!/\w/.test(text)) return;
  throw new InputError(
    say(
      "some tiles are outside the rows' brackets: check that they pair up",
      "des jetons sont hors des crochets des lignes : vérifiez qu’ils vont par paires",
    ),
    line,
  );
}

function splitWords(text: string): string[] {
  const cells = text.replace(/["']/g, "").split(DELIMITER).map((cell) => cell.trim());
  while (cells.at(-1) === "") cells.pop();
  return cells.flatMap((cell) => cell.split(TILE_GAP));
}

/** Cuts runs such as `046` into tiles, if that is how most of the rows are written. */
export function splitRuns(rows: Row[]): Row[] {
  const isRun = ({ words }: Row): boolean => words.length === 1 && words[0].length > 1;
  const areMostlyRuns = rows.filter(isRun).length > rows.length / 2;
  if (!areMostlyRuns) return rows;
  return rows.map((row) => {
    const run = isRun(row) ? row.words[0] : row.text.trim();
    const words = [...run].map((character) => character.trim());
    return { ...row, text: [...row.text].join(" "), words };
  });
}

/** If no blank is written and one row is a tile short, puts the blank where that row has a gap. */
export function restoreBlank(rows: Row[]): Row[] {
  if (rows.some(({ words }) => words.some((word) => BLANK.test(word)))) return rows;
  const cols = fullLength(rows);
  const short = rows.find(({ words }) => words.length === cols - 1);
  if (short === undefined) return rows;
  const full = rows.find(({ words }) => words.length === cols);
  const at = placeOfBlank(short, full);
  if (at < 0) return rows;
  return rows.map((row) => row === short ? { ...row, words: row.words.toSpliced(at, 0, "") } : row);
}

/** How many tiles a whole row has. A lone row lists all the tiles of a square board. */
function fullLength(rows: readonly Row[]): number {
  if (rows.length > 1) return usualLength(rows.map(({ words }) => words));
  const side = Math.ceil(Math.sqrt(rows[0].words.length));
  return side * side;
}

/** Where a row that is one tile short has its gap, or -1. `full` is a whole row, if there is one. */
function placeOfBlank(short: Row, full: Row | undefined): number {
  const lastPlace = short.words.length;
  if (ENDS_WITH_SEPARATOR.test(short.text)) return lastPlace;
  if (!full) return -1;
  // The tab before an empty last cell was cut off with the end of the line.
  if (short.text.includes("\t")) return lastPlace;
  return DELIMITER.test(short.text) ? -1 : gapIn(short, full);
}

/** The one tile of `full` that has nothing above or below it in `short`, or -1. */
function gapIn(short: Line, full: Line): number {
  const tiles = [...full.text.matchAll(/\S+/g)];
  const areGaps = tiles.map((tile) => {
    const facing = short.text.slice(tile.index, tile.index + tile[0].length);
    return facing.trim() === "";
  });
  const first = areGaps.indexOf(true);
  return first === areGaps.lastIndexOf(true) ? first : -1;
}

/** How many words a line has, between spaces or a spreadsheet's separators. */
export function wordsIn({ text }: Line): number {
  return text.trim().split(/[\s,;]+/).length;
}
