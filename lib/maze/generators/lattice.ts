import type { SeededRandom } from "../../random.ts";
import { NO_DIRECTION } from "../directions.ts";

/** The state of all that is no room. */
export const OUTSIDE = 0;
/** The state of a room that is yet to be entered. */
export const NEW = 1;
/** The state of a room that is in the maze. A generator may use the values above as it likes. */
export const DONE = 2;

/** A direction fits in this many bits, so one integer can list all six. */
const DIRECTION_BITS = 3;
const DIRECTION_MASK = (1 << DIRECTION_BITS) - 1;

/**
 * A maze as generators see it: rooms, which are numbers, and their neighbours. A generator that asks
 * for no more works on every grid, in 3D, and in any shape.
 */
export abstract class Lattice {
  /** A byte for each room, and for whatever `next` may give that is outside. */
  abstract readonly state: Uint8Array;
  /** How many directions there are. */
  abstract readonly sides: number;
  /** Every room that is not outside, in reading order. */
  abstract readonly rooms: Int32Array;
  /** A room near the centre. */
  abstract readonly middle: number;
  /**
   * What lies next to `room` in a direction. It is a closure, not a method, because V8 then compiles
   * its table as a constant.
   */
  abstract readonly next: (room: number, direction: number) => number;

  /** Clears `room`, which is then `DONE`. */
  abstract enter(room: number): void;

  /** Breaks the wall on one side of `room`. */
  abstract open(room: number, direction: number): void;

  /** Whether the wall on one side of `room` is broken. */
  abstract isOpen(room: number, direction: number): boolean;

  /** Any room, each as likely as another. */
  anyRoom(random: SeededRandom): number {
    return this.rooms[random.int(this.rooms.length)];
  }

  /** A random direction in which a neighbour has the state `wanted`, or else `NO_DIRECTION`. */
  pick(room: number, wanted: number, random: SeededRandom): number {
    const { state, sides } = this;
    // The directions that match, packed side by side in one integer, the first in its lowest bits.
    let choices = 0;
    let count = 0;
    for (let direction = 0; direction < sides; direction++) {
      // deno-lint-ignore plain/no-boolean-number -- an `if` would be mispredicted
      const matches = +(state[this.next(room, direction)] === wanted);
      choices |= (direction * matches) << (DIRECTION_BITS * count);
      count += matches;
    }
    if (count === 0) return NO_DIRECTION;
    // A single choice draws no number: seeds rely on it.
    const chosen = count === 1 ? 0 : random.int(count);
    return (choices >> (DIRECTION_BITS * chosen)) & DIRECTION_MASK;
  }
}
