import type { SeededRandom } from "../../random.ts";
import type { Maze } from "../maze.ts";
import { DONE, Lattice, NEW } from "./lattice.ts";

/** Digs on until it is stuck, then hunts for a new room beside the maze, and digs on from there. */
export function huntAndKill(maze: Maze, random: SeededRandom): void {
  const lattice = new Lattice(maze);
  for (const room of huntingOrder(lattice)) {
    if (lattice.state[room] !== NEW) continue;
    const wayIn = lattice.pick(room, DONE, random);
    if (wayIn >= 0) lattice.open(room, wayIn);
    digFrom(lattice, room, random);
  }
}

function digFrom(lattice: Lattice, start: number, random: SeededRandom): void {
  let room = start;
  for (;;) {
    lattice.enter(room);
    const direction = lattice.pick(room, NEW, random);
    if (direction < 0) return;
    lattice.open(room, direction);
    room += lattice.steps[direction];
  }
}

/**
 * The rooms, outwards from the first. Each is beside an earlier one, whatever the maze's shape, so
 * the first new room is always beside the maze and all the hunts together are one pass.
 */
function huntingOrder({ state, steps, rooms }: Lattice): Int32Array {
  const unlisted = state.slice();
  const order = new Int32Array(rooms.length);
  order[0] = rooms[0];
  unlisted[rooms[0]] = DONE;
  let length = 1;
  for (let head = 0; head < length; head++) {
    for (let direction = 0; direction < steps.length; direction++) {
      const next = order[head] + steps[direction];
      if (unlisted[next] !== NEW) continue;
      unlisted[next] = DONE;
      order[length++] = next;
    }
  }
  return order;
}
