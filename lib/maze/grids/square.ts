import { polygon, type Tiling } from "./tiling.ts";

/** The rows and the columns to the next room: right, down, left, up. */
const DOWN = [0, 1, 0, -1];
const ACROSS = [1, 0, -1, 0];

/** Squares. Dédale writes its own as characters, but a file may list their passages too. */
export const square: Tiling = {
  sides: 4,
  beside: (row, col, side, at) => at(row + DOWN[side], col + ACROSS[side]),
  centre: (row, col) => [col, row],
  outline: (row, col) => polygon([col, row], { sides: 4, facing: 0 }),
};
