/**
 * Tables with a number from 0 to 15 for each room, whose bits are its walls. 42's A-Maze-ing writes
 * a hex digit a room, then the entry and the exit as `x,y`, then a path such as `SSENE`.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { strayRow, titleNotes } from "../left_out.ts";
import { attempt, failure, type Puzzle, type ReadOptions } from "../puzzle.ts";
import { checkTableSize, type Line, runsOf } from "../text.ts";
import {
  ALL_SIDES,
  bestOrders,
  type BitOrder,
  type Bits,
  CLOCKWISE,
  orderText,
  planOf,
} from "./bit_order.ts";
import type { FloorPlan } from "./floor_plan.ts";
import { readPyamaze } from "./pyamaze.ts";
import { checkHeader, markEnds, PAIR, type Parts, partsOf, PATH } from "./wall_bits_lines.ts";

/** Hex digits, with what may part or wrap them: `B953`, `11, 9, 5` or `[0xb, 0x9]`. */
const ROW = /^[\s,;"'[\]{}]*[\da-f][\da-fx\s,;"'[\]{}]*$/i;
/** Hex digits, one of which is mistyped. */
const MISTYPED_ROW = /^\s*(?=\w{4})(?=[a-z]*\d)[\da-f]*[g-z][\da-f]*$/i;
const ENTRY = /\w+/g;
/** A smaller table may fit by chance, so it needs its entry and its exit to be recognised. */
const MIN_ROOMS = 9;
/** With more than this share of 0 and 1, a table is made of cells. */
const BINARY_SHARE = 0.7;
/** A row of walls has at least this many different values. */
const FEWEST_VALUES_IN_ROW = 4;

/** Reads a text that gives the walls of each room. */
export function readWallBits(lines: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  return readPyamaze(lines, options) ?? readNumbers(lines, options);
}

function readNumbers(lines: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  if (options.walls !== undefined) return undefined;
  const runs = runsOf(lines, isRow);
  const tables = runs.map(withoutSize).filter((run) => run.length > 1);
  if (tables.length === 0 || !usesEveryBit(tables[0])) return undefined;
  const puzzles: Puzzle[] = [];
  for (const [i, rows] of tables.entries()) {
    const from = i === 0 ? 0 : rows[0].number - 1;
    const to = i + 1 < tables.length ? tables[i + 1][0].number - 1 : lines.length;
    const puzzle = readTable(partsOf(lines.slice(from, to), rows), options);
    if (!puzzle && i === 0) return undefined;
    puzzles.push(puzzle ?? failure(strayRow(rows[0])));
  }
  return puzzles;
}

function isRow({ text }: Line): boolean {
  return (ROW.test(text) || MISTYPED_ROW.test(text)) && !PAIR.test(text);
}

/** The rows, without a first line that only gives their number. */
function withoutSize(run: Line[]): Line[] {
  return run[0].text.trim() === `${run.length - 1}` ? run.slice(1) : run;
}

/** The numbers of a row: its hex digits if it is one word, else its words. */
function valuesOf({ text }: Line): number[] {
  const words = text.match(ENTRY) ?? [];
  if (words.length === 1) return [...words[0]!].map((digit) => parseInt(digit, 16));
  return words.map((word) => /^\d+$/.test(word) ? Number(word) : parseInt(word, 16));
}

/** A quick test, which tables of 0 and 1 fail: the top and bottom rows have walls on all sides. */
function usesEveryBit(rows: readonly Line[]): boolean {
  const values = [rows[0], rows[rows.length - 1]].flatMap(valuesOf);
  const used = values.reduce((bits, value) => bits | value, 0);
  // The `E` of a maze's exit is a hex digit too.
  const isBinary = values.filter((value) => value <= 1).length > BINARY_SHARE * values.length;
  return used === ALL_SIDES && new Set(values).size > 2 && !isBinary;
}

/** The maze or its error; undefined if the numbers are not walls. */
function readTable(parts: Parts, options: ReadOptions): Puzzle | undefined {
  const { rows, ends } = parts;
  checkTableSize(rows);
  const table = rows.map(valuesOf);
  // The median length, so that one bad row is the one that is blamed.
  const lengths = table.map(({ length }) => length).sort((a, b) => a - b);
  const width = lengths[Math.floor(lengths.length / 2)];
  const misfit = table.findIndex((values) =>
    values.length !== width || !values.every((value) => value <= ALL_SIDES)
  );
  const orders = misfit < 0 ? bestOrders(table) : [];
  const hasEnds = ends.length === 2;
  // With an entry and an exit after them, hex digits are walls even if no order fits: faulty ones.
  const isSurelyWalls = hasEnds && looksLikeHexWalls(rows, table);
  if (orders.length === 0 && !isSurelyWalls) return undefined;
  if (!hasEnds && mayFitByChance(table)) return undefined;
  return attempt(rows[0].number, () => {
    if (misfit >= 0) throw strayRow(rows[misfit]);
    const order = onlyOrder(orders);
    const plan = planOf(table, order, ([row, col]) => ({
      text: `x=${col}, y=${row}`,
      number: rows[row].number,
    }));
    plan.notes.push(orderText(order));
    markEnds(plan, parts);
    noteOthers(plan, parts);
    return plan.read(say("the walls of each room", "les murs de chaque salle"), rows, options);
  });
}

/** Whether a table is very small, or could be a board. */
function mayFitByChance(table: Bits): boolean {
  const values = table.flat();
  return values.length < MIN_ROOMS || isPermutation(values);
}

/** Whether rows have hex letters and varied values, and none of them could be a board. */
function looksLikeHexWalls(rows: readonly Line[], table: Bits): boolean {
  const hasLetters = rows.some(({ text }) => /[a-f]/i.test(text));
  const isVaried = new Set(table[0]).size >= FEWEST_VALUES_IN_ROW;
  return hasLetters && isVaried && !table.some(isPermutation);
}

/** Whether the numbers could be the tiles of a board. */
function isPermutation(values: Bits[number]): boolean {
  return values.every((value) => value <= values.length) && new Set(values).size === values.length;
}

function onlyOrder(orders: readonly BitOrder[]): BitOrder {
  if (orders.length < 2) return orders[0] ?? CLOCKWISE;
  const [one, other] = orders.map(orderText);
  throw new InputError(
    say(
      `either ${one}, or ${other}: close the border to settle it`,
      `soit ${one}, soit ${other} : fermez le bord pour trancher`,
    ),
  );
}

/** Accounts for the size, the path, the titles and the comments. */
function noteOthers(plan: FloorPlan, { rows, others }: Parts): void {
  const left: Line[] = [];
  for (const line of others) {
    const { text, number } = line;
    const isHeight = /^\s*\d+$/.test(text) && Number(text) === plan.height;
    if (PAIR.test(text) || isHeight) {
      checkHeader(plan, line);
      plan.notes.push(say(`line ${number} gives the size`, `la ligne ${number} donne la taille`));
    } else if (PATH.test(text)) {
      plan.notes.push(say(
        `line ${number} is a path, which is not followed: the maze is solved anew`,
        `la ligne ${number} est un chemin, qui n’est pas suivi : le labyrinthe est résolu à neuf`,
      ));
    } else if (isRow(line) && valuesOf(line).length === plan.width) {
      throw strayRow(line);
    } else {
      left.push(line);
    }
  }
  plan.notes.push(...titleNotes(left, rows[0].number));
}
