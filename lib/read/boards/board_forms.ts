/**
 * Ways of writing a board that come down to rows of numbers: letters, a game's identifier, and a
 * table with the labels that pandas adds.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { inRows } from "../../taquin/board.ts";
import type { Line } from "../text.ts";

/** Lines written again as rows of numbers, and what was done to them. */
export interface Rewritten {
  readonly lines: Line[];
  readonly note: string;
}

/** Columns, rows, then the tiles, as in Simon Tatham's Fifteen: `3x2:1,5,2,4,0,3`. */
const GAME_ID = /^\s*"?(\d{1,3})x(\d{1,3}):\s*(\d+(?:,\d+)+)"?[,;]*$/;
/** What may stand for the blank among letters. */
const BLANK_LETTER = /^[._*0 -]$/;
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
/** `a b c`, as opposed to `abc`. */
const SPACED_LETTERS = /^(\S +)+\S$/;
/** What a program's list wraps its letters in. */
const QUOTES_AND_BRACKETS = /["'[\]]/g;
const SEPARATOR = /[,;\t]/;
/** A separator with the spaces round it, or spaces alone. */
const CELL_GAP = /\s*[,;\t]\s*| +/;
/** No line of a board of letters is longer. */
const LONGEST_LINE = 120;

/** The tiles of the smallest board, 2×2, with its blank. */
export const FEWEST_TILES = 4;

/** Whether a line is a game's identifier. */
export function isGameId(text: string): boolean {
  return GAME_ID.test(text);
}

/** The rows of a game's identifier. */
export function fromGameId({ text, number }: Line): Rewritten {
  const [, width, height, list] = text.match(GAME_ID)!;
  const cols = Number(width);
  const rows = Number(height);
  const tiles = list.split(",").map(Number);
  if (tiles.length !== rows * cols) {
    throw new InputError(
      say(
        `the size says ${cols}x${rows} but ${tiles.length} tiles follow: correct one of them`,
        `la taille annoncée est ${cols}x${rows}, mais ${tiles.length} jetons suivent : corrigez l’une ou les autres`,
      ),
    );
  }
  return {
    lines: inRows(tiles, cols).map((row) => ({ text: row.join(" "), number })),
    note: say(
      `${cols}x${rows} is taken as ${cols} columns and ${rows} rows`,
      `${cols}x${rows} est pris pour ${cols} colonnes et ${rows} lignes`,
    ),
  };
}

/** The cells of a row of letters: `a,b,c`, `a b c` or `abc`. An empty cell is the blank. */
function lettersOf(text: string): string[] {
  const bare = text.toLowerCase().replace(QUOTES_AND_BRACKETS, "").trim();
  if (SEPARATOR.test(bare)) return bare.split(SEPARATOR).map((cell) => cell.trim() || ".");
  return SPACED_LETTERS.test(bare) ? bare.split(/ +/) : [...bare];
}

/** The rows of a board whose tiles are the first letters of the alphabet, each once. */
export function fromLetters(lines: readonly Line[]): Rewritten | undefined {
  if (lines.length > ALPHABET.length || lines.some(({ text }) => text.length > LONGEST_LINE)) {
    return undefined;
  }
  const rows = lines.flatMap(({ text, number }) =>
    text.split("/").map((row) => ({ cells: lettersOf(row), number }))
  );
  const letters = rows.flatMap(({ cells }) => cells).filter((cell) => !BLANK_LETTER.test(cell));
  const count = rows.reduce((sum, { cells }) => sum + cells.length, 0);
  const hasEachLetterOnce = letters.toSorted().join("") === ALPHABET.slice(0, count - 1);
  if (count < FEWEST_TILES || letters.length !== count - 1 || !hasEachLetterOnce) return undefined;
  // The blank is not in the alphabet, so it becomes 0.
  const tileOf = (cell: string): number => ALPHABET.indexOf(cell) + 1;
  return {
    lines: rows.map(({ cells, number }) => ({ text: cells.map(tileOf).join(" "), number })),
    note: say(
      "the tiles are letters: a is 1, b is 2…",
      "les jetons sont des lettres : a vaut 1, b vaut 2…",
    ),
  };
}

/** A table without its first row of column numbers, and without its row numbers if it has them. */
export function withoutLabels(lines: readonly Line[]): Rewritten | undefined {
  const countsFromZero = (words: readonly string[]): boolean =>
    words.every((word, i) => word === `${i}`);
  const split = ({ text }: Line): string[] => text.replaceAll('"', "").trim().split(CELL_GAP);
  const heading = split(lines[0]).filter((word) => word !== "");
  if (lines.length < 3 || heading.length < 2 || !countsFromZero(heading)) return undefined;
  const rows = lines.slice(1).map(split);
  const hasIndex = rows.every(({ length }) => length === heading.length + 1) &&
    countsFromZero(rows.map(([first]) => first));
  return {
    lines: rows.map((words, i) => ({
      text: (hasIndex ? words.slice(1) : words).join(","),
      number: lines[i + 1].number,
    })),
    note: labelsNote(lines[0], hasIndex),
  };
}

function labelsNote({ number }: Line, hasIndex: boolean): string {
  if (hasIndex) {
    return say(
      `line ${number} and the first column are taken as the numbers of the columns and rows`,
      `la ligne ${number} et la première colonne sont prises pour les numéros des colonnes et des lignes`,
    );
  }
  return say(
    `line ${number} is taken as the numbers of the columns`,
    `la ligne ${number} est prise pour les numéros des colonnes`,
  );
}
