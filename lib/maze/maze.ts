import { InputError, wholeNumber } from "../errors.ts";
import { say } from "../language.ts";
import type { MazeGrid } from "./grids.ts";

/** A wall: the sheet's MUR. */
export const WALL = "#";
/** A free cell: VIDE. */
export const EMPTY = " ";
/** ENCOURS: a room that a generator has yet to reach, or a cell that a search has entered. */
export const MARKED = "?";
/** A cell that leads nowhere: IMPASSE. */
export const DEAD_END = "@";
/** A cell of the path: CHEMIN. */
export const PATH = "O";

/** What a cell holds: a wall, nothing, a mark, a dead end, or the path. */
export type Mark = "#" | " " | "?" | "@" | "O";

/** A position on the character grid, from 0: `[row, col]`, or `[level, row, col]` in 3D. */
export type Cell = readonly number[];

/** How marks are stored. Free cells are odd, so that a search tells them from walls by one bit. */
export const CODES: Readonly<Record<Mark, number>> = {
  [WALL]: 0,
  [EMPTY]: 1,
  [MARKED]: 3,
  [DEAD_END]: 5,
  [PATH]: 7,
};

/** The reverse of {@link CODES}: `MARKS[code]` is a mark. An even code is a wall. */
export const MARKS: string = [WALL, EMPTY, WALL, MARKED, WALL, DEAD_END, WALL, PATH].join("");

/** The most cells that a maze's character grid may have. */
const MAX_CELLS = 100_000_000;

/** The most rows or columns. */
export const MAX_SIDE = 1_000_000;

/** The size of a character grid. */
export interface GridSize {
  /** How many rows. */
  readonly height: number;
  /** How many columns. */
  readonly width: number;
  /** How many levels; by default, 1. */
  readonly depth?: number;
}

/** A size such as `29×29`, with the levels first in 3D. */
export function sizeText({ height, width, depth = 1 }: GridSize): string {
  const sides = depth > 1 ? [depth, height, width] : [height, width];
  return sides.join("×");
}

/** Throws unless a maze may have this size. */
export function checkSize({ height, width, depth = 1 }: GridSize): void {
  if (height * width * depth > MAX_CELLS) {
    const size = sizeText({ height, width, depth });
    throw new InputError(
      say(
        `a grid of ${size} cells is past the limit of ${MAX_CELLS}: use fewer`,
        `une grille de ${size} cases dépasse la limite de ${MAX_CELLS} : réduisez-la`,
      ),
    );
  }
  const sideName = say("a maze's side in cells", "le côté d’un labyrinthe, en cases,");
  for (const side of [height, width, depth]) wholeNumber(sideName, side, [1, MAX_SIDE]);
  const rowsName = say(
    "a maze's rows, over all its levels,",
    "le nombre de lignes d’un labyrinthe, tous niveaux confondus,",
  );
  wholeNumber(rowsName, height * depth, [1, MAX_SIDE]);
}

/**
 * A maze as the sheet stores it: a grid of characters, with rooms at odd rows and columns and walls
 * between them. A maze read from a file may be any grid.
 *
 * | operation, for n cells                                | time     | memory         |
 * | ----------------------------------------------------- | -------- | -------------- |
 * | `new Maze`, `clone`, `toString`                       | O(n)     | O(n)           |
 * | `at`, `set`, `price`, `index`, `cellAt`, `neighbours` | O(1)     | O(1)           |
 * | `isExit`                                              | O(exits) | O(1)           |
 * | `allCells`                                            | O(n)     | O(1) at a time |
 *
 * ```ts
 * import { readMaze } from "@dedale/dedale";
 *
 * const maze = readMaze("S.#\n#.E");
 * if (maze.at([0, 2]) !== "#" || !maze.isExit([1, 2])) throw new Error("misread");
 * ```
 */
export class Maze implements GridSize {
  /** How many rows of characters. */
  readonly height: number;
  /** How many columns of characters. */
  readonly width: number;
  /** How many levels of characters: 1 in a flat maze. */
  readonly depth: number;
  /** One byte a cell, in reading order. A wall is 0; use {@link Maze.at} for the rest. */
  readonly cells: Uint8Array;
  /** Where a path starts. */
  entrance: Cell;
  /** Where a path may end. The sheet's mazes have one exit. */
  exits: readonly Cell[];
  /**
   * The price of entering each cell, in reading order. Most mazes have none: every step costs 1.
   */
  declare prices?: Uint8Array | Float64Array;
  /**
   * The shape of its rooms, if each cell is a whole room and walls are no cells. `neighbours` then
   * gives the rooms that a passage leads to, and `toString` a line of JSON.
   */
  declare readonly grid?: MazeGrid;

