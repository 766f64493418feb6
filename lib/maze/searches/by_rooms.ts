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
import { joined, opposite } from "./bits.ts";
import { doorsOf } from "./doors.ts";
import { floodsFrom, NO_MEETING, TOO_WIDE, wayThrough } from "./room_floods.ts";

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

  let meeting = NO_MEETING;
  while (meeting === NO_MEETING && forward.size > 0 && backward.size > 0) {
    meeting = advance(backward.size < forward.size ? backward : forward);
  }
  if (meeting === TOO_WIDE) return undefined;
  const expanded = forward.entered + backward.entered;
  if (meeting === NO_MEETING) return { way: null, expanded };

  const between = wayThrough(meeting, { rooms, cols, forward, backward });
  const way = joined([start.lead, between, goal.lead.map(opposite)]);
  return { way, expanded };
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
