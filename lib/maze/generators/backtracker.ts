/**
 * The recursive backtracker (Buck, "Mazes for Programmers", 2015) is a depth-first search in a
 * random order. It digs on into a new room while it can, and backs up when it cannot.
 *
 * Each room is entered once, through one new door, so the doors form a tree.
 *
 * @module
 */
import type { SeededRandom } from "../../random.ts";
import { NO_DIRECTION } from "../directions.ts";
import type { Maze } from "../maze.ts";
import { Lattice, NEW } from "./lattice.ts";

/** Carves a perfect maze of long, winding corridors. */
export function backtracker(maze: Maze, random: SeededRandom): void {
  const lattice = new Lattice(maze);
  // The direction of each step from the first room to the current one.
  const stack = new Uint8Array(lattice.rooms.length);
  let height = 0;
  let room = lattice.anyRoom(random);
  lattice.enter(room);
  while (true) {
    const direction = lattice.pick(room, NEW, random);
    if (direction !== NO_DIRECTION) {
      lattice.open(room, direction);
      room += lattice.offsets[direction];
      lattice.enter(room);
      stack[height] = direction;
      height++;
    } else if (height > 0) {
      height--;
      room -= lattice.offsets[stack[height]];
    } else {
      return;
    }
  }
}
