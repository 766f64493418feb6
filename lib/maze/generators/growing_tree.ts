/**
 * The growing tree (Buck, "Mazes for Programmers", 2015) keeps a list of active rooms, and digs on
 * from one of them: the newest or a random one, by the toss of a coin.
 *
 * A room stays active until it is found to have no new neighbour, and is entered once: the doors
 * form a tree that reaches every room.
 *
 * @module
 */
import type { SeededRandom } from "../../random.ts";
import { NO_DIRECTION } from "../directions.ts";
import { type Lattice, NEW } from "./lattice.ts";

/** One step in this many grows from any room. Never would be the backtracker; always, near Prim. */
const BRANCHING = 2;

/** Carves a perfect maze, between the backtracker's and Prim's in looks. */
export function growingTree(lattice: Lattice, random: SeededRandom): void {
  // The rooms that may still grow are those from `oldest` to `newest`.
  const active = new Int32Array(lattice.rooms.length);
  let oldest = 0;
  let newest = 0;
  active[0] = lattice.anyRoom(random);
  lattice.enter(active[0]);
  while (oldest <= newest) {
    const branches = random.int(BRANCHING) === 0;
    const chosen = branches ? oldest + random.int(newest - oldest + 1) : newest;
    const room = active[chosen];
    const direction = lattice.pick(room, NEW, random);
    if (direction !== NO_DIRECTION) {
      newest++;
      active[newest] = lattice.next(room, direction);
      lattice.open(room, direction);
      lattice.enter(active[newest]);
    } else if (chosen === newest) {
      newest--;
    } else {
      // The oldest room fills the gap, which leaves the newest ones in their order.
      active[chosen] = active[oldest];
      oldest++;
    }
  }
}
