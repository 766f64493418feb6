/**
 * Wilson's algorithm ("Generating random spanning trees more quickly than the cover time", 1996):
 * from each room, walk at random until the maze is met, and carve that walk without its loops.
 *
 * The maze is always a tree, to which each walk adds a branch. Every tree is equally likely, in
 * fewer steps than the ghost takes.
 *
 * @module
 */
import type { SeededRandom } from "../../random.ts";
import { DONE, type Lattice, OUTSIDE } from "./lattice.ts";
import { RandomDirections } from "./random_directions.ts";

/** A room on the walk has the state `LEFT_BY` + the direction in which the walk last left it. */
const LEFT_BY = DONE + 1;

/** A walk, which goes on from one batch of steps to the next. */
interface Walk {
  /** Where it began, as an index into the lattice's rooms. Those before are all in the maze. */
  origin: number;
  /** Where it is. */
  room: number;
}

/** Carves a perfect maze, each as likely as another. */
export function wilson(lattice: Lattice, random: SeededRandom): void {
  const { state, rooms } = lattice;
  const directions = new RandomDirections(lattice.sides, random);
  const walk = { origin: 0, room: rooms[0] };
  // Any first room gives the same odds, and the middle one is the soonest found.
  lattice.enter(lattice.middle);
  while (walk.origin < rooms.length) {
    takeSteps(lattice, walk, directions.batch());
    if (state[walk.room] === DONE) restart(lattice, walk);
  }
}

/** Takes a batch of steps. Each time the walk meets the maze, carves it and begins the next. */
function takeSteps(lattice: Lattice, walk: Walk, batch: Uint8Array): void {
  const { state, rooms } = lattice;
  let room = walk.room;
  for (let i = 0; i < batch.length && state[room] !== DONE; i++) {
    const next = lattice.next(room, batch[i]);
    const stateOfNext = state[next];
    if (stateOfNext === OUTSIDE) continue;
    // Keeping only the last exit from each room is what erases the loops.
    state[room] = LEFT_BY + batch[i];
    room = next;
    if (stateOfNext !== DONE) continue;
    carveFrom(lattice, rooms[walk.origin]);
    restart(lattice, walk);
    room = walk.room;
  }
  walk.room = room;
}

/** Carves from `origin` to the maze, leaving each room as the walk last did. */
function carveFrom(lattice: Lattice, origin: number): void {
  const { state } = lattice;
  let room = origin;
  while (state[room] !== DONE) {
    const direction = state[room] - LEFT_BY;
    lattice.enter(room);
    lattice.open(room, direction);
    room = lattice.next(room, direction);
  }
}

/** Begins the walk again at the next room that is not in the maze, if there is one. */
function restart({ state, rooms }: Lattice, walk: Walk): void {
  let origin = walk.origin;
  while (origin < rooms.length && state[rooms[origin]] === DONE) origin++;
  walk.origin = origin;
  walk.room = rooms[Math.min(origin, rooms.length - 1)];
}
