/**
 * The evaluation function of a beam. It needs no lower bound, only a good order, and the Manhattan
 * distance gives a poor one: it lets the easy tiles go home and leaves the hard ones for last. So a
 * tile's cost grows faster than its distance, and two tiles that block each other in their own row
 * or column (the linear conflict of Hansson, Mayer and Yung, 1992) cost more than their two moves.
 *
 * A score is an integer, and 0 only at the goal. A priority adds a slight pull on the blank,
 * without which it would never cross a solved region to fix a far corner.
 *
 * @module
 */
import type { Problem } from "../../problem.ts";

/** Boards end to end, their tiles named as in a {@link Problem}. */
export type Tiles = Uint8Array | Uint16Array;

/**
 * A tile `d` cells from home costs `LINEAR * d + SQUARE * d² - REBATE`, and a conflict `CONFLICT`.
 * They were tuned on random boards from 5×5 to 8×8, where values nearby do as well.
 */
const LINEAR = 16;
const SQUARE = 5;
const REBATE = 8;
const CONFLICT = 56;

/** What each cell between the blank and its target adds to a priority. */
const PULL = 6;

/** The line of the blank, which is in conflict with nothing. */
const NO_LINE = -1;

/** How the cells of a board make its rows, or its columns. */
interface LineSteps {
  /** From the first cell of a line to that of the next line. */
  readonly across: number;
  /** From a cell to the next of its line. */
  readonly along: number;
  /** The cells in a line. */
  readonly length: number;
}

/** The rows of a board, or its columns. */
class Lines {
  /** The line of each cell. */
  readonly ofCell: Int32Array;
  /** The line where each tile belongs. */
  readonly ofTile: Int32Array;
  readonly #steps: LineSteps;

  constructor({ tiles, home }: Problem, steps: LineSteps) {
    const count = tiles.length / steps.length;
    this.ofCell = Int32Array.from(tiles, (_, cell) => Math.floor(cell / steps.across) % count);
    this.ofTile = this.ofCell.with(home, NO_LINE);
    this.#steps = steps;
  }

  /**
   * How many tiles of its own line `tile` would have to pass, if it stood at `cell` on the board
   * that begins at `tiles[start]`.
   */
  conflicts(tiles: Tiles, start: number, tile: number, cell: number): number {
    const { ofTile } = this;
    const line = this.ofCell[cell];
    if (ofTile[tile] !== line) return 0;
    const { across, along, length } = this.#steps;
    const first = line * across;
    const end = first + length * along;
    let count = 0;
    for (let at = first; at < cell; at += along) {
      const other = tiles[start + at];
      if (other > tile && ofTile[other] === line) count++;
    }
    for (let at = cell + along; at < end; at += along) {
      const other = tiles[start + at];
      if (other < tile && ofTile[other] === line) count++;
    }
    return count;
  }
}

/** Scores the boards of one shape and goal. The lower, the more promising. */
export class Evaluation {
  readonly #home: number;
  readonly #rows: Lines;
  readonly #cols: Lines;
  /** Each cell's number on a grid twice as wide, where a difference gives both rows and columns. */
  readonly #places: Int32Array;
  /** The distance between two cells and its cost, by the difference of their places. */
  readonly #distances: Int32Array;
  readonly #costs: Int32Array;
  /** The index, in those two, of a difference of 0. */
  readonly #centre: number;

  constructor(problem: Problem) {
    const { rows, cols, tiles, home } = problem;
    const span = 2 * cols;
    this.#home = home;
    this.#rows = new Lines(problem, { across: cols, along: 1, length: cols });
    this.#cols = new Lines(problem, { across: 1, along: cols, length: rows });
    this.#places = Int32Array.from(tiles, (_, cell) => cell + cols * Math.floor(cell / cols));
    this.#centre = rows * span + cols;
    this.#distances = Int32Array.from({ length: 2 * rows * span }, (_, index) => {
      const down = Math.floor(index / span) - rows;
      const right = index % span - cols;
      return Math.abs(down) + Math.abs(right);
    });
    this.#costs = this.#distances.map(costAt);
  }

  /** The rows and columns between two cells. */
  distance(a: number, b: number): number {
    return this.#distances[this.#centre + this.#places[a] - this.#places[b]];
  }

  /** The score of a whole board. */
  score(tiles: Tiles): number {
    let total = 0;
    for (const [cell, tile] of tiles.entries()) {
      if (tile === this.#home) continue;
      const inRow = this.#rows.conflicts(tiles, 0, tile, cell);
      const inColumn = this.#cols.conflicts(tiles, 0, tile, cell);
      // Each conflict is seen from both of its tiles.
      total += this.#cost(tile, cell) + CONFLICT * (inRow + inColumn) / 2;
    }
    return total;
  }

  /** What sliding a tile would add to the score of the board that begins at `tiles[start]`. */
  change(tiles: Tiles, start: number, from: number, to: number): number {
    const tile = tiles[start + from];
    // The tile passes no other in the line that it slides along: only those it crosses matter.
    const isVertical = this.#cols.ofCell[from] === this.#cols.ofCell[to];
    const crossed = isVertical ? this.#rows : this.#cols;
    const line = crossed.ofTile[tile];
    const travel = this.#cost(tile, to) - this.#cost(tile, from);
    if (line === crossed.ofCell[to]) {
      return travel + CONFLICT * crossed.conflicts(tiles, start, tile, to);
    }
    if (line === crossed.ofCell[from]) {
      return travel - CONFLICT * crossed.conflicts(tiles, start, tile, from);
    }
    return travel;
  }

  /** The wrong cell furthest from the blank's home: the one most easily left behind. */
  target(tiles: Tiles): number {
    let target = this.#home;
    for (let cell = 0; cell < tiles.length; cell++) {
      if (tiles[cell] === cell) continue;
      if (this.distance(cell, this.#home) > this.distance(target, this.#home)) target = cell;
    }
    return target;
  }

  /** What to add to a score, for the priority of a board whose blank is on its way to `target`. */
  pull(blank: number, target: number): number {
    return PULL * this.distance(blank, target);
  }

  #cost(tile: number, cell: number): number {
    return this.#costs[this.#centre + this.#places[tile] - this.#places[cell]];
  }
}

function costAt(distance: number): number {
  if (distance === 0) return 0;
  return LINEAR * distance + SQUARE * distance * distance - REBATE;
}
