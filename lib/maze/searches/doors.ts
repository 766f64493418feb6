/**
 * A flat maze of rooms, as one byte a room: a quarter of the grid, which says where one can go.
 *
 * The door in direction `d` is the bit `1 << d`, and both of its rooms have it. No door leads out
 * of the grid. Cells are read four at a time, as the bytes of one word: "SIMD within a register"
 * (Fisher and Dietz, 1998). Only the lowest bit of a cell counts: it is set if the cell is free.
 *
 * @module
 */
import type { Maze } from "../maze.ts";
import { wordsOf } from "./bits.ts";

/** A room's door up. */
export const UP = 1;
/** A room's door down. */
export const DOWN = 2;
/** A room's door on its left. */
export const LEFT = 4;
/** A room's door on its right. */
export const RIGHT = 8;

/** The lowest bit of the first and of the third cell of a word: one for each of two rooms. */
const PAIR = 0x00010001;
const BITS_A_CELL = 8;

/** The doors of each room. Undefined unless rooms are free, pillars solid, and a row has two rooms. */
export function doorsOf(maze: Maze): Uint8Array | undefined {
  const { height, width, cells } = maze;
  const rows = height >> 1;
  const cols = width >> 1;
  if (cols < 2 || hasOpenEdgePillar(maze)) return undefined;
  const rooms = new Uint8Array(rows * cols);
  const grid = { cells: wordsOf(cells), rooms: wordsOf(rooms), width };
  for (let row = 0; row < rows; row++) {
    const first = row * cols;
    const end = first + cols;
    if (readPairs(grid, row, 0, cols - 1) !== PAIR) return undefined;
    // With an odd number of rooms, the last is in no pair but this one.
    if (readPairs(grid, row, cols - 2, cols - 1) !== PAIR) return undefined;
    rooms[first] &= ~LEFT;
    rooms[end - 1] &= ~RIGHT;
  }
  for (let col = 0; col < cols; col++) {
    rooms[col] &= ~UP;
    rooms[rooms.length - cols + col] &= ~DOWN;
  }
  return rooms;
}

/** Looks at the pillars that no room has above it on its right: the first column's and last row's. */
function hasOpenEdgePillar({ height, width, cells }: Maze): boolean {
  for (let row = 0; row < height; row += 2) if (cells[row * width]) return true;
  for (let col = 0; col < width; col += 2) if (cells[(height - 1) * width + col]) return true;
  return false;
}

/**
 * Writes the doors of a row's rooms two by two, for pairs that start from column `from` and before
 * `to`. Returns PAIR if each room is free, and the pillar above it on its right is solid.
 */
function readPairs(
  { cells, rooms, width }: { cells: DataView; rooms: DataView; width: number },
  row: number,
  from: number,
  to: number,
): number {
  const firstRoom = row * (width >> 1);
  const firstCell = (2 * row + 1) * width + 1;
  let fits = PAIR;
  // `| 0` spares V8 a test for overflow, which the profile shows.
  for (let col = from; col < to; col = (col + 2) | 0) {
    const cell = (firstCell + (col << 1)) | 0;
    const here = cells.getInt32(cell, true);
    const above = cells.getInt32((cell - width) | 0, true);
    const below = cells.getInt32((cell + width) | 0, true);
    const left = cells.getInt32((cell - 1) | 0, true);
    const right = here >> BITS_A_CELL;
    const pillars = above >> BITS_A_CELL;
    fits &= here & ~pillars;
    const doors = above & PAIR | (below & PAIR) << 1 | (left & PAIR) << 2 | (right & PAIR) << 3;
    rooms.setInt16((firstRoom + col) | 0, doors | doors >> BITS_A_CELL, true);
  }
  return fits;
}
