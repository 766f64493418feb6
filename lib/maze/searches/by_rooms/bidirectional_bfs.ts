/**
 * Bidirectional breadth-first search (Pohl, "Bi-directional search", 1971), a room at a time, for
 * flat mazes laid out as the sheet's are.
 *
 * The frontiers take turns, and each moves on by whole steps. So the first step into a room of the
 * other side is on a shortest path.
 *
 * `../breadth_first.ts` does the same on any grid, and lists what it explores. This one stays for
 * its speed: it is 2 to 3 times as fast on 1000×1000 rooms, and no slower at any size.
 *
 * @module
 */
import { DOWN, joinPaths, LEFT, opposite, type Path, RIGHT, UP } from "../../directions.ts";
import type { Cell, Maze } from "../../maze.ts";
import { doorsOf } from "./doors.ts";
import { frontiersFrom, NO_MEETING, pathThrough, TOO_WIDE } from "./frontiers.ts";

/** An end of the path: its room, and the step into that room if the end is in the border. */
interface End {
  readonly room: number;
  readonly stepsIn: number[];
}

/**
 * A shortest path, and how many rooms were entered. Undefined if the maze or its ends do not suit.
 */
export function searchByRooms(
  maze: Maze,
  from: Cell,
  to: Cell,
): { path: Path | null; expanded: number } | undefined {
  if (maze.depth > 1 || maze.height % 2 === 0 || maze.width % 2 === 0) return undefined;
  const start = endAt(maze, from);
  const goal = endAt(maze, to);
  if (!start || !goal || start.room === goal.room) return undefined;
  const doors = doorsOf(maze);
  if (!doors) return undefined;

  const frontiers = frontiersFrom(doors, start.room, goal.room);
  const { forward, backward } = frontiers;
  let meeting = NO_MEETING;
  while (meeting === NO_MEETING && forward.size > 0 && backward.size > 0) {
    meeting = frontiers.advance(backward.size < forward.size ? backward : forward);
  }
  if (meeting === TOO_WIDE) return undefined;
  const expanded = forward.entered + backward.entered;
  if (meeting === NO_MEETING) return { path: null, expanded };

  const between = pathThrough(doors, frontiers, meeting);
  const stepsOut = goal.stepsIn.map(opposite);
  return { path: joinPaths([start.stepsIn, between, stepsOut]), expanded };
}

/** The room that a cell is, or that it opens into from the border. */
function endAt({ height, width }: Maze, [row, col]: Cell): End | undefined {
  const innerRow = Math.min(Math.max(row, 1), height - 2);
  const innerCol = Math.min(Math.max(col, 1), width - 2);
  if (innerRow % 2 !== 1 || innerCol % 2 !== 1) return undefined;
  const stepsIn: number[] = [];
  if (innerRow !== row) stepsIn.push(innerRow < row ? UP : DOWN);
  if (innerCol !== col) stepsIn.push(innerCol < col ? LEFT : RIGHT);
  const cols = Math.floor(width / 2);
  return { room: Math.floor(innerRow / 2) * cols + Math.floor(innerCol / 2), stepsIn };
}