  /** A maze that is all wall, with its entrance and exit at its first and last cells. */
  constructor(size: GridSize) {
    checkSize(size);
    this.height = size.height;
    this.width = size.width;
    this.depth = size.depth ?? 1;
    this.cells = new Uint8Array(this.height * this.width * this.depth);
    this.entrance = this.cellAt(0);
    this.exits = [this.cellAt(this.cells.length - 1)];
  }

  /** The first exit. */
  get exit(): Cell {
    return this.exits[0];
  }

  /** Whether a path may end at `cell`. */
  isExit(cell: Cell): boolean {
    return this.exits.some((exit) => exit.every((value, axis) => value === cell[axis]));
  }

  /** A number that names `cell`, fit to be a key of a map; -1 outside the grid. */
  index(cell: Cell): number {
    const isFlat = this.depth === 1;
    const axes = isFlat ? 2 : 3;
    if (cell.length !== axes) return -1;
    const level = isFlat ? 0 : cell[0];
    const row = cell[axes - 2];
    const col = cell[axes - 1];
    const inside = within(level, this.depth) && within(row, this.height) && within(col, this.width);
    return inside ? (level * this.height + row) * this.width + col : -1;
  }

  /** The cell that has this index. */
  cellAt(index: number): Cell {
    const line = Math.floor(index / this.width);
    const col = index % this.width;
    if (this.depth === 1) return [line, col];
    return [Math.floor(line / this.height), line % this.height, col];
  }

  /** The mark of `cell`. All that lies outside the grid is wall. */
  at(cell: Cell): Mark {
    const index = this.index(cell);
    return index < 0 ? WALL : MARKS[this.cells[index]] as Mark;
  }

  /** What it costs to step into `cell`: 1 in a maze without prices, and infinity for a wall. */
  price(cell: Cell): number {
    const index = this.index(cell);
    if (index < 0 || this.cells[index] === CODES[WALL]) return Infinity;
    return this.prices?.[index] ?? 1;
  }

  /** Writes `mark` in `cell`. */
  set(cell: Cell, mark: Mark): void {
    const index = this.index(cell);
    if (index < 0) {
      throw new RangeError(
        say(
          `Cannot set [${cell}]: it is outside the maze`,
          `Impossible d’écrire en [${cell}] : c’est hors du labyrinthe`,
        ),
      );
    }
    if (CODES[mark] === undefined) {
      throw new RangeError(
        say(
          `Cannot set "${mark}": it is not a mark`,
          `Impossible d’écrire "${mark}" : ce n’est pas une marque`,
        ),
      );
    }
    this.put(index, CODES[mark]);
  }

  /**
   * Writes a code, unchecked. `set` comes through here, and so does every write of a generator as
   * it carves, so they can be recorded. Code that lays out a whole maze writes in `cells`
   * instead: the maze that a generator starts from, copies, readers, and `closeWalls`. @internal
   */
  put(index: number, code: number): void {
    this.cells[index] = code;
  }

  /** The cells of the grid next to `cell`, walls too: up, down, left, right, then other levels. */
  neighbours(cell: Cell): Cell[] {
    // The axes of rows, of columns, then of levels.
    const axes = this.depth === 1 ? [0, 1] : [1, 2, 0];
    return axes
      .flatMap((axis) => [cell.with(axis, cell[axis] - 1), cell.with(axis, cell[axis] + 1)])
      .filter((next) => this.index(next) >= 0);
  }

  /** Every cell of the grid, in reading order. */
  *allCells(): IterableIterator<Cell> {
    for (let index = 0; index < this.cells.length; index++) yield this.cellAt(index);
  }

  /** A copy that shares nothing with this maze. */
  clone(): Maze {
    return copyInto(new Maze(this), this);
  }

  /**
   * The characters, a line a row, without the ends. A 3D maze has its size first, and an empty line
   * between levels.
   */
  toString(): string {
    const lines = this.depth > 1 ? [`${this.depth} ${this.height} ${this.width}`] : [];
    const characters = new TextEncoder().encode(MARKS);
    const decoder = new TextDecoder();
    const line = new Uint8Array(this.width);
    for (let row = 0; row < this.depth * this.height; row++) {
      if (row > 0 && row % this.height === 0) lines.push("");
      const first = row * this.width;
      for (let col = 0; col < this.width; col++) line[col] = characters[this.cells[first + col]];
      lines.push(decoder.decode(line));
    }
    return lines.join("\n");
  }
}

/** Gives `target` the cells, the prices and the ends of `source`, which has the same size. */
export function copyInto<T extends Maze>(target: T, source: Maze): T {
  target.cells.set(source.cells);
  if (source.prices) target.prices = source.prices.slice();
  target.entrance = [...source.entrance];
  target.exits = source.exits.map((exit) => [...exit]);
  return target;
}

/** Whether `value` is a coordinate on an axis of this size. */
function within(value: number, size: number): boolean {
  return Number.isInteger(value) && value >= 0 && value < size;
}
