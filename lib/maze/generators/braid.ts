/**
 * Braiding (Buck, "Mazes for Programmers", 2015) makes loops out of dead ends. It only ever opens
 * doors, so rooms that were linked stay linked.
 *
 * @module
 */
import type { SeededRandom } from "../../random.ts";
import { type Lattice, OUTSIDE } from "./lattice.ts";

/** A probability is drawn as a whole number below this. */
const PRECISION = 2 ** 24;

/** Gives each dead end a second door, with the probability `share`. */
export function braid(lattice: Lattice, random: SeededRandom, share: number): void {
  const { state, sides, rooms } = lattice;
  const walls = new Uint8Array(sides);
  for (const room of rooms) {
    let wallCount = 0;
    let doorCount = 0;
    for (let direction = 0; direction < sides; direction++) {
      if (state[lattice.next(room, direction)] === OUTSIDE) continue;
      if (lattice.isOpen(room, direction)) {
        doorCount++;
      } else {
        walls[wallCount] = direction;
        wallCount++;
      }
    }
    const canBraid = doorCount === 1 && wallCount > 0;
    if (canBraid && random.int(PRECISION) < share * PRECISION) {
      lattice.open(room, walls[random.int(wallCount)]);
    }
  }
}
