/**
 * What the searches that go cell by cell have in common: the grid that they work on, and the trace
 * that they return.
 *
 * @module
 */
import { DIAGONALS, isDiagonal, partsOf, type Path } from "../directions.ts";
import { type Cell, CODES, type Maze, WALL } from "../maze.ts";
import { PaddedGrid } from "../padded_grid.ts";

/** The state of a wall, and of the padding. */
export const BLOCKED = CODES[WALL];
/** Set in a free cell until the search reaches it. It is the bit that all free `CODES` have. */
export const UNSEEN = 1;
/** Set in a cell where the search may end. The bits above it are the search's own. */
export const GOAL = 8;

/** What a search did. */
export interface Trace {
  /** From the start to a goal, if it reached one. */
  readonly path: Path | null;
  /** The cells that it explored, in order. */
  readonly explored: Int32Array;
  /** How many of the first explored cells it ruled out as dead ends. */
  readonly deadEnds?: number;
}

/** A search from `start` to any of `goals`, which have the bit `GOAL`. It may write in the grid. */
export type Search = (grid: SearchGrid, start: number, goals: readonly number[]) => Trace;

/**
 * A search's own copy of a maze, and the rules of moving: which steps are allowed, at what cost.
 */
export class SearchGrid extends PaddedGrid {
  readonly hasDiagonals: boolean;
  /** The directions that a step may take. */
  readonly directions: readonly number[];
  readonly #maze: Maze;

  constructor(maze: Maze, { diagonal = false } = {}) {
    super(maze);
    this.#maze = maze;
    this.hasDiagonals = diagonal;
    const straight = [...Array(this.sides).keys()];
    this.directions = diagonal ? [...straight, ...DIAGONALS] : straight;
    const { height, width, depth, cells } = maze;
    for (let level = 0; level < depth; level++) {
      for (let row = 0; row < height; row++) {
        const first = (level * height + row) * width;
        this.state.set(cells.subarray(first, first + width), this.cellAt(level, row, 0));
      }
    }
  }

  get hasPrices(): boolean {
    return this.#maze.prices !== undefined;
  }

  /** The number that a cell of the maze has in this grid. */
  locate(cell: Cell): number {
    if (this.#maze.depth === 1) return this.cellAt(0, cell[0], cell[1]);
    return this.cellAt(cell[0], cell[1], cell[2]);
  }

  /** The reverse of {@link locate}. */
  coordinatesOf(cell: number): Cell {
    return this.#maze.cellAt(this.indexOf(cell));
  }

  isFree(cell: number): boolean {
    return this.state[cell] !== BLOCKED;
  }

  isUnseen(cell: number): boolean {
    return (this.state[cell] & UNSEEN) !== 0;
  }

  isGoal(cell: number): boolean {
    return (this.state[cell] & GOAL) !== 0;
  }

  /** Whether a step may leave `cell` that way. A diagonal needs both the cells that it brushes. */
  allows(cell: number, direction: number): boolean {
    const { offsets } = this;
    if (!this.isFree(cell + offsets[direction])) return false;
    if (!isDiagonal(direction)) return true;
    const parts = partsOf(direction);
    return this.isFree(cell + offsets[parts[0]]) && this.isFree(cell + offsets[parts[1]]);
  }

  /** What it costs to step into `cell` that way. */
  costOfEntering(cell: number, direction: number): number {
    const { prices } = this.#maze;
    const price = prices ? prices[this.indexOf(cell)] : 1;
    return isDiagonal(direction) ? Math.SQRT2 * price : price;
  }

  /** The least price of a free cell. */
  leastPrice(): number {
    const { prices, cells } = this.#maze;
    if (!prices) return 1;
    let least = Infinity;
    for (let index = 0; index < cells.length; index++) {
      if (cells[index] !== BLOCKED) least = Math.min(least, prices[index]);
    }
    return least;
  }
}
