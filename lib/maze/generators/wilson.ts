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
  const lattice = new Lattice(maze), { state, rooms } = lattice;
  const directions = new Directions(lattice, random);
  const walker = { first: 0, room: rooms[0] };
  // Any first room gives the same odds, and the middle one is the soonest found.
  lattice.enter(lattice.middle);
  while (walker.first < rooms.length) {
    walk(lattice, walker, directions.batch());
    if (state[walker.room] === DONE) skipDone(lattice, walker);
  }
}

/** The index of the room where the walk began, and the room where it is. */
interface Walker {
  first: number;
  room: number;
}

/** Takes a batch of steps. Each time the walk meets the maze, carves it and begins the next. */
function walk(lattice: Lattice, walker: Walker, batch: Uint8Array): void {
  const { state, steps, rooms } = lattice;
  let room = walker.room;
  for (let i = 0; i < batch.length && state[room] !== DONE; i++) {
    const next = (room + steps[batch[i]]) | 0, found = state[next];
    if (found === OUTSIDE) continue;
    // Keeping only the last way out of each room is what erases the loops.
    state[room] = LEFT_BY + batch[i];
    room = next;
    if (found !== DONE) continue;
    for (room = rooms[walker.first]; state[room] !== DONE;) {
      const direction = state[room] - LEFT_BY;
      lattice.enter(room);
      lattice.open(room, direction);
      room += steps[direction];
    }
    room = skipDone(lattice, walker);
  }
  walker.room = room;
}

/** Moves the walker to the next room that is not in the maze, if any, and returns where it is. */
function skipDone({ state, rooms }: Lattice, walker: Walker): number {
  let first = walker.first;
  while (first < rooms.length && state[rooms[first]] === DONE) first++;
  walker.first = first;
  return walker.room = rooms[Math.min(first, rooms.length - 1)];
}
