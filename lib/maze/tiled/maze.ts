/**
 * A tiled maze: rooms of any shape, and the passages between them. Each cell is a whole room. Walls
 * are no cells: they are the sides that have no door.
 *
 * @module
 */
import { InputError, wholeNumber } from "../../errors.ts";
import { say } from "../../language.ts";
import { type MazeGrid, TILINGS } from "../grids.ts";
import type { Tiling } from "../grids/tiling.ts";
import { type Cell, CODES, copyInto, EMPTY, MAX_SIDE, Maze, WALL } from "../maze.ts";
import { pairsText } from "./pairs_text.ts";

/** Stands for a room where there is none. */
export const NO_ROOM = -1;

/** The most rows times columns: the file of such a maze takes about 80 MB. */
const MAX_PLACES = 5_000_000;

const SOLID = CODES[WALL];

/** Which grid, and how much of it. A grid that has its own number of columns ignores `cols`. */
export interface TiledSize {
  readonly grid: MazeGrid;
  readonly rows: number;
  readonly cols?: number;
}

/** How many columns such a maze has. Throws if it cannot have this size. */
export function widthOf({ grid, rows, cols }: TiledSize): number {
  wholeNumber("rows", rows, [1, MAX_SIDE]);
  const width = TILINGS[grid].lengthOf?.(rows - 1) ?? wholeNumber("cols", cols!, [1, MAX_SIDE]);
  if (rows * width <= MAX_PLACES) return width;
  throw new InputError(say(
    `${rows} rows of up to ${width} rooms are past the limit of ${MAX_PLACES} for a ${grid} maze: use fewer`,
    `${rows} lignes d’au plus ${width} salles dépassent la limite de ${MAX_PLACES} pour un labyrinthe ${grid} : réduisez la taille`,
  ));
}

/**
 * Its `neighbours` are the rooms that a door leads to, so a search that asks for them needs no
 * change. A cell that is `WALL` is a place with no room: past the end of a ring, or outside a mask.
 * The methods that take a `room` take its index.
 */
export class TiledMaze extends Maze {
  override readonly grid: MazeGrid;
  /** For each cell, a bit for each side that has a door. */
  readonly doors: Uint8Array;
  readonly #tiling: Tiling;
  /** How many rooms it has with no mask. */
  #places = 0;

  /** Empty rooms, with no door. The entrance is the first, and the exit the last. */
  constructor(size: TiledSize) {
    super({ height: size.rows, width: widthOf(size) });
    this.grid = size.grid;
    this.doors = new Uint8Array(this.cells.length);
    this.#tiling = TILINGS[size.grid];
    for (let row = 0; row < this.height; row++) {
      const length = this.#tiling.lengthOf?.(row) ?? this.width;
      this.cells.fill(CODES[EMPTY], row * this.width, row * this.width + length);
      this.#places += length;
    }
  }

  get tiling(): Tiling {
    return this.#tiling;
  }

  /** The index of each room, by its number: they are numbered from 0, in reading order. */
  rooms(): Int32Array {
    const { cells } = this;
    const rooms = new Int32Array(cells.length);
    let count = 0;
    for (let index = 0; index < cells.length; index++) {
      if (cells[index] === SOLID) continue;
      rooms[count] = index;
      count++;
    }
    return rooms.subarray(0, count);
  }

  /** The room that touches this side of `room`, door or not; or `NO_ROOM`. */
  beside(room: number, side: number): number {
    // `| 0` makes this a division of integers.
    const row = (room / this.width) | 0;
    return this.#tiling.beside(row, room - row * this.width, side, this.#roomAt);
  }

  readonly #roomAt = (row: number, col: number): number => {
    if (row < 0 || row >= this.height || col < 0 || col >= this.width) return NO_ROOM;
    const index = row * this.width + col;
    return this.cells[index] === SOLID ? NO_ROOM : index;
  };

  hasDoor(room: number, side: number): boolean {
    return ((this.doors[room] >> side) & 1) === 1;
  }

  /** Makes a door in one side of one room. A passage has one at each end. */
  openDoor(room: number, side: number): void {
    this.doors[room] |= 1 << side;
  }

  /** The room that this side leads to, or `NO_ROOM`. A door that faces a wall leads under it. */
  through(room: number, side: number): number {
    if (!this.hasDoor(room, side)) return NO_ROOM;
    const next = this.beside(room, side);
    if (this.#tiling.gap === undefined || next === NO_ROOM) return next;
    return this.hasDoor(next, this.opposite(side)) ? next : this.beside(next, side);
  }

  /** In a grid whose sides come in parallel pairs, the other one of the pair. */
  opposite(side: number): number {
    const { sides } = this.#tiling;
    return (side + sides / 2) % sides;
  }

  /** The side of `room` whose door leads to `other`, if there is one. */
  sideLeadingTo(room: number, other: number): number | undefined {
    for (let side = 0; side < this.#tiling.sides; side++) {
      if (this.through(room, side) === other) return side;
    }
    return undefined;
  }

  override neighbours(cell: Cell): Cell[] {
    const room = this.index(cell);
    const all = Array.from({ length: this.#tiling.sides }, (_, side) => this.through(room, side));
    return all.filter((next) => next !== NO_ROOM).map((next) => this.cellAt(next));
  }

  override clone(): TiledMaze {
    return copyOfTiled(this);
  }

  /** Its file: one line of JSON. */
  override toString(): string {
    const rooms = this.rooms();
    const numbers = numbersOf(rooms);
    const fields = JSON.stringify({
      grid: this.grid,
      rows: this.height,
      cols: this.#tiling.lengthOf ? undefined : this.width,
      mask: rooms.length < this.#places ? this.#maskRows() : undefined,
      rooms: rooms.length,
      passages: [],
      start: numbers[this.index(this.entrance)],
      goal: numbers[this.index(this.exit)],
    });
    return fields.replace("[]", pairsText(this.#passages(rooms, numbers)));
  }

  /** The numbers of the two rooms of each passage, end to end. */
  #passages(rooms: Int32Array, numbers: Int32Array): Int32Array {
    const { sides } = this.#tiling;
    const ends = new Int32Array(rooms.length * sides);
    let count = 0;
    for (let number = 0; number < rooms.length; number++) {
      for (let side = 0; side < sides; side++) {
        const other = this.through(rooms[number], side);
        if (other < rooms[number]) continue;
        ends[count] = number;
        ends[count + 1] = numbers[other];
        count += 2;
      }
    }
    return ends.subarray(0, count);
  }

  /** A text for each row: `#` is a room, and a dot is none. */
  #maskRows(): string[] {
    return Array.from({ length: this.height }, (_, row) => {
      const codes = this.cells.subarray(row * this.width, (row + 1) * this.width);
      return Array.from(codes, (code) => code === SOLID ? "." : "#").join("");
    });
  }
}

/** A tiled maze that has the fields of `source`, and shares nothing with it. */
export function copyOfTiled(source: TiledMaze): TiledMaze {
  const copy = new TiledMaze({ grid: source.grid, rows: source.height, cols: source.width });
  copy.doors.set(source.doors);
  return copyInto(copy, source);
}

/** The reverse of {@link TiledMaze.rooms}: the number of each room, by its index. */
export function numbersOf(rooms: Int32Array): Int32Array {
  const numbers = new Int32Array(rooms[rooms.length - 1] + 1);
  for (let number = 0; number < rooms.length; number++) numbers[rooms[number]] = number;
  return numbers;
}
