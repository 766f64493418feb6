import type { SeededRandom } from "../../random.ts";
import type { Maze } from "../maze.ts";
import { Lattice, NEW } from "./lattice.ts";

/** Digs on into a new room while it can, and backs up when it cannot: long, winding corridors. */
export function backtracker(maze: Maze, random: SeededRandom): void {
  const lattice = new Lattice(maze);
  const trail = new Uint8Array(lattice.rooms.length);
  let room = lattice.anyRoom(random);
  lattice.enter(room);
  for (let length = 0;;) {
    const direction = lattice.pick(room, NEW, random);
    if (direction >= 0) {
      lattice.open(room, direction);
      lattice.enter(room += lattice.steps[direction]);
      trail[length++] = direction;
    } else if (length > 0) {
      room -= lattice.steps[trail[--length]];
    } else return;
  }
}
