import type { SeededRandom } from "../../random.ts";
import type { Maze } from "../maze.ts";
import { roomsOf } from "../rooms.ts";
import { Lattice } from "./lattice.ts";

/** Two of the lattice's directions. */
const UP = 0;
const RIGHT = 3;

/** Cuts each row into runs, and opens one room of each run upwards. The top row is one run. */
export function sidewinder(maze: Maze, random: SeededRandom): void {
  const lattice = new Lattice(maze);
  const { cols } = roomsOf(maze);
  let run = 0;
  lattice.rooms.forEach((room, number) => {
    const isTop = number < cols;
    const endsRow = number % cols === cols - 1;
    lattice.enter(room);
    run++;
    if (!endsRow && (isTop || random.int(2) === 0)) {
      lattice.open(room, RIGHT);
      return;
    }
    if (!isTop) lattice.open(room - random.int(run), UP);
    run = 0;
  });
}
