/**
 * The lines of one board, with or without a size or an index in front.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { optionName } from "../../option_names.ts";
import { Board, inRows, type Shape } from "../../taquin/board.ts";
import { attempt, failure, isRead, type Puzzle } from "../puzzle.ts";
import type { Line } from "../text.ts";
import {
  FEWEST_TILES,
  fromGameId,
  fromLetters,
  isGameId,
  type Rewritten,
  withoutLabels,
} from "./board_forms.ts";
import { restoreBlank, type Row, rowsOf, splitRuns, tileOf } from "./tiles.ts";

/** One side or two: `3`, `3 4` or `3x4`. */
const SIZE = /^\s*"?(\d{1,4})(?:[\s,;x×"]+(\d{1,4}))?[\s,;"]*$/;
/** A number, then the rest of the line. */
const INDEXED = /^\s*(\d+)[\s,;]+(.*)$/;
/** A number, or one sign for the blank. */
const LONE_TILE = /^(\d{1,5}|\D)$/;
/** A number with so many digits is a 3×3 board, and no index. */
const DIGITS_IN_BOARD = 9;

/** Reads a board. Its first numbers are a size or an index only if it is no board as it stands. */
export function readOneBoard(lines: readonly Line[], shape: Shape | undefined): Puzzle {
  if (lines.length === 1 && isGameId(lines[0].text)) {
    return attempt(lines[0].number, () => asRewritten(fromGameId(lines[0]), shape));
  }
  const plain = asWritten(lines, shape);
  if (isRead(plain)) return plain;
  const rewritten = fromLetters(lines) ?? withoutLabels(lines);
  const other = rewritten && asRewritten(rewritten, shape);
  if (other && isRead(other)) return other;
  const prefixed = lines.length > 1 ? afterSize(lines) : afterIndex(lines[0], shape);
  return prefixed ?? plain;
}

function asRewritten({ lines, note }: Rewritten, shape: Shape | undefined): Puzzle {
  const puzzle = asWritten(lines, shape);
  if (puzzle.kind === "taquin") puzzle.notes.unshift(note);
  return puzzle;
}

/** Whether each row is a lone tile, so that they are one list. */
function isColumn(rows: readonly Row[]): boolean {
  const isTile = ({ words }: Row): boolean => {
    const isTooHigh = Number(words[0]) > rows.length;
    return words.length === 1 && LONE_TILE.test(words[0]) && !isTooHigh;
  };
  return rows.length >= FEWEST_TILES && rows.every(isTile);
}

/** The number that stands for the blank, in rows that have each number from 1 to their count once. */
function highestAsBlank(rows: readonly Row[]): string | undefined {
  const words = rows.flatMap(({ words }) => words);
  const tiles = new Set(words.map(Number).filter((tile) => tile >= 1 && tile <= words.length));
  const isWhole = words.length >= FEWEST_TILES && tiles.size === words.length;
  return isWhole ? words.find((word) => Number(word) === words.length) : undefined;
}

/** The board that the lines spell as they stand, with no size or index among them. */
function asWritten(lines: readonly Line[], shape: Shape | undefined): Puzzle {
  const line = lines[0].number;
  return attempt(line, () => {
    const written = rowsOf(lines);
    if (written.length === 0) throw noTiles();
    const hasLineForEachTile = shape !== undefined && written.length === shape.rows * shape.cols;
    const isList = isColumn(written) || hasLineForEachTile;
    const spelt = isList ? written : splitRuns(written);
    const rows = isList ? written : restoreBlank(spelt);
    const mended = rows.find((row, i) => row !== spelt[i]);
    const highest = highestAsBlank(rows);
    const notes: string[] = [];
    if (mended) notes.push(restoredBlankNote(mended));
    if (highest !== undefined) notes.push(highestAsBlankNote(highest));
    const blanked = rows.map((row) => ({
      ...row,
      words: row.words.map((word) => word === highest ? "0" : word),
    }));
    const board = isList || rows.length === 1 ? boardOfList(blanked, shape) : boardOfRows(blanked);
    return { kind: "taquin", line, board, notes };
  });
}

function noTiles(): InputError {
  return new InputError(say(
    "there are no tiles here: write the board's rows",
    "il n’y a aucun jeton ici : écrivez les lignes du taquin",
  ));
}

function restoredBlankNote({ words, number }: Row): string {
  const place = words.indexOf("") + 1;
  return say(
    `no blank is written: it is taken as tile ${place} of line ${number}`,
    `la case vide n’est pas écrite : elle est placée au rang ${place} de la ligne ${number}`,
  );
}

function highestAsBlankNote(highest: string): string {
  return say(
    `there is no 0: the highest number, ${highest}, is taken as the blank`,
    `il n’y a pas de 0 : le plus grand nombre, ${highest}, est pris pour la case vide`,
  );
}

/** The board under a first line that gives its size; undefined if that line is no size. */
function afterSize([head, ...rest]: readonly Line[]): Puzzle | undefined {
  const [, first, second] = head.text.match(SIZE) ?? [];
  if (first === undefined) return undefined;
  const stated = { rows: Number(first), cols: Number(second ?? first) };
  const line = head.number;
  const puzzle = asWritten(rest, stated);
  if (puzzle.kind !== "taquin") {
    // Two numbers, or a run as long as the next line, are more likely a row of the faulty board.
    const isSize = second === undefined && first.length < rest[0].text.trim().length;
    return isSize ? puzzle : undefined;
  }
  const { rows, cols } = puzzle.board;
  // Some write the width first.
  const isAsStated = (rows === stated.rows && cols === stated.cols) ||
    (rows === stated.cols && cols === stated.rows);
  // One number may count the tiles, with or without the blank.
  const isTileCount = second === undefined && [rows * cols, rows * cols - 1].includes(stated.rows);
  if (isAsStated || isTileCount) return { ...puzzle, line };
  const fault = say(
    `the size says ${stated.rows}×${stated.cols} but the board is ${rows}×${cols}`,
    `la taille annoncée est ${stated.rows}×${stated.cols}, mais le taquin mesure ${rows}×${cols}`,
  );
  const message = say(`${fault}: correct one of them`, `${fault} : corrigez l’une ou l’autre`);
  return failure(new InputError(message, line));
}

/** The board that follows its number on a line; undefined if the line does not start with one. */
function afterIndex({ text, number: line }: Line, shape: Shape | undefined): Puzzle | undefined {
  const [, index, rest] = text.match(INDEXED) ?? [];
  if (rest === undefined) return undefined;
  const puzzle = asWritten([{ text: rest, number: line }], shape);
  if (puzzle.kind !== "taquin") {
    // A square list that has the first number again is a faulty board with an index: blame it.
    const words = rest.split(/[\s,;]+/);
    const isSquareList = Number.isInteger(Math.sqrt(words.length)) && !rest.includes("/");
    return isSquareList && words.includes(index) ? puzzle : undefined;
  }
  if (index.length >= DIGITS_IN_BOARD) return failure(twoBoards(line));
  const note = say(`${index} is taken as its number`, `${index} est pris pour son numéro`);
  return { ...puzzle, notes: [note, ...puzzle.notes] };
}

function twoBoards(line: number): InputError {
  const option = optionName("goal");
  return new InputError(
    say(
      `there are two boards on this line: if one is the goal, give it with ${option}`,
      `il y a deux taquins sur cette ligne : si l’un est le but, donnez-le avec ${option}`,
    ),
    line,
  );
}

function tilesOf({ words, number }: Row): number[] {
  return words.map((word) => tileOf(word, number));
}

/** The board that has these rows. */
function boardOfRows(rows: readonly Row[]): Board {
  return boardOf(rows.map(tilesOf), (row) => rows[row].number);
}

/** The board of rows that are one list: cut into `shape` if it fits, else into a square. */
function boardOfList(rows: readonly Row[], shape: Shape | undefined): Board {
  const tiles = rows.flatMap(tilesOf);
  const line = rows[0].number;
  const fitsShape = shape && tiles.length === shape.rows * shape.cols;
  const cols = fitsShape ? shape.cols : Math.sqrt(tiles.length);
  if (!Number.isInteger(cols) || cols < 2) throw notSquare(tiles.length, line);
  return boardOf(inRows(tiles, cols), () => line);
}

/** The board of a grid. An error about one of its rows is moved to the line that `lineOf` gives. */
function boardOf(grid: number[][], lineOf: (row: number) => number): Board {
  try {
    return new Board(grid);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const row = (error.line ?? 1) - 1;
    throw new InputError(error.message, lineOf(row));
  }
}

function notSquare(count: number, line: number): InputError {
  const subject = count === 1 ? "1 tile does" : `${count} tiles do`;
  return new InputError(
    say(
      `${subject} not make a square board: separate the rows with / or line breaks`,
      `on ne fait pas un taquin carré avec ${count} jeton(s) : ` +
        "séparez les lignes par / ou par des retours à la ligne",
    ),
    line,
  );
}
