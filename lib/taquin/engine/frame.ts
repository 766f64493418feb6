import { MOVES, type Shape } from "../board.ts";
import type { Scramble } from "../scramble.ts";

/** The most cells of a narrow board: a set of cells is a 16-bit mask, and small tables prove it. */
export const MAX_TABLE_CELLS = 16;
/** The most cells that large tables serve. Above {@link MAX_TABLE_CELLS}, a board is called wide. */
export const MAX_WIDE_CELLS = 25;

/** All that pattern tables depend on: the shape, and the cell where the blank belongs. */
export interface Frame extends Shape {
  readonly home: number;
}

/** A board turned and flipped so that goals which mirror each other share their tables. */
export interface Turn extends Frame {
  /** Where each cell of the board lands. */
  readonly cells: readonly number[];
}

/** The eight ways to turn and flip a frame. The first leaves it as it is. */
export function turnsOf({ rows, cols, home }: Frame): Turn[] {
  const turns: Turn[] = [];
  for (let symmetry = 0; symmetry < 8; symmetry++) {
    const transposed = (symmetry & 4) !== 0;
    const cells = Array.from({ length: rows * cols }, (_, cell) => {
      const row = symmetry & 1 ? rows - 1 - Math.floor(cell / cols) : Math.floor(cell / cols);
      const col = symmetry & 2 ? cols - 1 - cell % cols : cell % cols;
      return transposed ? col * rows + row : row * cols + col;
    });
    const shape = transposed ? { rows: cols, cols: rows } : { rows, cols };
    turns.push({ ...shape, home: cells[home], cells });
  }
  return turns;
}

/** Turns a frame upright, with the blank's home as near the top left corner as it can be. */
export function turn(frame: Frame): Turn {
  return turnsOf(frame).sort((a, b) => a.cols - b.cols || a.home - b.home)[0];
}

/** The colour of a cell on a chessboard, 0 or 1. Every move changes the colour under one tile. */
export function colourOf({ cols }: Shape, cell: number): number {
  return (Math.floor(cell / cols) + cell % cols) % 2;
}

/** The tiles of `scramble` once every cell, and so every tile's name, has moved by `cells`. */
export function moveTiles(tiles: ArrayLike<number>, cells: readonly number[]): Uint8Array {
  const moved = new Uint8Array(cells.length);
  cells.forEach((to, from) => moved[to] = cells[tiles[from]]);
  return moved;
}

/** The moves that take the blank of `scramble` through `cells`, the first of which it is on. */
export function movesThrough({ cols }: Scramble, cells: ArrayLike<number>): string {
  const steps = [-cols, cols, -1, 1];
  const letters = new Uint8Array(cells.length - 1);
  for (let i = 1; i < cells.length; i++) {
    letters[i - 1] = MOVES.charCodeAt(steps.indexOf(cells[i] - cells[i - 1]));
  }
  return new TextDecoder().decode(letters);
}
