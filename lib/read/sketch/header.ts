/**
 * The lines round a maze. A header gives its size, its legend or its ends; the rest are titles.
 *
 * @module
 */
import { InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import { checkEnd } from "../../maze/checks.ts";
import { type Cell, type Maze, WALL } from "../../maze/maze.ts";
import { optionName } from "../../option_names.ts";
import { strayRow, titleNotes } from "../left_out.ts";
import type { Line } from "../text.ts";
import { sizeOf, type Sketch } from "./sketch.ts";

/** What the lines round a maze say of it. */
export interface Header {
  wall?: string;
  /** The characters of the start and of the goal. */
  letters?: string[];
  from?: Cell;
  to?: Cell;
  /** Which comes first in a pair of numbers, where the size shows it. */
  order?: "row" | "column";
  notes: string[];
}

/** `5 7`, `5x7` or `0,1,3,6`. */
const NUMBERS = /^\d{1,7}(?:[\s,;x×]+\d{1,7})*[\s,;]*$/;
/** `7x9* o12`: the size, then the wall, the floor, the path, the start and the goal. */
export const SIZE_AND_LEGEND = /^(\d+)x(\d+)(\S).{4}$/;
/** `start: 0, 1` and `exit = (3, 6)`. */
const NAMED_START = /^\W*(?:start|source|entr|d.part|d.but)\D*(\d+)\D+(\d+)\W*$/i;
const NAMED_GOAL = /^\W*(?:goal|end|exit|finish|target|arriv|sortie|fin)\D*(\d+)\D+(\d+)\W*$/i;
/** `rows=7` and `width: 9`. */
const NAMED_HEIGHT = /\b(?:n_?)?(?:rows|height|lignes|hauteur)\s*[=:]?\s*(\d+)/i;
const NAMED_WIDTH = /\b(?:n_?)?(?:cols|columns|width|colonnes|largeur)\s*[=:]?\s*(\d+)/i;

/** A side on a line of its own. */
const LONE_SIDE = /^\s*[1-9]\d{0,6}$/;
/** `-----`, or the number of mazes. */
const RULE_OR_COUNT = /^\s*(?:[-=~]*|\d\d?)$/;
/** A longer line is a title. */
const LONGEST_HEADER = 100;

/** A line that gives the size has two numbers, or six if the ends follow. */
const SIZE_COUNTS = [2, 6];
/** A line that gives one end has two numbers, and one that gives both has four. */
const END_COUNTS = [2, 4];

/** From a stated side to its cells. It may count cells, or rooms, or cells within the outer wall. */
const WAYS_TO_COUNT: readonly ((side: number) => number)[] = [
  (cells) => cells,
  (rooms) => 2 * rooms + 1,
  (inner) => inner + 2,
];

/** Reads the lines round `sketch`. Throws if they contradict it. */
export function headerOf(sketch: Sketch): Header {
  const header: Header = { notes: [] };
  const titles: Line[] = [];
  const lone = loneSize(sketch);
  let hasSize = lone.length > 0;
  if (hasSize) header.order = orderOf(lone.map(({ text }) => Number(text)), sketch, lone[0]);
  for (const line of sketch.around ?? []) {
    const text = line.text.length > LONGEST_HEADER ? "" : line.text.trim();
    const legend = text.match(SIZE_AND_LEGEND);
    const start = text.match(NAMED_START);
    const goal = text.match(NAMED_GOAL);
    const numbers = NUMBERS.test(text) ? text.match(/\d+/g)!.map(Number) : [];
    if (lone.includes(line) || namesSize(text)) {
      checkNamedSize(sketch, line);
    } else if (legend && numbers.length === 0) {
      const [, first, second, wall] = legend;
      header.order = orderOf([Number(first), Number(second)], sketch, line);
      header.wall = wall;
      header.letters = [...text.slice(-2)];
    } else if (start) {
      header.from = start.slice(1).map(Number);
    } else if (goal) {
      header.to = goal.slice(1).map(Number);
    } else if (!hasSize && givesSize(numbers, sketch, line)) {
      header.order = orderOf(numbers, sketch, line);
      hasSize = true;
      addEnds(header, numbers.slice(2));
    } else if (END_COUNTS.includes(numbers.length) && !header.to) {
      addEnds(header, numbers);
    } else {
      if (mayBeRow(line, sketch)) throw strayRow(line);
      titles.push(line);
      continue;
    }
    header.notes.push(headerNote(line.number, text));
  }
  header.notes.push(...titleNotes(titles));
  return header;
}

/** Whether a line touches the rows and has only their characters, and is no rule and no count. */
function mayBeRow({ text, number }: Line, { rows }: Sketch): boolean {
  const touches = number === rows[0].number - 1 || number === rows.at(-1)!.number + 1;
  const isInRows = (one: string): boolean => rows.some((row) => row.text.includes(one));
  return touches && !RULE_OR_COUNT.test(text) && [...new Set(text.trim())].every(isInRows);
}

function headerNote(number: number, text: string): string {
  return say(
    `line ${number}, ${quote(text)}, is taken as a header`,
    `la ligne ${number}, ${quote(text)}, est prise pour un en-tête`,
  );
}

/** The two lines above the rows that have a number each, if there are just two. */
function loneSize({ around = [], rows }: Sketch): Line[] {
  const lone = around.filter(({ text, number }) => number < rows[0].number && LONE_SIDE.test(text));
  if (lone.length !== 2 || lone[1].number !== lone[0].number + 1) return [];
  // Contests give the number of mazes, then the side of a square.
  const [count, side] = lone.map(({ text }) => Number(text));
  return count === 1 && side === rows.length ? [] : lone;
}

/** Whether a text is `rows=7`, `width: 9` or both, and nothing else. */
function namesSize(text: string): boolean {
  const rest = text.replace(NAMED_HEIGHT, "").replace(NAMED_WIDTH, "");
  return rest !== text && /^\W*$/.test(rest);
}

/** Throws if a side that `line` names is not the maze's, in cells, in rooms or within its wall. */
function checkNamedSize(sketch: Sketch, { text, number }: Line): void {
  const { height, width } = sizeOf(sketch);
  const fits = (name: RegExp, side: number): boolean => {
    const stated = Number(text.match(name)?.[1] ?? side);
    return WAYS_TO_COUNT.some((inCells) => inCells(stated) === side);
  };
  if (fits(NAMED_HEIGHT, height) && fits(NAMED_WIDTH, width)) return;
  const stated = quote(text.trim());
  throw new InputError(
    say(
      `the size says ${stated} but the maze has ${height} rows and ${width} columns: ` +
        "correct one of them",
      `la taille annoncée est ${stated}, mais le labyrinthe a ${height} lignes et ${width} colonnes : ` +
        "corrigez l’une ou l’autre",
    ),
    number,
  );
}

function givesSize(numbers: readonly number[], { rows }: Sketch, line: Line): boolean {
  return SIZE_COUNTS.includes(numbers.length) && line.number <= rows[0].number;
}

function addEnds(header: Header, numbers: readonly number[]): void {
  for (let i = 0; i < numbers.length; i += 2) {
    if (header.from) header.to = numbers.slice(i, i + 2);
    else header.from = numbers.slice(i, i + 2);
  }
}

/** Which side a stated size gives first. It may count cells or rooms, but it must fit. */
function orderOf([first, second]: number[], sketch: Sketch, line: Line): Header["order"] {
  const { height, width } = sizeOf(sketch);
  const fits = (rows: number, cols: number): boolean =>
    WAYS_TO_COUNT.some((inCells) => inCells(rows) === height && inCells(cols) === width);
  if (fits(first, second)) return first === second ? undefined : "row";
  if (fits(second, first)) return "column";
  throw new InputError(
    say(
      `the size says ${first}×${second} but the maze is ${height}×${width}: correct one of them`,
      `la taille annoncée est ${first}×${second}, mais le labyrinthe mesure ${height}×${width} : ` +
        "corrigez l’une ou l’autre",
    ),
    line.number,
  );
}

/**
 * The start and the goal that `header` gives, if it does. A pair may be row,column or x,y: the
 * walls decide, or else the order of the size. Throws if neither fits, or if nothing decides.
 */
export function statedEnds({ from, to, order }: Header, maze: Maze): Cell[] | undefined {
  if (!from || !to) return undefined;
  const written = [from, to];
  const swapped = written.map((cell) => cell.toReversed());
  const areFree = (ends: Cell[]): boolean => ends.every((cell) => maze.at(cell) !== WALL);
  const likely = order === "column" ? swapped : written;
  const unlikely = order === "column" ? written : swapped;
  if (!areFree(likely) && areFree(unlikely)) return unlikely;
  checkEnd(maze, likely[0], "start");
  checkEnd(maze, likely[1], "goal");
  const isSameWay = `${written.toSorted()}` === `${swapped.toSorted()}`;
  if (order !== undefined || isSameWay || !areFree(swapped)) return likely;
  const fromOption = optionName("from");
  const toOption = optionName("to");
  throw new InputError(
    say(
      `the ends ${from} and ${to} could be row,column or x,y: ` +
        `give them with ${fromOption} and ${toOption}`,
      `les bouts ${from} et ${to} peuvent se lire ligne,colonne ou x,y : ` +
        `donnez-les avec ${fromOption} et ${toOption}`,
    ),
  );
}
