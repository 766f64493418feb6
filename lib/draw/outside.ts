/**
 * What lies outside a maze that has a shape. It is wall to a search, and blank paper to the eye.
 *
 * @module
 */
import { CODES, EMPTY, type Maze, WALL } from "../maze/maze.ts";
import { sidesOf } from "../maze/rescale.ts";
import { roomsOf } from "../maze/rooms.ts";

/** Fewer rooms of wall than this are blocks in a maze, not the outside of a shape. */
const FEWEST_OUTSIDE = 4;

const SOLID = CODES[WALL];

/** Whether a cell and the eight around it on its level are all wall. */
function isBuried({ cells, width, height }: Maze, index: number): boolean {
  const row = Math.floor(index / width) % height;
  const col = index % width;
  for (let near = Math.max(0, row - 1); near <= Math.min(height - 1, row + 1); near++) {
    const middle = index + (near - row) * width;
    if (cells[middle] !== SOLID) return false;
    if (col > 0 && cells[middle - 1] !== SOLID) return false;
    if (col < width - 1 && cells[middle + 1] !== SOLID) return false;
  }
  return true;
}

/** Whether rooms touch all four sides, as those of a shape do. A maze still to be dug is no shape. */
function reachesEverySide(maze: Maze): boolean {
  const { rows, cols } = roomsOf(maze);
  const isFree = (room: number): boolean => {
    const row = 2 * Math.floor(room / cols) + 1;
    const col = 2 * (room % cols) + 1;
    return maze.cells[row * maze.width + col] !== SOLID;
  };
  return sidesOf({ rows, cols }).every((side) => side.some(isFree));
}

/** Whether `maze` is a maze of rooms but for some, which are solid wall along with their doors. */
export function isShaped(maze: Maze): boolean {
  const { cells, width, height, depth } = maze;
  if ([width, height, depth].some((side) => side % 2 === 0)) return false;
  let outside = 0;
  for (let level = 0; level < depth; level += 2) {
    for (let row = 0; row < height; row++) {
      const first = (level * height + row) * width;
      const holdsRooms = row % 2 === 1;
      // Along a row of rooms, this visits the rooms; along a row of walls, the pillars.
      for (let index = first + (row % 2); index < first + width; index += 2) {
        const isSolid = cells[index] === SOLID;
        if (!holdsRooms && !isSolid) return false;
        if (holdsRooms && isSolid) {
          if (!isBuried(maze, index)) return false;
          outside++;
        }
      }
    }
  }
  return outside >= FEWEST_OUTSIDE && reachesEverySide(maze);
}

/** `values`, one for each cell, with those outside the shape of `maze` made blank, if it has one. */
export function withBlankOutside(maze: Maze, values: Uint8Array): Uint8Array {
  if (!isShaped(maze)) return values;
  const area = maze.width * maze.height;
  return values.map((value, index) => {
    const isFloor = Math.floor(index / area) % 2 === 1;
    return value === SOLID && !isFloor && isBuried(maze, index) ? CODES[EMPTY] : value;
  });
}
