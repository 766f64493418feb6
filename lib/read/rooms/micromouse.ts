/**
 * The `.maz` files of micromouse contests: a byte a room, column after column, each from the south.
 *
 * @module
 */
import { say } from "../../language.ts";
import { attempt, type Puzzle, type ReadOptions } from "../puzzle.ts";
import type { Line } from "../text.ts";
import { TAB } from "../unpack/cursor.ts";
import { ALL_SIDES, bestOrders, type BitOrder, CLOCKWISE, planOf } from "./bit_order.ts";
import { type Room, unlessEndsAreGiven } from "./floor_plan.ts";

/** The rooms along a side, in the classic contest and in the half-size one. */
const SIZES = [16, 32];

/** Reads a micromouse `.maz` file. */
export function readMicromouse(bytes: Uint8Array, options: ReadOptions): Puzzle[] | undefined {
  const size = SIZES.find((side) => side * side === bytes.length);
  if (size === undefined || options.kind === "taquin") return undefined;
  const table: number[][] = [];
  // Some programs keep their own marks in the high bits.
  for (let y = size - 1; y >= 0; y--) {
    table.push(Array.from({ length: size }, (_, x) => bytes[x * size + y] & ALL_SIDES));
  }
  // A file with faulty walls is still known by its bytes: four bits each, and some that no text has.
  const hasOnlyWallBits = bytes.every((byte) => byte <= ALL_SIDES);
  const isNoText = bytes.some((byte) => byte > 0 && byte < TAB);
  const isRecognised = (hasOnlyWallBits && isNoText) || bestOrders(table).some(isClockwise);
  if (!isRecognised) return undefined;
  return [attempt(1, () => mazeOf(table, options))];
}

function isClockwise({ bits, setIsWall }: BitOrder): boolean {
  return setIsWall && bits.every((bit, side) => bit === CLOCKWISE.bits[side]);
}

function mazeOf(table: number[][], options: ReadOptions): Puzzle {
  const size = table.length;
  const placeOf = ([row, col]: Room): Line => ({
    text: `x=${col}, y=${size - 1 - row}`,
    number: 1,
  });
  const plan = planOf(table, CLOCKWISE, placeOf);
  plan.mark([size - 1, 0], "S");
  const middle = [size / 2 - 1, size / 2];
  for (const row of middle) {
    for (const col of middle) plan.mark([row, col], "E");
  }
  plan.notes.push(say(
    `a micromouse goes from the bottom left room to the four in the centre, ${unlessEndsAreGiven()}`,
    `une micromouse va de la salle en bas à gauche aux quatre du centre, ${unlessEndsAreGiven()}`,
  ));
  const format = say("a micromouse maze", "un labyrinthe de micromouse");
  return plan.read(format, [{ text: "", number: 1 }], options);
}
