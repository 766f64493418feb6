import type { SeededRandom } from "../../random.ts";
import type { Maze } from "../maze.ts";
import { Directions, DONE, Lattice, NEW } from "./lattice.ts";

/**
 * The sheet's ghost, which is the Aldous-Broder algorithm: every perfect maze is equally likely.
 * A random walk must see every room, which takes about n log² n steps on a square of n rooms.
 */
export function ghost(maze: Maze, random: SeededRandom): void {
  const lattice = new Lattice(maze);
  const { state, steps, rooms } = lattice;
  const directions = new Directions(lattice, random);
  let room = rooms[rooms.length - 1];
  let roomsLeft = rooms.length - 1;
  lattice.enter(room);
  while (roomsLeft > 0) {
    const batch = directions.batch();
    for (let i = 0; i < batch.length; i++) {
      const next = room + steps[batch[i]];
      if (state[next] === DONE) {
        room = next;
      } else if (state[next] === NEW) {
        lattice.open(room, batch[i]);
        lattice.enter(room = next);
        roomsLeft--;
      }
    }
  }
}
