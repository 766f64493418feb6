import type { SeededRandom } from "../../random.ts";
import { CODES, EMPTY, type Maze, WALL } from "../maze.ts";
import { roomsOf } from "../rooms.ts";

/** The states of a room. A generator may use the values above these as it likes. */
export const OUTSIDE = 0, NEW = 1, DONE = 2;

const OPEN = CODES[EMPTY];
const SOLID = CODES[WALL];

/**
 * The rooms of a maze as generators see them: numbered, one byte of state each, and ringed by rooms
 * that are `OUTSIDE`, so that no step needs a bounds check. The same code then serves 2D and 3D.
 * A room that is solid wall is outside too, which gives a maze its shape.
 */
export class Lattice {
  readonly state: Uint8Array;
  /** What each direction adds to a room's number. Direction `d ^ 1` is the opposite of `d`. */
  readonly steps: Int32Array;
  /** Every room that is not outside, in reading order. */
  readonly rooms: Int32Array;
  /** The room at the centre; if that is outside, the middle one in reading order. */
  readonly middle: number;
  readonly #maze: Maze;
  readonly #cellOf: Int32Array;
  readonly #cellSteps: Int32Array;

  constructor(maze: Maze) {
    const { rows, cols, levels } = roomsOf(maze);
    const { width, height } = maze;
    const stride = cols + 1, storey = (rows + 1) * stride;
    const margin = levels > 1 ? storey : stride;
    const directions = levels > 1 ? 6 : 4;
    const both = (steps: number[]): Int32Array =>
      Int32Array.from(steps.flatMap((step) => [-step, step]).slice(0, directions));
    this.#maze = maze;
    const centre = margin + (levels >> 1) * storey + (rows >> 1) * stride + (cols >> 1);
    this.steps = both([stride, 1, storey]);
    this.#cellSteps = both([width, 1, width * height]);
    const state = this.state = new Uint8Array(levels * storey + 2 * margin);
    const cellOf = this.#cellOf = new Int32Array(state.length);
    const rooms = new Int32Array(rows * cols * levels);
    let count = 0;
    for (let line = 0; line < levels * rows; line++) {
      const level = Math.floor(line / rows), row = line % rows;
      const firstRoom = margin + level * storey + row * stride;
      const firstCell = (2 * level * height + 2 * row + 1) * width + 1;
      for (let col = 0; col < cols; col++) {
        if (maze.cells[firstCell + 2 * col] === SOLID) continue;
        state[firstRoom + col] = NEW;
        rooms[count++] = firstRoom + col;
        cellOf[firstRoom + col] = firstCell + 2 * col;
      }
    }
    this.rooms = rooms.subarray(0, count);
    this.middle = state[centre] === NEW ? centre : rooms[count >> 1];
  }

  /** Clears `room`, which is then `DONE`. */
  enter(room: number): void {
    this.state[room] = DONE;
    this.#maze.put(this.#cellOf[room], OPEN);
  }

  /** Breaks the wall on one side of `room`. */
  open(room: number, direction: number): void {
    this.#maze.put(this.#cellOf[room] + this.#cellSteps[direction], OPEN);
  }

  /** Whether the wall on one side of `room` is broken. */
  isOpen(room: number, direction: number): boolean {
    return this.#maze.cells[this.#cellOf[room] + this.#cellSteps[direction]] !== 0;
  }

  /** Any room, each as likely as another. */
  anyRoom(random: SeededRandom): number {
    return this.rooms[random.int(this.rooms.length)];
  }

  /** A random direction in which the neighbour of `room` has the state `wanted`, or -1. */
  pick(room: number, wanted: number, random: SeededRandom): number {
    const { state, steps } = this;
    let choices = 0, count = 0; // Three bits a direction.
    for (let direction = 0; direction < steps.length; direction++) {
      const matches = +(state[room + steps[direction]] === wanted);
      choices |= (direction * matches) << (3 * count);
      count += matches;
    }
    if (count === 0) return -1;
    return (count === 1 ? choices : choices >> (3 * random.int(count))) & 7;
  }
}

/** Random directions by the thousand: a long walk would spend most of its time drawing them. */
export class Directions {
  readonly #batch = new Uint8Array(4096);
  readonly #random: SeededRandom;
  readonly #count: number;

  constructor(lattice: Lattice, random: SeededRandom) {
    this.#random = random;
    this.#count = lattice.steps.length;
  }

  /** Fresh directions. The array is good until the next call. */
  batch(): Uint8Array {
    const batch = this.#batch, random = this.#random;
    if (this.#count === 4) {
      for (let i = 0; i < batch.length;) {
        for (let n = 0, bits = random.bits(); n < 16; n++, bits >>= 2) batch[i++] = bits & 3;
      }
      return batch;
    }
    let kept = 0;
    while (kept + 10 <= batch.length) {
      for (let n = 0, bits = random.bits(); n < 10; n++, bits >>= 3) {
        batch[kept] = bits & 7;
        kept += +((bits & 7) < 6);
      }
    }
    return batch.subarray(0, kept);
  }
}
