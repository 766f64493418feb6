/**
 * The CSV that pyamaze saves: a line a room, `"(row, column)"` from 1, then 1 for each open side.
 *
 * @module
 */
import { InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import { checkSize } from "../../maze/maze.ts";
import { linesLeft, strayRow, titleNotes } from "../left_out.ts";
import { attempt, type Puzzle, type ReadOptions } from "../puzzle.ts";
import { checkTableSize, type Line } from "../text.ts";
import { type BitOrder, planOf } from "./bit_order.ts";
import { type Room, unlessEndsAreGiven } from "./floor_plan.ts";

/** The columns that matter: the room, then its sides in the order of their bits. */
const COLUMNS = ["CELL", "N", "E", "S", "W"];
const PASSAGES: BitOrder = { bits: [1, 2, 4, 8], setIsWall: false };
const SEPARATOR = /[,;\t|]/;
/** A room's name, which has a separator inside it. */
const ROOM = /\( *([1-9]\d*)[ ,;]+([1-9]\d*) *\)/;
/** The start of a room's name, even a faulty one. */
const ROOM_START = /\( *-?\d/;
/** 0 or 1, which a spreadsheet may have saved as `1.0` or `1,0`. */
const FLAG = /^[01]([.,]0+)?$/;

/** A room's line. */
interface Entry {
  readonly line: Line;
  readonly room: Room;
  /** The sum of the bits of its open sides. */
  readonly value: number;
}

/** Reads pyamaze's CSV. */
export function readPyamaze(lines: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  const header = lines.find(isHeader);
  if (!header) return undefined;
  const names = fieldsOf(header.text.toUpperCase());
  const sideColumns = COLUMNS.slice(1).map((name) => names.indexOf(name));
  const rows = lines.filter(({ text, number }) => number > header.number && ROOM_START.test(text));
  if (rows.length === 0) return undefined;
  checkTableSize(rows);

  return [attempt(header.number, () => {
    const entries = arrange(rows.map((line) => entryOf(line, sideColumns)));
    const table = entries.map((row) => row.map(({ value }) => value));
    const placeOf = ([row, col]: Room): Line => {
      const { room, line } = entries[row][col];
      return { text: nameOf(room), number: line.number };
    };
    const plan = planOf(table, PASSAGES, placeOf);
    plan.mark([0, 0], "E");
    plan.mark([plan.height - 1, plan.width - 1], "S");
    plan.notes.push(headerNote(header));
    plan.notes.push(...titleNotes(linesLeft(lines, [header, ...rows]), header.number));
    return plan.read(say("pyamaze's CSV", "un CSV de pyamaze"), [header], options);
  })];
}

function headerNote({ number }: Line): string {
  const unless = unlessEndsAreGiven();
  return say(
    `line ${number} is the header; pyamaze goes from the last room to the first, ${unless}`,
    `la ligne ${number} est l’en-tête ; pyamaze va de la dernière salle à la première, ${unless}`,
  );
}

function nameOf([row, col]: Room): string {
  return `(${row + 1}, ${col + 1})`;
}

function fieldsOf(text: string): string[] {
  const fields = text.trim().replace(ROOM, "room").split(SEPARATOR);
  return fields.map((field) => field.replaceAll('"', "").trim());
}

function isHeader({ text }: Line): boolean {
  if (!/cell/i.test(text)) return false;
  const names = fieldsOf(text.toUpperCase());
  return COLUMNS.every((name) => names.includes(name));
}

function entryOf(line: Line, sideColumns: readonly number[]): Entry {
  const match = ROOM.exec(line.text);
  if (!match) throw strayRow(line);
  const room: Room = [Number(match[1]) - 1, Number(match[2]) - 1];
  const fields = fieldsOf(line.text);
  let value = 0;
  sideColumns.forEach((column, side) => {
    const flag = fields[column] ?? "";
    if (!FLAG.test(flag)) throw badFlag(line, COLUMNS[side + 1], flag);
    if (flag.startsWith("1")) value += PASSAGES.bits[side];
  });
  return { line, room, value };
}

function badFlag(line: Line, column: string, flag: string): InputError {
  return new InputError(
    say(
      `column ${column} has ${quote(flag)}: write 1 for a passage, or 0 for a wall`,
      `la colonne ${column} contient ${quote(flag)} : écrivez 1 pour un passage, ou 0 pour un mur`,
    ),
    line.number,
  );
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
