/**
 * The two frontiers of the search by rooms.
 *
 * A frontier is a list of entries: rooms that are all as far from its end, each with the door that
 * leads back. A room's byte holds its doors until it is entered. It then holds the side that
 * entered it, and only that door back.
 *
 * Three things are unusual here, for speed:
 *
 * - This is a closure, not a class, because V8 then compiles its arrays as constants.
 * - The inner loop uses masks where an `if` would be mispredicted, and it calls no function, for a
 *   call is slow until V8 has compiled the loop.
 * - `| 0` tells V8 that a sum fits in 32 bits, which avoids an overflow check.
 *
 * @module
 */
import { DOWN, LEFT, type Path, reversePath, RIGHT, UP } from "../../directions.ts";
import { directionOf, doorTo, type RoomDoors } from "./doors.ts";

/** An entry is a room, then this many bits for its door back. */
const DOOR_BITS = 4;
const DOORS_MASK = (1 << DOOR_BITS) - 1;
/** The door back of the start's room and of the goal's, which have none. */
const NO_DOOR = 0;
/** Set in a room that was entered from the start, or from the goal. */
const FORWARD = 1 << DOOR_BITS;
const BACKWARD = 2 << DOOR_BITS;
/** Shifting an integer right by this gives all ones if it is negative, and otherwise zero. */
const SIGN_SHIFT = 31;

/** The entries that a frontier may have, for each row and each column of rooms. */
const ENTRIES_PER_LINE = 64;
/** An entry gives rise to at most one for each door. */
const MAX_GROWTH = 4;
/** A side takes this many steps before the other may: the time is then spent in the closure. */
const STEPS_PER_TURN = 16;

/** Instead of an entry, while the frontiers are apart. */
export const NO_MEETING = -1;
/** Instead of an entry, if the next frontier might not fit. Only a fractal maze has one so wide. */
export const TOO_WIDE = -2;

/** The rooms that one side will enter next. */
interface Frontier {
  readonly side: number;
  /** Where its entries start in the array that holds them all. */
  first: number;
  /** Where the entries of the next step will start. */
  spare: number;
  size: number;
  /** How many rooms away from its end it is. */
  distance: number;
  /** How many rooms this side has entered. */
  entered: number;
}

/** The two sides of one search. */
export interface Frontiers {
  readonly forward: Frontier;
  readonly backward: Frontier;
  /** Moves one a few steps on. Returns the entry that meets the other side, if any. */
  advance(frontier: Frontier): number;
}

/** Frontiers that have entered the rooms `start` and `goal`. They write in `rooms`. */
export function frontiersFrom({ rooms, cols }: RoomDoors, start: number, goal: number): Frontiers {
  // Space for any frontier at all would be large enough to set off the garbage collector.
  const capacity = ENTRIES_PER_LINE * (Math.floor(rooms.length / cols) + cols);
  // A side has two lists, its frontier and the next one, which swap places at each step.
  const entriesPerSide = 2 * capacity;
  const entries = new Int32Array(2 * entriesPerSide);
  // What a step adds to an entry: the door back from the room above is its door down, and so on.
  const stepUp = (-cols << DOOR_BITS) | doorTo(DOWN);
  const stepDown = (cols << DOOR_BITS) | doorTo(UP);
  const stepLeft = (-1 << DOOR_BITS) | doorTo(RIGHT);
  const stepRight = (1 << DOOR_BITS) | doorTo(LEFT);

  /** Enters the rooms of a frontier, and lists those behind their doors in its stead. */
  function step(frontier: Frontier): number {
    const { first, spare } = frontier;
    const end = first + frontier.size;
    const side = frontier.side | 0;
    const otherSide = side === FORWARD ? BACKWARD : FORWARD;
    let next = spare | 0;
    let entered = 0;
    for (let i = first; i < end; i++) {
      const entry = entries[i];
      const room = entry >> DOOR_BITS;
      const state = rooms[room];
      if ((state & otherSide) !== 0) return entry;
      // Only a new room has a byte below `FORWARD`. Any other opens no door, and keeps its byte.
      const onesIfNew = (state - FORWARD) >> SIGN_SHIFT;
      const doorBack = entry & DOORS_MASK;
      const doorsOnward = (state ^ doorBack) & onesIfNew;
      // Taking the doors onward out of the byte leaves the door back.
      rooms[room] = (state ^ doorsOnward) | side;
      entered = (entered + (onesIfNew & 1)) | 0;
      // Each neighbour is written, but kept only if a door leads to it. The shifts are UP, DOWN,
      // LEFT and RIGHT: by name, they slow every search but the first by a tenth.
      const here = entry ^ doorBack;
      entries[next] = (here + stepUp) | 0;
      next = (next + (doorsOnward & 1)) | 0;
      entries[next] = (here + stepDown) | 0;
      next = (next + ((doorsOnward >> 1) & 1)) | 0;
      entries[next] = (here + stepLeft) | 0;
      next = (next + ((doorsOnward >> 2) & 1)) | 0;
      entries[next] = (here + stepRight) | 0;
      next = (next + (doorsOnward >> 3)) | 0;
    }
    frontier.first = spare;
    frontier.spare = first;
    frontier.size = next - spare;
    frontier.entered += entered;
    frontier.distance++;
    return NO_MEETING;
  }

  function advance(frontier: Frontier): number {
    for (let i = 0; i < STEPS_PER_TURN && frontier.size > 0; i++) {
      if (MAX_GROWTH * frontier.size >= capacity) return TOO_WIDE;
      const meeting = step(frontier);
      if (meeting !== NO_MEETING) return meeting;
    }
    return NO_MEETING;
  }

  function startFrom(room: number, side: number, first: number): Frontier {
    const frontier = { side, first, spare: first + capacity, size: 1, distance: 0, entered: 0 };
    entries[first] = (room << DOOR_BITS) | NO_DOOR;
    step(frontier);
    return frontier;
  }

  return {
    forward: startFrom(start, FORWARD, 0),
    backward: startFrom(goal, BACKWARD, entriesPerSide),
    advance,
  };
}

/** The path, two steps a room, from the start's room to the goal's through the entry `meeting`. */
export function pathThrough(
  { rooms, cols }: RoomDoors,
  { forward, backward }: Frontiers,
  meeting: number,
): Path {
  // What a step up, down, left or right adds to a room.
  const offsets = [-cols, cols, -1, 1];
  const path = new Uint8Array(2 * (forward.distance + backward.distance - 1));
  const meetingRoom = meeting >> DOOR_BITS;

  /** Follows the doors back to an end, writing from `first` on. Returns where it stopped. */
  function followDoors(firstDoor: number, first: number): number {
    let length = first;
    let room = meetingRoom;
    for (let door = firstDoor; door !== NO_DOOR; door = rooms[room] & DOORS_MASK) {
      const direction = directionOf(door);
      path[length] = direction;
      path[length + 1] = direction;
      length += 2;
      room += offsets[direction];
    }
    return length;
  }

  // The room holds the door back of the side that came first, and the entry holds the other's.
  const forwardCameFirst = (rooms[meetingRoom] & FORWARD) !== 0;
  const earlierDoor = rooms[meetingRoom] & DOORS_MASK;
  const laterDoor = meeting & DOORS_MASK;
  const middle = followDoors(forwardCameFirst ? earlierDoor : laterDoor, 0);
  reversePath(path.subarray(0, middle));
  followDoors(forwardCameFirst ? laterDoor : earlierDoor, middle);
  return path;
}
