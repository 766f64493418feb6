/**
 * Breadth-first search from both ends (Pohl, 1971), a room at a time, for flat mazes laid out as
 * the sheet's are.
 *
 * The floods take turns, and each enters only whole rings of rooms, all as far from its source. So
 * the first step into a room of the other flood is on a shortest path.
 *
 * @module
 */
import type { Cell, Maze } from "../maze.ts";
import { opposite, turnRound } from "./bits.ts";
import { doorsOf } from "./doors.ts";
import { DOOR_BITS, DOORS, floodsFrom, NO_MEETING } from "./room_floods.ts";

/** `Math.clz32` counts the zeros from this bit down. */
const TOP_BIT = 31;

/** An end of the path: its room, and the step into that room if the end is on the border. */
interface End {
  readonly room: number;
  readonly lead: number[];
}

/** The directions from `from` to `to`, a cell a step. Undefined if the maze or its ends do not suit. */
export function searchByRooms(
  maze: Maze,
  from: Cell,
  to: Cell,
): { way: Uint8Array | null; expanded: number } | undefined {
  const start = endAt(maze, from);
  const goal = endAt(maze, to);
  if (!start || !goal || start.room === goal.room) return undefined;
  const rooms = doorsOf(maze);
  if (!rooms) return undefined;
  const cols = maze.width >> 1;
  const { forward, backward, advance } = floodsFrom([start.room, goal.room], { rooms, cols });

  let flood = forward;
  let meeting = NO_MEETING;
  while (meeting === NO_MEETING && forward.size > 0 && backward.size > 0) {
    flood = backward.size < forward.size ? backward : forward;
    meeting = advance(flood);
  }
  const expanded = forward.entered + backward.entered;
  if (meeting === NO_MEETING) return { way: null, expanded };

  // From the room where they meet, two trails lead back: the newcomer's, and the first comer's.
  const room = meeting >> DOOR_BITS;
  const other = flood === forward ? backward : forward;
  const newer = trail(rooms, { cols, room, door: meeting & DOORS, length: flood.radius });
  const older = trail(rooms, { cols, room, door: rooms[room] & DOORS, length: other.radius - 1 });
  const [toStart, toGoal] = flood === forward ? [newer, older] : [older, newer];
  const way = new Uint8Array(start.lead.length + toStart.length + toGoal.length + goal.lead.length);
  way.set(start.lead);
  way.set(turnRound(toStart), start.lead.length);
  way.set(toGoal, start.lead.length + toStart.length);
  way.set(goal.lead.map(opposite), way.length - goal.lead.length);
  return { way, expanded };
}

/** The directions, two a room, of `length` steps back to a source: out of `room` by `door`, and on. */
function trail(
  rooms: Uint8Array,
  { cols, room, door, length }: Record<"cols" | "room" | "door" | "length", number>,
): Uint8Array {
  const steps = [-cols, cols, -1, 1];
  const way = new Uint8Array(2 * length);
  for (let i = 0; i < way.length; i += 2) {
    const direction = TOP_BIT - Math.clz32(door);
    way[i] = direction;
    way[i + 1] = direction;
    room += steps[direction];
    door = rooms[room] & DOORS;
  }
  return way;
}

/** The room that `cell` is, or that it opens into from the border. */
function endAt({ height, width, depth }: Maze, [row, col]: Cell): End | undefined {
  if (depth > 1 || height % 2 === 0 || width % 2 === 0) return undefined;
  const innerRow = Math.min(Math.max(row, 1), height - 2);
  const innerCol = Math.min(Math.max(col, 1), width - 2);
  if (innerRow % 2 !== 1 || innerCol % 2 !== 1) return undefined;
  const leadsIn = [innerRow < row, innerRow > row, innerCol < col, innerCol > col];
  return {
    room: (innerRow >> 1) * (width >> 1) + (innerCol >> 1),
    lead: [0, 1, 2, 3].filter((direction) => leadsIn[direction]),
  };
}
