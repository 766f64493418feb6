/**
 * A table of prices that is given without the option `weights`.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { WALL } from "../../maze/maze.ts";
import { optionName } from "../../option_names.ts";
import type { Reading } from "../decide.ts";
import { countsOf, sampleOf } from "../mazes/table_rows.ts";
import { failure } from "../puzzle.ts";
import type { Line } from "../text.ts";
import { type PriceRow, priceTables } from "./price_rows.ts";

/** Mazes written in digits use those up to this one: floor, wall, start and goal. */
const HIGHEST_CODE = 3;
/** The wall and the floor of a maze fill more than this share of it. */
const WALL_AND_FLOOR_SHARE = 0.75;
/** A board with a mistake in it still has at least this share of different tiles, in range. */
const SHARE_OF_TILES = 0.7;
/** However large it is, it has no more mistakes than this. */
const MOST_FAULTS = 5;
const GATES = 2;
const PRICE = /^\d+([.,]\d+)?$/;
/** A wall, or an end. */
const NO_PRICE = /^(#|-\d+|[SGE])$/;

/** The reading of a text whose numbers look like prices. It only says which options to give. */
export function unaskedPrices(lines: readonly Line[]): Reading | undefined {
  const rows = firstRows(lines);
  const cells = rows.flatMap(({ cells }) => [...cells]);
  const prices = cells.filter((cell) => !NO_PRICE.test(cell));
  const priced = rows.filter(({ cells }) => [...cells].some((cell) => PRICE.test(cell)));
  // A size on two lines is no table.
  const isTable = priced.length > 1 && priced.length > rows.length / 2 && cells.length > 2;
  const isRagged = rows.some(({ cells }) => cells.length !== rows[0].cells.length);
  if (!isTable || isRagged || !prices.every((cell) => PRICE.test(cell))) return undefined;
  if (areStackedBoards(rows) || !areVaried(prices, hasOuterWall(rows))) return undefined;

  const wall = cells.find((cell) => cell.startsWith("-")) ?? WALL;
  const weights = optionName("weights") + (wall === WALL ? "" : ` ${optionName("walls", wall)}`);
  const walls = optionName("walls");
  const message = say(
    "these numbers look like weights, and a maze has only walls and floor: " +
      `add ${weights} to read them as prices, or name the walls with ${walls}`,
    "ces nombres ressemblent à des poids, or un labyrinthe n’a que des murs et du sol : " +
      `ajoutez ${weights} pour y lire des prix, ou nommez les murs avec ${walls}`,
  );
  return {
    description: say("a table of prices", "un tableau de prix"),
    options: { weights: undefined },
    puzzles: [failure(new InputError(message, rows[0].number))],
    unexplained: [],
  };
}

function firstRows(lines: readonly Line[]): readonly PriceRow[] {
  try {
    return priceTables(sampleOf(lines))[0]?.rows ?? [];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
}

/** Whether rows have the first tiles, and no more than a mistyped one has a number twice. */
function areStackedBoards(rows: readonly PriceRow[]): boolean {
  const numbers = new Set(rows.flatMap(({ cells }) => [...cells].map(Number)));
  const repeating = rows.filter(({ cells }) => new Set(cells).size < cells.length);
  return repeating.length <= 1 && [0, 1, 2, 3].every((tile) => numbers.has(tile));
}

/** Whether one value fills the first row and the first column, but for an entrance and an exit. */
function hasOuterWall([top, ...rows]: readonly PriceRow[]): boolean {
  const border = [...top.cells, ...rows.map(({ cells }) => cells[0])];
  return rows.length > GATES + 1 && countsOf(border)[0] >= border.length - GATES;
}

/** Whether numbers are neither a board's tiles nor a maze's codes. A maze has a 0, or is walled. */
function areVaried(cells: readonly string[], isWalled: boolean): boolean {
  const numbers = cells.map((cell) => parseFloat(cell.replace(",", ".")));
  const different = [...new Set(numbers)];
  const tiles = different.filter((value) => Number.isInteger(value) && value <= numbers.length);
  const faults = numbers.length - tiles.length;
  if (faults <= MOST_FAULTS && tiles.length >= SHARE_OF_TILES * numbers.length) return false;
  if (different.every((value) => Number.isInteger(value) && value <= HIGHEST_CODE)) return false;
  if (!different.includes(0) && !isWalled) return different.length > 1;
  const [first, second = 0] = countsOf(cells);
  const others = cells.length - first - second;
  return others > 2 && first + second <= WALL_AND_FLOOR_SHARE * cells.length;
}
