/**
 * Mazes whose walls lie between the rooms. Each room, each wall and each post becomes one cell.
 *
 * @module
 */
import { say } from "../../language.ts";
import { type Cell, checkSize, WALL } from "../../maze/maze.ts";
import { optionName } from "../../option_names.ts";
import type { Puzzle, ReadOptions } from "../puzzle.ts";
import { readSketch } from "../sketch/read_sketch.ts";
import type { Line } from "../text.ts";

/** The sides of a room, clockwise. */
export const NORTH = 0;
export const EAST = 1;
export const SOUTH = 2;
export const WEST = 3;
export const SIDES = [NORTH, EAST, SOUTH, WEST];

/** A room's row and column, from 0 at the top left. */
export type Room = readonly [row: number, col: number];

const ROW_STEPS = [-1, 0, 1, 0];
const COL_STEPS = [0, 1, 0, -1];

/** The room that lies on this side of `room`. */
export function beyond([row, col]: Room, side: number): Room {
  return [row + ROW_STEPS[side], col + COL_STEPS[side]];
}

/** The cell that a room becomes. */
export function cellOf([row, col]: Room): Cell {
  return [2 * row + 1, 2 * col + 1];
}

/** How a note ends, where a format has ends of its own that the options may replace. */
export function unlessEndsAreGiven(): string {
  const from = optionName("from");
  const to = optionName("to");
  return say(`unless ${from} or ${to} is given`, `sauf avec ${from} ou ${to}`);
}

/** Rooms in rows and columns. At first, every wall stands. */
export class FloorPlan {
  readonly height: number;
  readonly width: number;
  /** What the format has to say of its own reading. */
  readonly notes: string[] = [];
  readonly #cells: string[][] = [];

  constructor(height: number, width: number) {
    checkSize({ height: 2 * height + 1, width: 2 * width + 1 });
    this.height = height;
    this.width = width;
    for (let row = 0; row <= 2 * height; row++) {
      this.#cells.push(new Array<string>(2 * width + 1).fill(WALL));
    }
    for (const room of this.rooms()) this.mark(room, " ");
  }

  /** Every room, row after row. */
  *rooms(): Generator<Room> {
    for (let row = 0; row < this.height; row++) {
      for (let col = 0; col < this.width; col++) yield [row, col];
    }
  }

  has([row, col]: Room): boolean {
    return row >= 0 && row < this.height && col >= 0 && col < this.width;
  }

  /** Writes a letter in a room. */
  mark([row, col]: Room, letter: string): void {
    this.#cells[2 * row + 1][2 * col + 1] = letter;
  }

  /** Takes a wall down, and may write a letter in its place. */
  open([row, col]: Room, side: number, letter = " "): void {
    this.#cells[2 * row + 1 + ROW_STEPS[side]][2 * col + 1 + COL_STEPS[side]] = letter;
  }

  isOpen([row, col]: Room, side: number): boolean {
    return this.#cells[2 * row + 1 + ROW_STEPS[side]][2 * col + 1 + COL_STEPS[side]] !== WALL;
  }

  /** The maze, with its ends chosen. `source` has the line of each row of rooms. */
  read(format: string, source: readonly Line[], options: ReadOptions): Puzzle {
    const rows = this.#cells.map((cells, row) => {
      const { number } = source[Math.min(Math.floor(row / 2), source.length - 1)];
      return { text: cells.join(""), number };
    });
    return readSketch({ format, rows, notes: this.notes }, { ...options, walls: WALL });
  }
}

/** Which rooms of a plan are linked to which: a union-find, with path halving. */
export class Regions {
  /** How many there are. */
  count: number;
  /** Whether there are two ways between some two rooms. */
  hasLoop = false;
  readonly #width: number;
  /** From any room, parents lead to the one room of its region that is its own parent. */
  readonly #parents: Int32Array;

  constructor(plan: FloorPlan) {
    this.count = plan.height * plan.width;
    this.#width = plan.width;
    this.#parents = new Int32Array(this.count).map((_, index) => index);
    for (const room of plan.rooms()) {
      for (const side of [EAST, SOUTH]) {
        const next = beyond(room, side);
        if (!plan.has(next) || !plan.isOpen(room, side)) continue;
        if (!this.join(room, next)) this.hasLoop = true;
      }
    }
  }

  /** Links two rooms. Returns false if they already were. */
  join(one: Room, other: Room): boolean {
    const first = this.#rootOf(one);
    const second = this.#rootOf(other);
    if (first === second) return false;
    this.#parents[second] = first;
    this.count--;
    return true;
  }

  #rootOf([row, col]: Room): number {
    const parents = this.#parents;
    let index = row * this.#width + col;
    while (parents[index] !== index) {
      parents[index] = parents[parents[index]];
      index = parents[index];
    }
    return index;
  }
}
