import { type Point, polygon, type Tiling } from "./tiling.ts";

/** The rows to the next room, clockwise from the right; and the columns, from an even and an odd row. */
const DOWN = [0, 1, 1, 0, -1, -1];
const ACROSS = [[1, 0, -1, -1, -1, 0], [1, 1, 0, -1, 0, 1]];

const ROW_HEIGHT = Math.sqrt(3) / 2;

function centre(row: number, col: number): Point {
  return [col + (row % 2) / 2, row * ROW_HEIGHT];
}

/** Hexagons with a tip at the top. Odd rows are shifted to the right, by half a room. */
export const hex: Tiling = {
  sides: 6,
  beside: (row, col, side, at) => at(row + DOWN[side], col + ACROSS[row % 2][side]),
  centre,
  outline: (row, col) => polygon(centre(row, col), { sides: 6, facing: 0 }),
};
