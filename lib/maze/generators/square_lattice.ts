import { offsetsOf } from "../directions.ts";
import { CODES, EMPTY, type Maze, WALL } from "../maze.ts";
import { PaddedGrid } from "../padded_grid.ts";
import { roomsOf } from "../rooms.ts";
import { DONE, Lattice, NEW } from "./lattice.ts";

const OPEN = CODES[EMPTY];
const SOLID = CODES[WALL];

/**
 * The lattice of a maze of characters: a padded grid with one cell for each room, and none for the
 * walls. A room that is solid wall is outside, like the padding, which gives a maze its shape.
 */
export class SquareLattice extends Lattice {
  readonly state: Uint8Array;
  readonly sides: number;
  readonly rooms: Int32Array;
  /** The room at the centre; if that is outside, the middle one in reading order. */
  readonly middle: number;
  readonly next: Lattice["next"];
  readonly grid: PaddedGrid;
  readonly #maze: Maze;
  /** The index of each room in the maze. */
  readonly #mazeIndices: Int32Array;
  /** What each direction adds to such an index. */
  readonly #mazeOffsets: Int32Array;

  constructor(maze: Maze) {
    super();
    const { rows, cols, levels } = roomsOf(maze);
    this.grid = new PaddedGrid({ height: rows, width: cols, depth: levels });
    this.state = this.grid.state;
    this.sides = this.grid.sides;
    const { offsets } = this.grid;
    // `| 0` lets V8 skip an overflow check.
    this.next = (room, direction) => (room + offsets[direction]) | 0;
    this.#maze = maze;
    this.#mazeOffsets = offsetsOf(maze.width, maze.width * maze.height);
    this.#mazeIndices = new Int32Array(this.state.length);
    this.rooms = this.#findRooms();
    const centre = this.grid.cellAt(half(levels), half(rows), half(cols));
    this.middle = this.state[centre] === NEW ? centre : this.rooms[half(this.rooms.length)];
  }

  enter(room: number): void {
    this.state[room] = DONE;
    this.#maze.put(this.#mazeIndices[room], OPEN);
  }

  open(room: number, direction: number): void {
    this.#maze.put(this.#mazeIndices[room] + this.#mazeOffsets[direction], OPEN);
  }

  isOpen(room: number, direction: number): boolean {
    return this.#maze.cells[this.#mazeIndices[room] + this.#mazeOffsets[direction]] !== SOLID;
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
      const firstRoom = this.grid.cellAt(level, row, 0);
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
