import { type Point, polygon, type Tiling } from "./tiling.ts";

/** The steps to the next room, from one that points up: down, left, right. */
const DOWN = [1, 0, 0];
const ACROSS = [0, -1, 1];

const ROW_HEIGHT = 1.5;
const COLUMN_WIDTH = Math.sqrt(3) / 2;

/** 1 for a triangle that points up, and -1 for one that points down: the same, turned half round. */
function wayOf(row: number, col: number): number {
  return (row + col) % 2 === 0 ? 1 : -1;
}

function centre(row: number, col: number): Point {
  // The centre is nearer to the base than to the tip.
  return [col * COLUMN_WIDTH, row * ROW_HEIGHT + wayOf(row, col) / 4];
}

/** Triangles that point up and down by turns. The first points up. */
export const triangle: Tiling = {
  sides: 3,
  beside(row, col, side, at) {
    const pointsUp = wayOf(row, col) === 1;
    if (pointsUp) return at(row + DOWN[side], col + ACROSS[side]);
    return at(row - DOWN[side], col - ACROSS[side]);
  },
  centre,
  outline: (row, col) => polygon(centre(row, col), { sides: 3, facing: wayOf(row, col) / 4 }),
};
