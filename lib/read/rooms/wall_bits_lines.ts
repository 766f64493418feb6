/**
 * The lines round a table of wall bits: the entry, the exit, the size and a path.
 *
 * @module
 */
import { InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import { linesLeft } from "../left_out.ts";
import { type Line, UNREADABLE } from "../text.ts";
import type { FloorPlan, Room } from "./floor_plan.ts";

/** `entry:` or `exit =`. */
const NAME = String.raw`[a-zé${UNREADABLE}]+ ?[:=] ?`;
/** `3,2`, `(3, 2)`, `3x2` or `3 2`, with a group for each number. */
const TWO_NUMBERS = String.raw`["(]?(\d+)(?: ?[,;x] ?|\s+)(\d+)[")]?`;
/** Two numbers, perhaps named and followed by a comment: an end, or the size. */
export const PAIR = new RegExp(String.raw`^\s*(?:${NAME})?${TWO_NUMBERS}[,;]*\s*(?:#.*)?$`, "i");

/** Steps by the points of the compass: `SSENE`. */
export const PATH = /^\s*[NESW]+[,;]*$/;

/** The parts of a text. */
export interface Parts {
  readonly rows: readonly Line[];
  readonly ends: readonly Line[];
  /** The other lines that have some text. */
  readonly others: readonly Line[];
}

/** Sorts the lines of one maze, whose `rows` are known. */
export function partsOf(lines: readonly Line[], rows: readonly Line[]): Parts {
  const left = linesLeft(lines, rows);
  const ends = left.filter(({ text, number }) => number > rows[0].number && PAIR.test(text));
  return { rows, ends, others: linesLeft(left, ends) };
}

function pairOf({ text }: Line): [number, number] {
  const [, first, second] = PAIR.exec(text)!;
  return [Number(first), Number(second)];
}

/** Writes `S` and `E` in the rooms that the lines of the ends name, if there are such lines. */
export function markEnds(plan: FloorPlan, { ends, others }: Parts): void {
  if (ends.length === 0) return;
  const pairs = ends.map(pairOf);
  if (ends.length !== 2 || `${pairs[0]}` === `${pairs[1]}`) {
    throw new InputError(
      say(
        "the entry and the exit must be two different rooms: give each a line x,y after the maze",
        "l’entrée et la sortie sont deux salles distinctes : donnez à chacune une ligne x,y après le labyrinthe",
      ),
      ends[0].number,
    );
  }
  const path = others.find(({ text }) => PATH.test(text));
  const isRowFirst = path !== undefined && showsRowFirst(path.text, pairs);
  pairs.forEach(([first, second], i) => {
    const room: Room = isRowFirst ? [first, second] : [second, first];
    if (!plan.has(room)) throw outside(plan, ends[i]);
    plan.mark(room, i === 0 ? "S" : "E");
  });
  const form = isRowFirst ? "y,x" : "x,y";
  const [entry, exit] = ends.map(({ number }) => number);
  plan.notes.push(say(
    `lines ${entry} and ${exit} give the rooms of the entry and the exit, as ${form}`,
    `les lignes ${entry} et ${exit} donnent les salles d’entrée et de sortie, en ${form}`,
  ));
}

/** Whether the path joins the ends only if they are read as y,x. */
function showsRowFirst(path: string, [entry, exit]: [number, number][]): boolean {
  const count = (letter: string): number => path.split(letter).length - 1;
  const down = count("S") - count("N");
  const right = count("E") - count("W");
  return down !== right && exit[0] - entry[0] === down && exit[1] - entry[1] === right;
}

function outside({ height, width }: FloorPlan, { text, number }: Line): InputError {
  const end = quote(text.trim());
  return new InputError(
    say(
      `${end} is outside the maze: give x from 0 to ${width - 1}, then y from 0 to ${height - 1}`,
      `${end} est hors du labyrinthe : donnez x de 0 à ${width - 1}, puis y de 0 à ${height - 1}`,
    ),
    number,
  );
}

/** Throws if a line gives two sides that are not those of the plan, in either order. */
export function checkHeader({ height, width }: FloorPlan, line: Line): void {
  if (!PAIR.test(line.text)) return;
  const size = `${pairOf(line)}`;
  if (size === `${height},${width}` || size === `${width},${height}`) return;
  const header = quote(line.text.trim());
  throw new InputError(
    say(
      `${header} is not the size of this maze, of ${height} rows of ${width} rooms: mend it, or remove it`,
      `${header} n’est pas la taille de ce labyrinthe, de ${height} lignes de ${width} salles : corrigez-la, ou retirez-la`,
    ),
    line.number,
  );
}
