/**
 * Kruskal's algorithm (1956), with a random order in place of weights: it takes the walls one by
 * one, and removes each that separates two rooms not yet connected.
 *
 * The doors always form a forest, whose trees a union-find tells apart. In the end there is one.
 *
 * @module
 */
import { type SeededRandom, shuffle } from "../../random.ts";
import { UnionFind } from "../union_find.ts";
import { type Lattice, NEW, OUTSIDE } from "./lattice.ts";

/** A wall is the earlier of its two rooms, then this many bits for its direction. */
const DIRECTION_BITS = 3;
const DIRECTION_MASK = (1 << DIRECTION_BITS) - 1;

/** Carves a perfect maze with many short dead ends. */
export function kruskal(lattice: Lattice, random: SeededRandom): void {
  const { state, rooms } = lattice;
  const linked = new UnionFind(state.length);
  // A maze of one room has no wall to break.
  lattice.enter(rooms[0]);
  for (const wall of shuffle(innerWalls(lattice), random)) {
    const room = wall >> DIRECTION_BITS;
    const direction = wall & DIRECTION_MASK;
    const other = lattice.next(room, direction);
    if (!linked.join(room, other)) continue;
    if (state[room] === NEW) lattice.enter(room);
    lattice.open(room, direction);
    if (state[other] === NEW) lattice.enter(other);
  }
}

/** Every wall that has a room on both sides. */
function innerWalls(lattice: Lattice): Int32Array {
  const { state, sides, rooms } = lattice;
  const walls = new Int32Array(Math.ceil(rooms.length * sides / 2));
  let count = 0;
  for (const room of rooms) {
    for (let direction = 0; direction < sides; direction++) {
      const other = lattice.next(room, direction);
      if (other < room || state[other] === OUTSIDE) continue;
      walls[count] = (room << DIRECTION_BITS) | direction;
      count++;
    }
  }
  return walls.subarray(0, count);
}
