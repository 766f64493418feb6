import type { SeededRandom } from "../../random.ts";
import type { Maze } from "../maze.ts";
import { Directions, DONE, Lattice, OUTSIDE } from "./lattice.ts";

/** A room on the walk has the state `LEFT_BY` + the direction in which the walk last left it. */
const LEFT_BY = DONE + 1;

/**
 * Wilson's algorithm: from each room, walk at random until the maze is met, and carve that walk
 * without its loops. Every perfect maze is equally likely, in fewer steps than the ghost takes.
 */
export function wilson(maze: Maze, random: SeededRandom): void {
  const lattice = new Lattice(maze);
  const { state, steps, rooms } = lattice;
  const directions = new Directions(lattice, random);
  let batch = directions.batch(), used = 0;
  lattice.enter(lattice.anyRoom(random));
  for (let i = 0; i < rooms.length; i++) {
    // Keeping only the last way out of each room is what erases the loops.
    for (let room = rooms[i]; state[room] !== DONE;) {
      if (used === batch.length) [batch, used] = [directions.batch(), 0];
      const direction = batch[used++];
      if (state[room + steps[direction]] === OUTSIDE) continue;
      state[room] = LEFT_BY + direction;
      room += steps[direction];
    }
    for (let room = rooms[i]; state[room] !== DONE;) {
      const direction = state[room] - LEFT_BY;
      lattice.enter(room);
      lattice.open(room, direction);
      room += steps[direction];
    }
  }
}
