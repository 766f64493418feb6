/**
 * How any generator makes a weave. Some rooms are set aside as crossings, and it digs under them as
 * if they were not there. Each crossing is then put on one of the corridors that go under it.
 *
 * That adds a room and a passage, so a tree stays a tree; and different trees give different mazes,
 * so those that were equally likely still are.
 *
 * @module
 */
import { CODES, EMPTY, WALL } from "../maze.ts";
import type { TiledMaze } from "../tiled/maze.ts";

/**
 * The steps to the rooms that a crossing needs around it. Those on its four sides are then joined
 * some other way: through the room at its corner, or at the end of a diagonal of crossings.
 */
const AROUND = [[0, 1], [1, 0], [0, -1], [-1, 0], [-1, 1]];

/** The crossings of a maze. They are all on one colour of a chessboard, so that no two touch. */
export function crossingsOf(maze: TiledMaze): Int32Array {
  if (maze.tiling.gap === undefined) return new Int32Array(0);
  return maze.rooms().filter((room) => {
    const [row, col] = maze.cellAt(room);
    // With none left out, every corridor would be two rooms long.
    const isChosen = (row + col) % 2 === 0 && (row * col) % 3 !== 2;
    return isChosen &&
      AROUND.every(([down, across]) => maze.at([row + down, col + across]) !== WALL);
  });
}

/** Puts a crossing on a corridor that goes under it. If none does, it becomes a dead end. */
export function raise(maze: TiledMaze, crossing: number): void {
  const [row, col] = maze.cellAt(crossing);
  const first = (row + 2 * Math.floor(col / 2)) % maze.tiling.sides;
  const second = (first + 1) % maze.tiling.sides;
  const isDug = (side: number): boolean =>
    maze.hasDoor(maze.beside(crossing, side), maze.opposite(side));
  const side = [first, second].find(isDug);
  maze.put(crossing, CODES[EMPTY]);
  if (side === undefined) {
    maze.openDoor(crossing, first);
    maze.openDoor(maze.beside(crossing, first), maze.opposite(first));
  } else {
    maze.openDoor(crossing, side);
    maze.openDoor(crossing, maze.opposite(side));
  }
}
