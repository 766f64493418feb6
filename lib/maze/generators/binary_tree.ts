import type { SeededRandom } from "../../random.ts";
import type { Maze } from "../maze.ts";
import { DONE, Lattice } from "./lattice.ts";

/** Each room opens up or left, or in 3D to the level before: every way home is a staircase. */
export function binaryTree(maze: Maze, random: SeededRandom): void {
  const lattice = new Lattice(maze);
  for (const room of lattice.rooms) {
    // In reading order, the neighbours that are done are just those.
    const direction = lattice.pick(room, DONE, random);
    if (direction >= 0) lattice.open(room, direction);
    lattice.enter(room);
  }
}
