/**
 * Mazes whose cells have prices: tables of numbers, or rows of digits, where `#` is a wall.
 *
 * @module
 */
import { InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import { checkEnd, checkGoal, MAX_PRICE } from "../../maze/checks.ts";
import { CODES, EMPTY, Maze, WALL } from "../../maze/maze.ts";
import { optionName } from "../../option_names.ts";
import { attempt, type Puzzle, type ReadOptions } from "../puzzle.ts";
import type { Line } from "../text.ts";
import { type PriceRow, type PriceTable, priceTables } from "./price_rows.ts";

/** `12`, `-1.5`, `0,5` or `3e2`. */
const NUMBER = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i;
/** `1,234` is a thousand or so to some readers, and a little more than one to others. */
const AMBIGUOUS = /^[1-9]\d{0,2},\d{3}$/;
/** So is `1.234`, where the decimals follow a comma. */
const THOUSANDS = /^[1-9]\d{0,2}\.\d{3}$/;
/** The letters that stand for a start or a goal in other mazes. */
const END_LETTER = /^[SGE]$/i;
const ZERO = "0".charCodeAt(0);
const HIGHEST_DIGIT = 9;
const HIGHEST_BYTE = 255;
const FREE = CODES[EMPTY];

/** Reads the tables of prices in a text. */
export function readPrices(lines: readonly Line[], options: ReadOptions): Puzzle[] {
  const tables = priceTables(lines);
  if (tables.length === 0) {
    throw new InputError(
      say(
        "there is no price to read: give rows of numbers or of digits, with # for a wall",
        "il n’y a aucun prix à lire : donnez des lignes de nombres ou de chiffres, avec # pour un mur",
      ),
    );
  }
  return tables.map((table) => attempt(table.rows[0].number, () => puzzleOf(table, options)));
}

function puzzleOf({ rows, notes }: PriceTable, options: ReadOptions): Puzzle {
  checkWidths(rows);
  const maze = new Maze({ height: rows.length, width: rows[0].cells.length });
  const areDigits = typeof rows[0].cells === "string";
  const { walls = WALL } = options;
  maze.prices = areDigits ? digitPrices(maze, rows, walls) : numberPrices(maze, rows, walls);
  const format = areDigits
    ? say("read as prices, one digit a cell", "lu comme des prix, un chiffre par case")
    : say("read as a table of prices", "lu comme un tableau de prix");
  const ends = setEnds(maze, options);
  return { kind: "maze", line: rows[0].number, maze, notes: [format, ...notes, ends] };
}

function checkWidths(rows: readonly PriceRow[]): void {
  const width = rows[0].cells.length;
  const row = rows.findIndex(({ cells }) => cells.length !== width);
  if (row < 0) return;
  const { cells, number } = rows[row];
  throw new InputError(
    say(
      `row ${row} (from 0) has ${cells.length} cell(s) and the first has ${width}: ` +
        "give each cell a price, or # for a wall",
      `la rangée ${row} (dès 0) a ${cells.length} case(s), et la première ${width} : ` +
        "donnez à chaque case un prix, ou # pour un mur",
    ),
    number,
  );
}

/** Opens the cells of `maze` that have a digit, and returns their prices. */
function digitPrices(maze: Maze, rows: readonly PriceRow[], walls: string): Uint8Array {
  const { width, cells } = maze;
  const prices = new Uint8Array(cells.length);
  const isWallDigit = Array.from({ length: HIGHEST_DIGIT + 1 }, (_, n) => walls.includes(`${n}`));
  for (let row = 0; row < rows.length; row++) {
    const text = rows[row].cells as string;
    for (let col = 0; col < width; col++) {
      const digit = text.charCodeAt(col) - ZERO;
      if (digit >= 0 && digit <= HIGHEST_DIGIT && !isWallDigit[digit]) {
        cells[row * width + col] = FREE;
        prices[row * width + col] = digit;
      } else if (text[col] !== WALL && !walls.includes(text[col])) {
        throw badCell(rows, row, col);
      }
    }
  }
  return prices;
}

/** Opens the cells of `maze` that have a number, and returns their prices: bytes, if they all fit. */
function numberPrices(
  maze: Maze,
  rows: readonly PriceRow[],
  walls: string,
): Uint8Array | Float64Array {
  const { width, cells } = maze;
  const prices = new Float64Array(cells.length);
  const hasCommas = rows.some(({ cells }) => [...cells].some((cell) => cell.includes(",")));
  for (let row = 0; row < rows.length; row++) {
    for (let col = 0; col < width; col++) {
      const cell = rows[row].cells[col];
      if (cell === WALL || cell === walls) continue;
      const price = hasCommas && THOUSANDS.test(cell) ? NaN : numberIn(cell);
      if (Number.isNaN(price) || price < 0 || price > MAX_PRICE) throw badCell(rows, row, col);
      cells[row * width + col] = FREE;
      prices[row * width + col] = price;
    }
  }
  const areBytes = prices.every((price) => Number.isInteger(price) && price <= HIGHEST_BYTE);
  return areBytes ? new Uint8Array(prices) : prices;
}

/** The number that a cell holds, with a decimal point or comma; NaN if there is no sure one. */
function numberIn(cell: string): number {
  if (!NUMBER.test(cell) || AMBIGUOUS.test(cell)) return NaN;
  return Number(cell.replace(",", "."));
}

function badCell(rows: readonly PriceRow[], row: number, col: number): InputError {
  const { cells, number } = rows[row];
  const fault = faultOf(cells[col]);
  return new InputError(
    say(
      `cell ${row},${col} (row,column, from 0) ${fault}`,
      `la case ${row},${col} (ligne,colonne, dès 0) ${fault}`,
    ),
    number,
  );
}

function faultOf(cell: string): string {
  const advice = say(
    "write a number from 0 up, or # for a wall",
    "écrivez un nombre positif ou nul, ou # pour un mur",
  );
  const text = quote(cell);
  if (cell === "") return say(`is empty: ${advice}`, `est vide : ${advice}`);
  if (cell === "-" || numberIn(cell) < 0) {
    return say(
      `has a negative price, ${text}: ${advice}`,
      `a un prix négatif, ${text} : ${advice}`,
    );
  }
  if (numberIn(cell) > MAX_PRICE) {
    return say(
      `holds ${text}, past the highest price, 10^15: write # for a wall`,
      `contient ${text}, au-delà du prix le plus haut, 10^15 : écrivez # pour un mur`,
    );
  }
  if (END_LETTER.test(cell)) {
    const from = optionName("from");
    const to = optionName("to");
    return say(
      `holds ${text}, which is not a price: write its price, and give the ends with ${from} and ${to}`,
      `contient ${text}, qui n’est pas un prix : ` +
        `écrivez son prix, et donnez le départ et l’arrivée par ${from} et ${to}`,
    );
  }
  if (AMBIGUOUS.test(cell) || THOUSANDS.test(cell)) {
    const whole = cell.replace(/[.,]/, "");
    // With a fourth decimal, it cannot be taken for thousands.
    const decimal = `${cell}0`;
    return say(
      `holds ${text}, which can be read in two ways: write ${whole} or ${decimal}`,
      `contient ${text}, qui se lit de deux façons : écrivez ${whole} ou ${decimal}`,
    );
  }
  return say(
    `holds ${text}, which is not a price: ${advice}`,
    `contient ${text}, qui n’est pas un prix : ${advice}`,
  );
}

/** Sets the ends from the options, else the corners. Returns a note of what was chosen. */
function setEnds(maze: Maze, options: ReadOptions): string {
  const { from = maze.entrance, to = maze.exit } = options;
  checkEnd(maze, from, "start");
  checkGoal(maze, to, options);
  maze.entrance = [...from];
  maze.exits = [[...to]];
  const given = say("as given", "comme demandé");
  const fromSource = options.from ? given : say("top left", "en haut à gauche");
  const toSource = options.to ? given : say("bottom right", "en bas à droite");
  return say(
    `from ${from} (${fromSource}) to ${to} (${toSource})`,
    `de ${from} (${fromSource}) à ${to} (${toSource})`,
  );
}
