/**
 * The two floods of a breadth-first search (Moore, 1959) over one byte a room.
 *
 * A flood enters a whole ring of rooms at once, all as far from its source. A room's byte holds its
 * doors until it is entered. It then holds who entered it, and the one door that leads back.
 *
 * @module
 */
import { opposite } from "./bits.ts";
import { DOWN, LEFT, RIGHT, UP } from "./doors.ts";

// These are not exported: V8 would then read them at every use, rather than fold them in.
/** How many bits the doors take. */
const DOOR_BITS = 4;
/** Those bits. */
const DOORS = 15;
/** Set in a room that the flood from the start, or from the goal, has entered. */
const FORWARD = 16;
const BACKWARD = 32;
/** Shifting an integer right by this gives all ones if it is negative, and otherwise zero. */
const SIGN = 31;
/** `Math.clz32` counts the zeros from this bit down. */
const TOP_BIT = 31;
/** In place of an entry, while the floods are apart. */
export const NO_MEETING = -1;
/** In place of an entry, if the next ring might not fit. Only a fractal maze has such rings. */
export const TOO_WIDE = -2;
/** The entries that a ring may have, for each row and each column of rooms. */
const RING_SPACE = 64;
/** Long turns keep the busy loop inside the closure of {@link floodsFrom}. */
const RINGS_A_TURN = 16;

/** The rooms that one end has reached. An entry is a room, then four bits for its door back. */
export interface Flood {
  readonly side: number;
  /** Where its ring, the entries to take next, starts in the list of entries. */
  ring: number;
  /** Where the ring after that will start. */
  spare: number;
  size: number;
  /** How many steps from the source the rooms of the ring are. */
  radius: number;
  entered: number;
}

/**
 * Two floods that have entered their sources. `advance` enters a few rings of one; it returns
 * the entry that meets the other flood, if any. It is a closure because V8 then compiles its arrays
 * and steps as constants.
 */
export function floodsFrom(
  [start, goal]: number[],
  { rooms, cols }: { rooms: Uint8Array; cols: number },
): { forward: Flood; backward: Flood; advance: (flood: Flood) => number } {
  // Room for any ring at all would be large enough to set off the garbage collector.
  const capacity = RING_SPACE * (Math.floor(rooms.length / cols) + cols);
  const entries = new Int32Array(4 * capacity);
  // What a step adds to an entry: the way back from the room above is its door down, and so on.
  const up = -cols << DOOR_BITS | DOWN;
  const down = cols << DOOR_BITS | UP;
  const left = -1 << DOOR_BITS | RIGHT;
  const right = 1 << DOOR_BITS | LEFT;

  // The profile demands this loop's form: no branch to mispredict, and `| 0` against overflow tests.
  function grow(flood: Flood): number {
    const { ring, spare } = flood;
    const end = ring + flood.size;
    const side = flood.side | 0;
    const otherSide = side ^ (FORWARD | BACKWARD);
    let next = spare | 0;
    let entered = 0;
    for (let i = ring; i < end; i++) {
      const entry = entries[i];
      const room = entry >> DOOR_BITS;
      const state = rooms[room];
      if (state & otherSide) return entry;
      // A room that was entered before opens no door, and keeps its byte.
      const onesIfNew = (state - FORWARD) >> SIGN;
      const back = entry & DOORS;
      const doors = (state ^ back) & onesIfNew;
      rooms[room] = state ^ doors | side;
      entered = (entered - onesIfNew) | 0;
      // Each neighbour is written, but kept only if a door leads to it.
      const here = entry ^ back;
      entries[next] = (here + up) | 0;
      next = (next + (doors & 1)) | 0;
      entries[next] = (here + down) | 0;
      next = (next + (doors >> 1 & 1)) | 0;
      entries[next] = (here + left) | 0;
      next = (next + (doors >> 2 & 1)) | 0;
      entries[next] = (here + right) | 0;
      next = (next + (doors >> 3)) | 0;
    }
    flood.ring = spare;
    flood.spare = ring;
    flood.size = next - spare;
    flood.entered += entered;
    flood.radius++;
    return NO_MEETING;
  }

  function advance(flood: Flood): number {
    for (let i = 0; i < RINGS_A_TURN && flood.size > 0; i++) {
      if (DOOR_BITS * flood.size >= capacity) return TOO_WIDE;
      const meeting = grow(flood);
      if (meeting !== NO_MEETING) return meeting;
    }
    return NO_MEETING;
  }

  function spring(source: number, side: number, ring: number): Flood {
    const flood = { side, ring, spare: ring + capacity, size: 1, radius: 0, entered: 0 };
    entries[ring] = source << DOOR_BITS;
    grow(flood);
    return flood;
  }

  return {
    forward: spring(start, FORWARD, 0),
    backward: spring(goal, BACKWARD, 2 * capacity),
    advance,
  };
}

/** The directions, two a room, from one source to the other through the entry where floods met. */
export function wayThrough(
  meeting: number,
  { rooms, cols, forward, backward }: {
    rooms: Uint8Array;
    cols: number;
    forward: Flood;
    backward: Flood;
  },
): Uint8Array {
  const steps = [-cols, cols, -1, 1];
  const way = new Uint8Array(2 * (forward.radius + backward.radius - 1));
  const met = meeting >> DOOR_BITS;

  /** Follows the doors back from the meeting, out of `door`. `turn` is xored into each direction. */
  function writeTrail(door: number, at: number, turn: number): number {
    for (let room = met; door !== 0; at += 2) {
      const direction = TOP_BIT - Math.clz32(door);
      way[at] = direction ^ turn;
      way[at + 1] = direction ^ turn;
      room += steps[direction];
      door = rooms[room] & DOORS;
    }
    return at;
  }

  // The room holds the door back of the flood that came first, and the entry holds the other's.
  const doors = [rooms[met] & DOORS, meeting & DOORS];
  const [toStart, toGoal] = rooms[met] & FORWARD ? doors : doors.reverse();
  const middle = writeTrail(toStart, 0, opposite(0));
  way.subarray(0, middle).reverse();
  writeTrail(toGoal, middle, 0);
  return way;
}
