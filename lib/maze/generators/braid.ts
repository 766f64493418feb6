import type { SeededRandom } from "../../random.ts";
import type { Maze } from "../maze.ts";
import { Lattice, OUTSIDE } from "./lattice.ts";

const PRECISION = 2 ** 24;

/** Makes loops: gives each dead end a second way out, with the probability `share`. */
export function braid(maze: Maze, random: SeededRandom, share: number): void {
  const lattice = new Lattice(maze);
  const { state, steps, rooms } = lattice;
  const closed = new Uint8Array(steps.length);
  for (const room of rooms) {
    let walls = 0, doors = 0;
    for (let direction = 0; direction < steps.length; direction++) {
      if (state[room + steps[direction]] === OUTSIDE) continue;
      if (lattice.isOpen(room, direction)) doors++;
      else closed[walls++] = direction;
    }
    if (doors === 1 && walls > 0 && random.int(PRECISION) < share * PRECISION) {
      lattice.open(room, closed[random.int(walls)]);
    }
  }
}
