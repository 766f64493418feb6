/**
 * Points to `--weights` when it seems to have been forgotten.
 *
 * @module
 */
import { textOf } from "../../lib/bytes.ts";
import { InputError } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import type { Puzzle, ReadOptions } from "../../lib/read/puzzle.ts";

/** Only the start of a text is looked at. */
const SAMPLE_SIZE = 4000;
/** Mazes written in digits use those up to this one: floor, wall, start and goal. */
const HIGHEST_CODE = 3;
/** A board with a mistake in it still has at least this share of different tiles, in range. */
const SHARE_OF_TILES = 0.7;

/** A character that is no digit, separator, wall, quote or bracket. */
const NOT_IN_A_TABLE = /[^\d\s,;.#/"[\]]/;
/** Two cells with a separator between them, as in `12, 7` or `3 #`. */
const SEPARATED_CELLS = /\d[ \t,;.]+[\d#]/;
const NUMBERS = /\d+(\.\d+)?/g;
const DIGITS = /\d/g;

/** The numbers of a text that holds nothing else. In rows with no separator, each digit is one. */
function numbersOf(content: string | Uint8Array): number[] {
  const start = content.slice(0, SAMPLE_SIZE);
  const text = typeof start === "string" ? start : textOf(start);
  if (NOT_IN_A_TABLE.test(text)) return [];
  const cells = text.match(SEPARATED_CELLS.test(text) ? NUMBERS : DIGITS) ?? [];
  return cells.map(Number);
}

function lookLikePrices(numbers: readonly number[]): boolean {
  const different = [...new Set(numbers)];
  const tiles = different.filter((value) => Number.isInteger(value) && value <= numbers.length);
  const isBoard = tiles.length >= SHARE_OF_TILES * numbers.length;
  return different.length > 2 && different.some((value) => value > HIGHEST_CODE) && !isBoard;
}

function hint(): string {
  return say(
    "if the numbers are the prices of cells, add --weights",
    "si les nombres sont les prix des cases, ajoutez --weights",
  );
}

/** `puzzles`, with a hint in the error or the notes if their text looks like a table of prices. */
export function withPricesHint(
  puzzles: Puzzle[],
  content: string | Uint8Array,
  options: ReadOptions,
): Puzzle[] {
  if (options.weights || options.walls !== undefined || options.kind === "taquin") return puzzles;
  const numbers = numbersOf(content);
  if (!lookLikePrices(numbers)) return puzzles;
  const [first, ...rest] = puzzles;
  // A maze of digits has 0 for its floors or its walls.
  if (first.kind === "maze" && !numbers.includes(0)) {
    return [{ ...first, notes: [...first.notes, hint()] }, ...rest];
  }
  if (first.kind !== "error" || rest.some(({ kind }) => kind !== "error")) return puzzles;
  if (first.error.message.includes("--weights")) return puzzles;
  const message = `${first.error.message}${say(";", " ;")} ${hint()}`;
  return [{ ...first, error: new InputError(message, first.line) }, ...rest];
}
