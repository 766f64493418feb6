/**
 * The CSV that pyamaze saves: a line a room, `"(row, column)"` from 1, then 1 for each open side.
 *
 * @module
 */
import { InputError } from "../errors.ts";
import { say } from "../language.ts";
import { checkSize } from "../maze/maze.ts";
import { type BitOrder, planOf } from "./bit_order.ts";
import type { Room } from "./floor_plan.ts";
import { leftOutNotes, linesLeft, strayRow } from "./left_out.ts";
import { attempt, type Puzzle, type ReadOptions } from "./puzzle.ts";
import { checkTableSize, type Line } from "./text.ts";

const HEADER = /^\W*cell\W+([NESW])\W+([NESW])\W+([NESW])\W+([NESW])\W*$/i;
const ROOM = /^[^\w(]*\( *([1-9]\d*)[ ,;]+([1-9]\d*) *\)((?:[^\w.-]+[01](?:\.0+)?){4})\W*$/;
/** The start of a room's line, whatever follows. */
const ROOM_LIKE = /^\W*\d+\W+\d/;

/** A room's line. */
interface Entry {
  readonly line: Line;
  readonly room: Room;
  /** Its four flags, read as a binary number. */
  readonly value: number;
}

/** Reads pyamaze's CSV. */
export function readPyamaze(lines: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  const header = lines.find(({ text }) => HEADER.test(text));
  if (!header) return undefined;
  const columns = HEADER.exec(header.text)!.slice(1).join("").toUpperCase();
  if (new Set(columns).size < 4) return undefined;
  const bits = [..."NESW"].map((side) => 8 >> columns.indexOf(side));
  const order: BitOrder = { bits, setIsWall: false };
  const rows = lines.filter(({ text }) => ROOM_LIKE.test(text));
  if (rows.length === 0) return undefined;
  checkTableSize(rows);

  return [attempt(header.number, () => {
    const entries = arrange(rows.map(entryOf));
    const table = entries.map((row) => row.map(({ value }) => value));
    const placeOf = (room: Room): Line => ({
      text: nameOf(room),
      number: entries[room[0]][room[1]].line.number,
    });
    const plan = planOf(table, order, placeOf);
    plan.mark([0, 0], "E");
    plan.mark([plan.height - 1, plan.width - 1], "S");
    plan.notes.push(
      say(
        `line ${header.number} is the header; pyamaze goes from the last room to the first, unless --from or --to is given`,
        `la ligne ${header.number} est l’en-tête ; pyamaze va de la dernière salle à la première, sauf avec --from ou --to`,
      ),
      ...leftOutNotes(linesLeft(lines, [header, ...rows]), header.number),
    );
    return plan.read(say("pyamaze's CSV", "un CSV de pyamaze"), [header], options);
  })];
}

function nameOf([row, col]: Room): string {
  return `(${row + 1}, ${col + 1})`;
}

function entryOf(line: Line): Entry {
  const match = ROOM.exec(line.text);
  if (!match) throw strayRow(line);
  const [, row, col, flags] = match;
  const digits = flags.replace(/\.0+|\D/g, "");
  return { line, room: [Number(row) - 1, Number(col) - 1], value: parseInt(digits, 2) };
}

/** The entries in rows and columns. Throws unless each room has exactly one. */
function arrange(entries: readonly Entry[]): Entry[][] {
  const height = entries.reduce((most, { room }) => Math.max(most, room[0] + 1), 0);
  const width = entries.reduce((most, { room }) => Math.max(most, room[1] + 1), 0);
  checkSize({ height, width });
  const byIndex = new Map<number, Entry>();
  for (const entry of entries) {
    const [row, col] = entry.room;
    if (byIndex.has(row * width + col)) throw givenTwice(entry);
    byIndex.set(row * width + col, entry);
  }
  const entryAt = (row: number, col: number): Entry => {
    const entry = byIndex.get(row * width + col);
    if (entry) return entry;
    const name = nameOf([row, col]);
    throw new InputError(
      say(`room ${name} is missing: add its line`, `il manque la salle ${name} : ajoutez sa ligne`),
    );
  };
  return Array.from(
    { length: height },
    (_, row) => Array.from({ length: width }, (_, col) => entryAt(row, col)),
  );
}

function givenTwice({ room, line }: Entry): InputError {
  return new InputError(
    say(
      `room ${nameOf(room)} is given twice: keep one of its lines`,
      `la salle ${nameOf(room)} est donnée deux fois : gardez une de ses lignes`,
    ),
    line.number,
  );
}
