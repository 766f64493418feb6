/**
 * The sidewinder (Buck, "Mazes for Programmers", 2015) cuts each row into runs, and opens one room
 * of each run upwards. The top row is one run.
 *
 * The rows that are done always form a tree, and each run hangs from it by one door.
 *
 * @module
 */
import type { SeededRandom } from "../../random.ts";
import { RIGHT, UP } from "../directions.ts";
import type { Maze } from "../maze.ts";
import { roomsOf } from "../rooms.ts";
import { SquareLattice } from "./square_lattice.ts";

/** Carves a perfect, flat maze, in which no path from the top row ever goes up. */
export function sidewinder(maze: Maze, random: SeededRandom): void {
  const lattice = new SquareLattice(maze);
  const { rows, cols } = roomsOf(maze);
  for (let row = 0; row < rows; row++) {
    const isTop = row === 0;
    let runLength = 0;
    for (let col = 0; col < cols; col++) {
      const room = lattice.grid.cellAt(0, row, col);
      lattice.enter(room);
      runLength++;
      const runGoesOn = col < cols - 1 && (isTop || random.int(2) === 0);
      if (runGoesOn) {
        lattice.open(room, RIGHT);
      } else if (!isTop) {
        lattice.open(room - random.int(runLength), UP);
        runLength = 0;
      }
    }
  }
}
