/**
 * The mazes that generators start from. A room is at an odd row and column, and in 3D on an
 * even level: the odd levels are the floors, where a free cell is a stair.
 *
 * @module
 */
import { wholeNumber } from "../errors.ts";
import { CODES, EMPTY, MARKED, MAX_SIDE, Maze, WALL } from "./maze.ts";

/** The size of a maze, in rooms. */
export interface Rooms {
  /** How many rows of rooms. */
  readonly rows: number;
  /** How many columns of rooms. */
  readonly cols: number;
  /** How many levels of rooms; by default, 1. */
  readonly levels?: number;
}

/** The most rows, columns or levels of rooms. */
export const MAX_ROOMS_PER_SIDE = MAX_SIDE / 2 - 1;

/** How many rooms the grid of `maze` holds along each axis. */
export function roomsOf({ height, width, depth }: Maze): Required<Rooms> {
  return {
    rows: Math.floor(height / 2),
    cols: Math.floor(width / 2),
    levels: Math.ceil(depth / 2),
  };
}

/** Rooms that are all marked and walled in, with the sheet's entrance and exit. */
export function closedMaze({ rows, cols, levels = 1 }: Rooms): Maze {
  for (const [name, count] of Object.entries({ rows, cols, levels })) {
    wholeNumber(name, count, [1, MAX_ROOMS_PER_SIDE]);
  }
  const maze = new Maze({ height: 2 * rows + 1, width: 2 * cols + 1, depth: 2 * levels - 1 });
  const { height, width, depth, cells } = maze;
  const roomRow = new Uint8Array(width);
  for (let col = 1; col < width; col += 2) roomRow[col] = CODES[MARKED];
  for (let level = 0; level < depth; level += 2) {
    for (let row = 1; row < height; row += 2) cells.set(roomRow, (level * height + row) * width);
  }
  // The entrance is above the first room, and the exit on the right of the last.
  maze.entrance = maze.cellAt(1);
  maze.exits = [maze.cellAt(cells.length - width - 1)];
  maze.set(maze.entrance, EMPTY);
  maze.set(maze.exit, EMPTY);
  return maze;
}

/** Solid rock, but for the entrance and the exit. */
export function solidMaze(rooms: Rooms): Maze {
  const maze = closedMaze(rooms);
  maze.cells.fill(CODES[WALL]);
  maze.set(maze.entrance, EMPTY);
  maze.set(maze.exit, EMPTY);
  return maze;
}

/** One open hall, with only the pillars left: the sheet's `initLayrinthe0`. */
export function pillarMaze(rooms: Rooms): Maze {
  const maze = closedMaze(rooms);
  const { height, width, depth, cells } = maze;
  for (let level = 0; level < depth; level++) {
    for (let row = 1; row < height - 1; row++) {
      for (let col = 1; col < width - 1; col++) {
        // A room is off the wall lines on every axis, a wall on one of them, a pillar on more.
        const wallLines = (level % 2) + ((row + 1) % 2) + ((col + 1) % 2);
        if (wallLines <= 1) cells[(level * height + row) * width + col] = CODES[EMPTY];
      }
    }
  }
  return maze;
}
