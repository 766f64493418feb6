import type { SeededRandom } from "../../random.ts";
import type { Maze } from "../maze.ts";
import { DONE, Lattice, NEW } from "./lattice.ts";

const FRONTIER = DONE + 1;

/** Grows one maze outwards, by a random room of its frontier: many short dead ends. */
export function prim(maze: Maze, random: SeededRandom): void {
  const lattice = new Lattice(maze);
  const { state, steps } = lattice;
  const frontier = [lattice.anyRoom(random)];
  while (frontier.length > 0) {
    const chosen = random.int(frontier.length);
    const room = frontier[chosen];
    frontier[chosen] = frontier[frontier.length - 1];
    frontier.pop();
    const direction = lattice.pick(room, DONE, random);
    if (direction >= 0) lattice.open(room, direction);
    lattice.enter(room);
    for (let side = 0; side < steps.length; side++) {
      if (state[room + steps[side]] !== NEW) continue;
      state[room + steps[side]] = FRONTIER;
      frontier.push(room + steps[side]);
    }
  }
}
