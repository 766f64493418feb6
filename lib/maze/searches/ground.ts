import type { Maze } from "../maze.ts";
import { Field, GOAL, type Trace } from "./field.ts";

/** The directions, as `LETTERS` numbers them. The two between `RIGHT` and `UP_LEFT` change level. */
export const UP = 0;
export const DOWN = 1;
export const LEFT = 2;
export const RIGHT = 3;
export const UP_LEFT = 6;
const DOWN_RIGHT = 7;
const UP_RIGHT = 8;
const DOWN_LEFT = 9;

/** The vertical and the horizontal part of each diagonal, from `UP_LEFT` on. */
const PARTS = [[UP, LEFT], [DOWN, RIGHT], [UP, RIGHT], [DOWN, LEFT]] as const;

/** A search that heeds prices and diagonals. It leaves the field as it was. */
export type GroundSearch = (ground: Ground, start: number, goals: readonly number[]) => Trace;

/** Whether a direction is one of the four diagonals. */
export function isDiagonal(direction: number): boolean {
  return direction >= UP_LEFT;
}

/** The vertical direction and the horizontal one that make up a diagonal. */
export function partsOf(diagonal: number): readonly [number, number] {
  return PARTS[diagonal - UP_LEFT];
}

/** The diagonal between a vertical direction and a horizontal one, in either order. */
export function diagonalBetween(one: number, other: number): number {
  const vertical = Math.min(one, other);
  const horizontal = Math.max(one, other);
  if (vertical === UP) return horizontal === LEFT ? UP_LEFT : UP_RIGHT;
  return horizontal === LEFT ? DOWN_LEFT : DOWN_RIGHT;
}

/** What each direction adds to an index, in a grid whose rows and levels are this far apart. */
export function offsetsOf(row: number, level: number): Int32Array {
  const straight = [-row, row, -1, 1, -level, level];
  const diagonals = PARTS.map(([vertical, horizontal]) =>
    straight[vertical] + straight[horizontal]
  );
  return Int32Array.from([...straight, ...diagonals]);
}

/** A field, with the rules of moving on it: which steps are allowed, and what each costs. */
export class Ground {
  readonly field: Field;
  readonly hasDiagonals: boolean;
  /** The directions that a step may take. */
  readonly directions: readonly number[];
  /** What each direction adds to a place. */
  readonly offsets: Int32Array;
  readonly #maze: Maze;

  constructor(maze: Maze, hasDiagonals: boolean) {
    this.#maze = maze;
    this.field = new Field(maze);
    this.hasDiagonals = hasDiagonals;
    this.offsets = offsetsOf(this.field.stride, this.field.layer);
    const diagonals = hasDiagonals ? [UP_LEFT, DOWN_RIGHT, UP_RIGHT, DOWN_LEFT] : [];
    this.directions = [...this.field.steps.keys(), ...diagonals];
  }

  get hasPrices(): boolean {
    return this.#maze.prices !== undefined;
  }

  isFree(place: number): boolean {
    return this.field.state[place] !== 0;
  }

  isGoal(place: number): boolean {
    return (this.field.state[place] & GOAL) !== 0;
  }

  /** Whether a step may leave `place` that way. A diagonal needs both the cells that it brushes. */
  allows(place: number, direction: number): boolean {
    const { offsets } = this;
    if (!isDiagonal(direction)) return this.isFree(place + offsets[direction]);
    const parts = partsOf(direction);
    return this.isFree(place + offsets[parts[0]]) && this.isFree(place + offsets[parts[1]]) &&
      this.isFree(place + offsets[direction]);
  }

  /** What it costs to step into `place` that way. */
  costOfEntering(place: number, direction: number): number {
    const { prices } = this.#maze;
    const price = prices ? prices[this.field.index(place)] : 1;
    return isDiagonal(direction) ? Math.SQRT2 * price : price;
  }

  /** The least price of a free cell. */
  leastPrice(): number {
    const { prices, cells } = this.#maze;
    if (!prices) return 1;
    let least = Infinity;
    for (let index = 0; index < cells.length; index++) {
      if (cells[index] !== 0) least = Math.min(least, prices[index]);
    }
    return least;
  }
}
