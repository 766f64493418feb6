/**
 * Hunt-and-kill (Buck, "Mazes for Programmers", 2015) digs on until it is stuck, then hunts for a
 * new room beside the maze, and digs on from there.
 *
 * Each room is entered once, from a room of the maze, so the doors form a tree.
 *
 * @module
 */
import type { SeededRandom } from "../../random.ts";
import { NO_DIRECTION } from "../directions.ts";
import { DONE, type Lattice, NEW } from "./lattice.ts";

/** Carves a perfect maze of long corridors, with no stack. */
export function huntAndKill(lattice: Lattice, random: SeededRandom): void {
  for (const room of huntingOrder(lattice)) {
    if (lattice.state[room] !== NEW) continue;
    const wayIn = lattice.pick(room, DONE, random);
    if (wayIn !== NO_DIRECTION) lattice.open(room, wayIn);
    digFrom(lattice, room, random);
  }
}

function digFrom(lattice: Lattice, start: number, random: SeededRandom): void {
  let room = start;
  while (true) {
    lattice.enter(room);
    const direction = lattice.pick(room, NEW, random);
    if (direction === NO_DIRECTION) return;
    lattice.open(room, direction);
    room = lattice.next(room, direction);
  }
}

/**
 * The rooms, breadth-first from the first. Each is beside an earlier one, whatever the maze's
 * shape, so the first new room is always beside the maze and all the hunts together are one pass.
 */
function huntingOrder(lattice: Lattice): Int32Array {
  const { state, sides, rooms } = lattice;
  const unlisted = state.slice();
  const order = new Int32Array(rooms.length);
  order[0] = rooms[0];
  unlisted[rooms[0]] = DONE;
  let length = 1;
  for (let head = 0; head < length; head++) {
    for (let direction = 0; direction < sides; direction++) {
      const next = lattice.next(order[head], direction);
      if (unlisted[next] !== NEW) continue;
      unlisted[next] = DONE;
      order[length] = next;
      length++;
    }
  }
  return order;
}
