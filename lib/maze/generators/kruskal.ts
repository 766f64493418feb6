import { type SeededRandom, shuffle } from "../../random.ts";
import { Groups } from "../groups.ts";
import type { Maze } from "../maze.ts";
import { Lattice, NEW, OUTSIDE } from "./lattice.ts";

/** Takes the walls in a random order, and breaks each that parts two rooms not yet linked. */
export function kruskal(maze: Maze, random: SeededRandom): void {
  const lattice = new Lattice(maze);
  const { state, steps, rooms } = lattice;
  // A wall is a room and one of its three forward directions, 1, 3 or 5.
  const walls = new Int32Array(rooms.length * steps.length / 2);
  let count = 0;
  for (const room of rooms) {
    for (let direction = 1; direction < steps.length; direction += 2) {
      if (state[room + steps[direction]] !== OUTSIDE) walls[count++] = room * 8 + direction;
    }
  }
  const linked = new Groups(state.length);
  lattice.enter(rooms[0]);
  for (const wall of shuffle(walls.subarray(0, count), random)) {
    const room = wall >> 3, direction = wall & 7, other = room + steps[direction];
    if (!linked.join(room, other)) continue;
    if (state[room] === NEW) lattice.enter(room);
    lattice.open(room, direction);
    if (state[other] === NEW) lattice.enter(other);
  }
}
