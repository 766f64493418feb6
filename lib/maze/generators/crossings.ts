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
 * Whether there are rooms on the four sides of one, and at its upper right. Those four are then
 * joined without it: through that corner, or at the end of a diagonal of crossings.
 */
function isSurrounded({ cells, width }: TiledMaze, room: number): boolean {
  const around = [room - width, room - width + 1, room - 1, room, room + 1, room + width];
  return around.every((index) => cells[index] !== CODES[WALL]);
}

/** The crossings of a maze. They are all on one colour of a chessboard, so that no two touch. */
export function crossingsOf(maze: TiledMaze): number[] {
  const crossings: number[] = [];
  if (maze.tiling.gap === undefined) return crossings;
  for (let row = 1; row < maze.height - 1; row++) {
    for (let col = 2 - row % 2; col < maze.width - 1; col += 2) {
      const room = row * maze.width + col;
      // This spares two in nine, evenly: with none spared, every corridor would be two rooms long.
      if ((row * col) % 3 !== 2 && isSurrounded(maze, room)) crossings.push(room);
    }
  }
  return crossings;
}

/** Puts a crossing on a corridor that goes under it. If none does, it becomes a dead end. */
export function raise(maze: TiledMaze, crossing: number): void {
  const row = Math.floor(crossing / maze.width);
  const col = crossing % maze.width;
  // The side to try first goes round from place to place, so that no way is always on top.
  const first = (row + 2 * Math.floor(col / 2)) % maze.tiling.sides;
  const second = (first + 1) % maze.tiling.sides;
  const isDug = (side: number): boolean =>
    maze.hasDoor(maze.beside(crossing, side), maze.opposite(side));
  const side = isDug(first) || !isDug(second) ? first : second;
  maze.put(crossing, CODES[EMPTY]);
  maze.openDoor(crossing, side);
  if (isDug(side)) maze.openDoor(crossing, maze.opposite(side));
  else maze.openDoor(maze.beside(crossing, side), maze.opposite(side));
}
