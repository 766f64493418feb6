/**
 * A flat maze of rooms, as one byte a room: a quarter of the grid, which says where one can go.
 *
 * A door is one bit, and both of its rooms have it. No door leads out of the grid. Cells are read
 * four at a time, as the bytes of one word: "SIMD within a register" (Fisher and Dietz, 1998).
 * Only the lowest bit of a cell counts: it is set if the cell is free.
 *
 * @module
 */
import * as directions from "../../directions.ts";
import { CODES, type Maze, WALL } from "../../maze.ts";
import { wordsOf } from "../words.ts";

// V8 folds a module's own constants into compiled code, but reads an imported one at every use.
const { UP, DOWN, LEFT, RIGHT } = directions;

/** The doors of each room of a maze, in reading order. */
export interface RoomDoors {
  readonly rooms: Uint8Array;
  /** How many rooms a row has. */
  readonly cols: number;
}

/** The arrays that {@link readPairs} reads and writes, and the width of the maze. */
interface Views {
  readonly cells: DataView;
  readonly rooms: DataView;
  readonly width: number;
}

/** The lowest bit of the first and of the third cell of a word: one for each of two rooms. */
const PAIR_BITS = 0x00010001;
const BITS_PER_CELL = 8;
const LITTLE_ENDIAN = true;

/** The bit of a room's door in this direction. */
export function doorTo(direction: number): number {
  return 1 << direction;
}

/** The reverse of {@link doorTo}. */
export function directionOf(door: number): number {
  return Math.clz32(1) - Math.clz32(door);
}

/** Undefined unless every room is free, every pillar is solid, and a row has at least two rooms. */
export function doorsOf(maze: Maze): RoomDoors | undefined {
  const { height, width, cells } = maze;
  const rows = Math.floor(height / 2);
  const cols = Math.floor(width / 2);
  if (cols < 2 || hasOpenEdgePillar(maze)) return undefined;
  const rooms = new Uint8Array(rows * cols);
  const views = { cells: wordsOf(cells), rooms: wordsOf(rooms), width };
  for (let row = 0; row < rows; row++) {
    if (!readPairs(views, row, 0)) return undefined;
    // If a row has an odd number of rooms, the last is left over: pair it with the one before.
    if (!readPairs(views, row, cols - 2)) return undefined;
    rooms[row * cols] &= ~doorTo(LEFT);
    rooms[(row + 1) * cols - 1] &= ~doorTo(RIGHT);
  }
  for (let col = 0; col < cols; col++) {
    rooms[col] &= ~doorTo(UP);
    rooms[(rows - 1) * cols + col] &= ~doorTo(DOWN);
  }
  return { rooms, cols };
}

/** Whether a pillar of the first column or last row is open: {@link readPairs} skips those. */
function hasOpenEdgePillar({ height, width, cells }: Maze): boolean {
  for (let row = 0; row < height; row += 2) {
    if (cells[row * width] !== CODES[WALL]) return true;
  }
  for (let col = 0; col < width; col += 2) {
    if (cells[(height - 1) * width + col] !== CODES[WALL]) return true;
  }
  return false;
}

/**
 * Writes the doors of a row's rooms two by two, from column `from` on. Returns whether each of
 * these rooms is free, and the pillar above it on its right is solid.
 */
function readPairs({ cells, rooms, width }: Views, row: number, from: number): boolean {
  const cols = width >> 1;
  const firstRoom = row * cols;
  const firstCell = (2 * row + 1) * width + 1;
  // One of its two bits goes out at the first solid room or open pillar.
  let fits = PAIR_BITS;
  // `| 0` lets V8 skip an overflow check.
  for (let col = from; col < cols - 1; col = (col + 2) | 0) {
    const cell = (firstCell + (col << 1)) | 0;
    // `here` is a room, its right door, the next room and its right door. The other words are
    // placed so that their first and third cells are the doors of those two rooms on one side.
    const here = cells.getInt32(cell, LITTLE_ENDIAN);
    const above = cells.getInt32((cell - width) | 0, LITTLE_ENDIAN);
    const below = cells.getInt32((cell + width) | 0, LITTLE_ENDIAN);
    const left = cells.getInt32((cell - 1) | 0, LITTLE_ENDIAN);
    const right = here >> BITS_PER_CELL;
    const pillars = above >> BITS_PER_CELL;
    fits &= here & ~pillars;
    const verticalDoors = ((above & PAIR_BITS) << UP) | ((below & PAIR_BITS) << DOWN);
    const horizontalDoors = ((left & PAIR_BITS) << LEFT) | ((right & PAIR_BITS) << RIGHT);
    const doors = verticalDoors | horizontalDoors;
    // The second room's doors move from the third byte to the second.
    rooms.setInt16((firstRoom + col) | 0, doors | (doors >> BITS_PER_CELL), LITTLE_ENDIAN);
  }
  return fits === PAIR_BITS;
}
