/**
 * Rooms given as four bits, one for each side. Programs differ on which bit is which side, and on
 * whether 1 is a wall; but neighbours share a wall, and a maze has one all round.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import type { Line } from "../text.ts";
import { beyond, EAST, FloorPlan, NORTH, type Room, SIDES, SOUTH, WEST } from "./floor_plan.ts";

/** A number for each room, in rows of one length. */
export type Bits = readonly (readonly number[])[];

/** A way to read the numbers. */
export interface BitOrder {
  /** The bit of each side, clockwise from the north. */
  readonly bits: readonly number[];
  /** Whether a bit that is set is a wall, rather than a passage. */
  readonly setIsWall: boolean;
}

/** The order of 42's A-Maze-ing and of micromouse files. */
export const CLOCKWISE: BitOrder = { bits: [1, 2, 4, 8], setIsWall: true };

/** The four bits together. */
export const ALL_SIDES = 0b1111;

/** A border may have an entrance and an exit, or more in a large maze. */
const MIN_GAPS_ALLOWED = 2;
/** Past one fault in this many walls, the numbers are not taken for walls at all. */
const WALLS_PER_FAULT = 8;

const ORDERS: readonly BitOrder[] = permutations(CLOCKWISE.bits).flatMap((bits) => [
  { bits, setIsWall: true },
  { bits, setIsWall: false },
]);

function permutations(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) => {
    const others = items.filter((item) => item !== first);
    return permutations(others).map((rest) => [first, ...rest]);
  });
}

function hasWall(value: number, side: number, { bits, setIsWall }: BitOrder): boolean {
  const isSet = (value & bits[side]) !== 0;
  return isSet === setIsWall;
}

/** The orders that fit `table` best: none if it is not made of walls, several if it is unclear. */
export function bestOrders(table: Bits): BitOrder[] {
  const height = table.length;
  const width = table[0].length;
  const outerWalls = 2 * (height + width);
  const innerWalls = height * (width - 1) + width * (height - 1);
  const maxGaps = Math.max(MIN_GAPS_ALLOWED, outerWalls / WALLS_PER_FAULT);
  const maxMismatches = innerWalls / WALLS_PER_FAULT;
  let best: BitOrder[] = [];
  let fewest = Infinity;
  for (const order of ORDERS) {
    const gaps = countGaps(table, order);
    if (gaps > maxGaps) continue;
    const mismatches = countMismatches(table, order);
    if (mismatches > maxMismatches) continue;
    const faults = gaps + mismatches;
    if (faults < fewest) best = [];
    fewest = Math.min(fewest, faults);
    if (faults === fewest) best.push(order);
  }
  return best;
}

/** How many walls the border lacks. */
function countGaps(table: Bits, order: BitOrder): number {
  const gapsIn = (values: readonly number[], side: number): number =>
    values.filter((value) => !hasWall(value, side, order)).length;
  const left = table.map((values) => values[0]);
  const right = table.map((values) => values[values.length - 1]);
  return gapsIn(table[0], NORTH) + gapsIn(table[table.length - 1], SOUTH) +
    gapsIn(left, WEST) + gapsIn(right, EAST);
}

/** How many walls one room has and its neighbour has not. */
function countMismatches(table: Bits, order: BitOrder): number {
  let count = 0;
  table.forEach((values, row) => {
    values.forEach((_, col) => {
      if (mismatchAt(table, [row, col], order)) count++;
    });
  });
  return count;
}

/** The room to the left of this one, or above it, that disagrees about the wall between them. */
function mismatchAt(table: Bits, [row, col]: Room, order: BitOrder): Room | undefined {
  const value = table[row][col];
  if (col > 0 && hasWall(value, WEST, order) !== hasWall(table[row][col - 1], EAST, order)) {
    return beyond([row, col], WEST);
  }
  if (row > 0 && hasWall(value, NORTH, order) !== hasWall(table[row - 1][col], SOUTH, order)) {
    return beyond([row, col], NORTH);
  }
  return undefined;
}

/** The plan that `table` gives. `placeOf` names a room as its file does, and finds its line. */
export function planOf(
  table: Bits,
  order: BitOrder,
  placeOf: (room: Room) => Line,
): FloorPlan {
  const plan = new FloorPlan(table.length, table[0].length);
  for (const room of plan.rooms()) {
    const other = mismatchAt(table, room, order);
    if (other) throw mismatch(placeOf(other), placeOf(room));
    const [row, col] = room;
    for (const side of SIDES) {
      if (!hasWall(table[row][col], side, order)) plan.open(room, side);
    }
  }
  return plan;
}

function mismatch(one: Line, other: Line): InputError {
  return new InputError(
    say(
      `the rooms at ${one.text} and at ${other.text} disagree about the wall between them: ` +
        "give it to both, or to neither",
      `les salles en ${one.text} et en ${other.text} se contredisent sur le mur qui les sépare : ` +
        "donnez-le aux deux, ou à aucune",
    ),
    other.number,
  );
}

/** An order, in words. */
export function orderText({ bits, setIsWall }: BitOrder): string {
  const [north, east, south, west] = bits;
  const what = setIsWall ? say("a wall", "un mur") : say("a passage", "un passage");
  return say(
    `${what} adds ${north} to the north, ${east} to the east, ${south} to the south, ${west} to the west`,
    `${what} vaut ${north} au nord, ${east} à l’est, ${south} au sud, ${west} à l’ouest`,
  );
}
