/**
 * Prim's algorithm (1957), with a random choice in place of weights: one maze grows outwards, by a
 * random room of its frontier.
 *
 * The frontier is all the rooms beside the maze. Each joins it through one door, so the doors form
 * a tree.
 *
 * @module
 */
import type { SeededRandom } from "../../random.ts";
import { NO_DIRECTION } from "../directions.ts";
import { DONE, type Lattice, NEW } from "./lattice.ts";

/** The state of a room of the frontier. */
const FRONTIER = DONE + 1;

/** Carves a perfect maze with many short dead ends. */
export function prim(lattice: Lattice, random: SeededRandom): void {
  const { state, sides } = lattice;
  const frontier = [lattice.anyRoom(random)];
  while (frontier.length > 0) {
    const chosen = random.int(frontier.length);
    const room = frontier[chosen];
    frontier[chosen] = frontier[frontier.length - 1];
    frontier.pop();
    const direction = lattice.pick(room, DONE, random);
    if (direction !== NO_DIRECTION) lattice.open(room, direction);
    lattice.enter(room);
    for (let side = 0; side < sides; side++) {
      const next = lattice.next(room, side);
      if (state[next] !== NEW) continue;
      state[next] = FRONTIER;
      frontier.push(next);
    }
  }
}
