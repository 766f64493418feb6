/**
 * The sheet's ghost, which is the Aldous-Broder algorithm (Broder, 1989; Aldous, 1990): walk at
 * random, and break the wall into each room that is new.
 *
 * Each room is entered once, so the doors form a tree, and every tree is equally likely. The walk
 * must see every room, which takes about n log² n steps on a square of n rooms.
 *
 * @module
 */
import type { SeededRandom } from "../../random.ts";
import { DONE, type Lattice, NEW } from "./lattice.ts";
import { RandomDirections } from "./random_directions.ts";

/** Carves a perfect maze, each as likely as another. */
export function ghost(lattice: Lattice, random: SeededRandom): void {
  const { state, rooms, next } = lattice;
  const directions = new RandomDirections(lattice.sides, random);
  let room = rooms[rooms.length - 1];
  let roomsLeft = rooms.length - 1;
  lattice.enter(room);
  while (roomsLeft > 0) {
    const batch = directions.batch();
    for (let i = 0; i < batch.length; i++) {
      // Nearly every step is among old rooms. V8 does best with a loop of their own, which writes nothing.
      for (; i < batch.length; i++) {
        const ahead = next(room, batch[i]);
        if (state[ahead] === DONE) room = ahead;
        else if (state[ahead] === NEW) break;
      }
      if (i === batch.length) break;
      lattice.open(room, batch[i]);
      room = next(room, batch[i]);
      lattice.enter(room);
      roomsLeft--;
    }
  }
}
