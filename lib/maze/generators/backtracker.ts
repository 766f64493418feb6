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
import { type Lattice, NEW } from "./lattice.ts";

/** Carves a perfect maze of long, winding corridors. */
export function backtracker(lattice: Lattice, random: SeededRandom): void {
  // The rooms on the way from the first one to the current one.
  const stack = new Int32Array(lattice.rooms.length);
  let height = 0;
  let room = lattice.anyRoom(random);
  lattice.enter(room);
  while (true) {
    const direction = lattice.pick(room, NEW, random);
    if (direction !== NO_DIRECTION) {
      lattice.open(room, direction);
      stack[height] = room;
      height++;
      room = lattice.next(room, direction);
      lattice.enter(room);
    } else if (height > 0) {
      height--;
      room = stack[height];
    } else {
      return;
    }
  }
}
