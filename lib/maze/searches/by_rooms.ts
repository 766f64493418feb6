/**
 * Breadth-first search from both ends, a room at a time, for flat mazes laid out as the sheet's are.
 *
 * A large search waits on memory more than it computes. One byte a room is a quarter of the grid, and
 * that byte already says which neighbours can be reached, so a room costs one read and one write.
 *
 * @module
 */
import type { Cell, Maze } from "../maze.ts";

// A room's byte: four doors (up, down, left, right), the direction it was entered by, and by whom.
const ENTERED_BY = 4, FORWARD = 64, BACKWARD = 128;

/** One flood. Its ring lists the rooms that it is about to enter, each as `room * 4 + direction`. */
interface Front {
  readonly side: number;
  readonly source: number;
  ring: Int32Array;
  spare: Int32Array;
  size: number;
  entered: number;
}

/** The directions from `from` to `to`, a cell a step. Undefined if the maze or its ends do not suit. */
export function searchByRooms(
  maze: Maze,
  from: Cell,
  to: Cell,
): { way: Uint8Array | null; expanded: number } | undefined {
  const start = wayIn(maze, from), goal = wayIn(maze, to);
  const rooms = start && goal && start.room !== goal.room && doorsOf(maze);
  if (!rooms) return undefined;
  const cols = maze.width >> 1, steps = [-cols, cols, -1, 1];
  const spring = (side: number, source: number): Front => {
    const [ring, spare] = [0, 1].map(() => new Int32Array(2 * rooms.length + 4));
    const entries = steps.flatMap((step, way) =>
      rooms[source] >> way & 1 ? [(source + step) * 4 + way] : []
    );
    ring.set(entries);
    rooms[source] |= side;
    return { side, source, ring, spare, size: entries.length, entered: 1 };
  };
  const forward = spring(FORWARD, start.room), backward = spring(BACKWARD, goal.room);

  let front = forward, meeting = -1;
  while (meeting < 0 && forward.size > 0 && backward.size > 0) {
    front = backward.size < forward.size ? backward : forward;
    meeting = grow(rooms, cols, front);
  }
  const expanded = forward.entered + backward.entered;
  if (meeting < 0) return { way: null, expanded };

  // The step into the meeting room links a room of one trail to a room of the other.
  const met = meeting >> 2, behind = met - steps[meeting & 3];
  const [near, far, link] = front === forward
    ? [behind, met, meeting & 3]
    : [met, behind, meeting & 3 ^ 1];
  const toStart = trail(rooms, steps, [near, start.room]),
    toGoal = trail(rooms, steps, [far, goal.room]);
  const parts = [
    start.lead,
    toStart.reverse().map(opposite),
    [link, link],
    toGoal,
    goal.lead.map(opposite),
  ];
  const way = new Uint8Array(parts.reduce((sum, { length }) => sum + length, 0));
  parts.reduce((at, part) => (way.set(part, at), at + part.length), 0);
  return { way, expanded };
}

function opposite(direction: number): number {
  return direction ^ 1;
}

/** The directions, two a room, from a room back to the source of its flood. */
function trail(rooms: Uint8Array, steps: number[], [room, source]: number[]): Uint8Array {
  const back = new Uint8Array(2 * rooms.length);
  let length = 0;
  for (; room !== source; length += 2) {
    room += steps[back[length] = back[length + 1] = rooms[room] >> ENTERED_BY & 3 ^ 1];
  }
  return back.subarray(0, length);
}

/** Enters the rooms of a ring and lists the next. Returns the entry that meets the other flood, or -1. */
function grow(rooms: Uint8Array, cols: number, front: Front): number {
  const { side, ring, spare: next, size } = front;
  const other = side ^ FORWARD ^ BACKWARD;
  let count = 0, entered = 0;
  for (let i = 0; i < size; i++) {
    const entry = ring[i], room = entry >> 2, state = rooms[room];
    if (state & other) return entry;
    // No branch to mispredict: `ifNew` is all ones or all zeros, and each neighbour is written but
    // kept only if a door leads on to it.
    const ifNew = (state & side) - 1 >> 31;
    entered = (entered - ifNew) | 0;
    rooms[room] = state | (side | (entry & 3) << ENTERED_BY) & ifNew;
    const doors = state & ifNew & ~(1 << (entry & 3 ^ 1));
    next[count] = (room - cols) << 2;
    next[count = (count + (doors & 1)) | 0] = (room + cols) << 2 | 1;
    next[count = (count + (doors >> 1 & 1)) | 0] = (room - 1) << 2 | 2;
    next[count = (count + (doors >> 2 & 1)) | 0] = (room + 1) << 2 | 3;
    count = (count + (doors >> 3 & 1)) | 0;
  }
  front.ring = next;
  front.spare = ring;
  front.size = count;
  front.entered += entered;
  return -1;
}

/** The room that `cell` is, or that it opens into from the border, with the step that leads there. */
function wayIn(
  { height, width, depth }: Maze,
  [row, col]: Cell,
): { room: number; lead: number[] } | undefined {
  if (depth > 1 || height % 2 === 0 || width % 2 === 0) return undefined;
  const lead = [row === height - 1, row === 0, col === width - 1, col === 0].flatMap((is, way) =>
    is ? [way] : []
  );
  const [r, c] = [Math.min(Math.max(row, 1), height - 2), Math.min(Math.max(col, 1), width - 2)];
  return r % 2 === 1 && c % 2 === 1
    ? { room: (r >> 1) * (width >> 1) + (c >> 1), lead }
    : undefined;
}

/** The doors of each room. Undefined unless every room is free and every pillar solid. */
function doorsOf({ height, width, cells }: Maze): Uint8Array | undefined {
  const rows = height >> 1, cols = width >> 1, rooms = new Uint8Array(rows * cols);
  for (let row = 0; row < rows; row++) {
    const line = rooms.subarray(row * cols, (row + 1) * cols);
    const inner = (row > 0 ? 1 : 0) | (row < rows - 1 ? 2 : 0) | 12;
    if (!readDoors(cells.subarray(2 * row * width), line, inner)) return undefined;
    line[0] &= ~4;
    line[cols - 1] &= ~8;
  }
  // The pillars that no room has above it on its right: the first column's, and the last row's.
  for (let row = 0; row < height; row += 2) if (cells[row * width]) return undefined;
  for (let col = 0; col < width; col += 2) if (cells[(height - 1) * width + col]) return undefined;
  return rooms;
}

/** Reads one row of rooms from `cells`, which starts at the wall above it. `inner` masks the border. */
function readDoors(cells: Uint8Array, line: Uint8Array, inner: number): boolean {
  const width = 2 * line.length + 1;
  let fits = 1, left = 0;
  for (let i = 0, above = 1; i < line.length; i++, above = (above + 2) | 0) {
    const cell = (above + width) | 0, right = cells[(cell + 1) | 0] & 1;
    fits &= cells[cell] & ~cells[(above + 1) | 0];
    line[i] = (cells[above] & 1 | (cells[(cell + width) | 0] & 1) << 1 | left << 2 | right << 3) &
      inner;
    left = right;
  }
  return fits === 1;
}
