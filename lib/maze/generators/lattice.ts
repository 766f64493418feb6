import type { SeededRandom } from "../../random.ts";
import { NO_DIRECTION, offsetsOf } from "../directions.ts";
import { CODES, EMPTY, type Maze, WALL } from "../maze.ts";
import { PaddedGrid } from "../padded_grid.ts";
import { roomsOf } from "../rooms.ts";

/** The state of the padding, and of a room that is solid wall. */
export const OUTSIDE = 0;
/** The state of a room that is yet to be entered. */
export const NEW = 1;
/** The state of a room that is in the maze. A generator may use the values above as it likes. */
export const DONE = 2;

/** A straight direction fits in this many bits, so one integer can list all six. */
const DIRECTION_BITS = 3;
const DIRECTION_MASK = (1 << DIRECTION_BITS) - 1;

const OPEN = CODES[EMPTY];
const SOLID = CODES[WALL];

/**
 * A maze as generators see it: a padded grid with one cell for each room, and none for the walls.
 * The same code then serves 2D and 3D. A room that is solid wall is outside, like the padding,
 * which gives a maze its shape.
 */
export class Lattice extends PaddedGrid {
  /** Every room that is not outside, in reading order. */
  readonly rooms: Int32Array;
  /** The room at the centre; if that is outside, the middle one in reading order. */
  readonly middle: number;
  readonly #maze: Maze;
  /** The index of each room in the maze. */
  readonly #mazeIndices: Int32Array;
  /** What each direction adds to such an index. */
  readonly #mazeOffsets: Int32Array;

  constructor(maze: Maze) {
    const { rows, cols, levels } = roomsOf(maze);
    super({ height: rows, width: cols, depth: levels });
    this.#maze = maze;
    this.#mazeOffsets = offsetsOf(maze.width, maze.width * maze.height);
    this.#mazeIndices = new Int32Array(this.state.length);
    this.rooms = this.#findRooms();
    const centre = this.cellAt(half(levels), half(rows), half(cols));
    this.middle = this.state[centre] === NEW ? centre : this.rooms[half(this.rooms.length)];
  }

  /** Clears `room`, which is then `DONE`. */
  enter(room: number): void {
    this.state[room] = DONE;
    this.#maze.put(this.#mazeIndices[room], OPEN);
  }

  /** Breaks the wall on one side of `room`. */
  open(room: number, direction: number): void {
    this.#maze.put(this.#mazeIndices[room] + this.#mazeOffsets[direction], OPEN);
  }

  /** Whether the wall on one side of `room` is broken. */
  isOpen(room: number, direction: number): boolean {
    return this.#maze.cells[this.#mazeIndices[room] + this.#mazeOffsets[direction]] !== SOLID;
  }

  /** Any room, each as likely as another. */
  anyRoom(random: SeededRandom): number {
    return this.rooms[random.int(this.rooms.length)];
  }

  /** A random direction in which a neighbour has the state `wanted`, or else `NO_DIRECTION`. */
  pick(room: number, wanted: number, random: SeededRandom): number {
    const { state, offsets, sides } = this;
    // The directions that match, packed side by side in one integer, the first in its lowest bits.
    let choices = 0;
    let count = 0;
    for (let direction = 0; direction < sides; direction++) {
      // deno-lint-ignore plain/no-boolean-number -- an `if` would be mispredicted
      const matches = +(state[room + offsets[direction]] === wanted);
      choices |= (direction * matches) << (DIRECTION_BITS * count);
      count += matches;
    }
    if (count === 0) return NO_DIRECTION;
    // A single choice draws no number: seeds rely on it.
    const chosen = count === 1 ? 0 : random.int(count);
    return (choices >> (DIRECTION_BITS * chosen)) & DIRECTION_MASK;
  }

  /** Makes each room that is not solid `NEW`, notes its index in the maze, and returns them all. */
  #findRooms(): Int32Array {
    const { width, height, cells } = this.#maze;
    const { rows, cols, levels } = roomsOf(this.#maze);
    const { state } = this;
    const mazeIndices = this.#mazeIndices;
    const rooms = new Int32Array(rows * cols * levels);
    let count = 0;
    for (let line = 0; line < levels * rows; line++) {
      const level = Math.floor(line / rows);
      const row = line % rows;
      const firstRoom = this.cellAt(level, row, 0);
      const firstIndex = (2 * level * height + 2 * row + 1) * width + 1;
      for (let col = 0; col < cols; col++) {
        const index = firstIndex + 2 * col;
        if (cells[index] === SOLID) continue;
        const room = firstRoom + col;
        state[room] = NEW;
        mazeIndices[room] = index;
        rooms[count] = room;
        count++;
      }
    }
    return rooms.subarray(0, count);
  }
}

function half(count: number): number {
  return Math.floor(count / 2);
}
