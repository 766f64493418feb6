/**
 * A board under construction, which knows what each move does to the work that is left.
 *
 * A tile far from home will cost many moves when its turn comes: that is its penalty. Every move
 * shifts some tile, so it has a cost: one, plus the change in that tile's penalty. The penalties'
 * constants were tuned on random boards. With no penalties, this would be Parberry's greedy method
 * ("Solving the (n²-1)-puzzle with 8/3 n³ expected moves", 2015).
 *
 * Cells are numbered on a grid twice as wide as the board, with locked cells all round it. So no
 * step needs a test for the edge, and the difference of two cells gives both rows and columns.
 *
 * @module
 */
import { movesThrough } from "../../moves.ts";
import type { Problem } from "../../problem.ts";

/** The penalty for each cell of the way home, in moves, when that way is as long as the board. */
const RATE = 1.5;
/** The rate grows as this power of the way: to help a far tile is worth more than a near one. */
const EXPONENT = 0.4;
/** Penalties are rounded to this fraction of a move: sums are exact, and machines agree on ties. */
const PRECISION = 1024;

/**
 * The penalty of a tile at `distance` from home. That is as the crow flies, because a tile is
 * pulled along a diagonal in fewer moves than along a line.
 */
function penaltyAt(distance: number, side: number): number {
  const growth = (distance / side) ** EXPONENT;
  return Math.round(PRECISION * RATE * distance * growth) / PRECISION;
}

/** The penalty for each difference between a tile's cell and its home, with zero in the middle. */
function penaltiesOf({ rows, cols }: Problem, stride: number): Float64Array {
  const side = Math.max(rows, cols);
  const middle = rows * stride;
  const penalties = new Float64Array(2 * middle + 1);
  for (let down = 1 - rows; down < rows; down++) {
    for (let right = 1 - cols; right < cols; right++) {
      penalties[middle + down * stride + right] = penaltyAt(Math.hypot(down, right), side);
    }
  }
  return penalties;
}

/** A board being solved. Each tile is named after its home. */
export class WorkBoard {
  /** The difference between a cell and the one below. */
  readonly stride: number;
  /** How many cells the grid has. */
  readonly size: number;
  /** The cell where the blank belongs. */
  readonly home: number;
  /** The cell of the blank. */
  blank: number;
  readonly #problem: Problem;
  readonly #penalties: Float64Array;
  /** The index, in the penalties, of a tile that is home. */
  readonly #middle: number;
  /** The tile on each cell, and the cell of each tile. */
  readonly #tiles: Int32Array;
  readonly #cells: Int32Array;
  readonly #free: Uint8Array;
  /** The cells that the blank has been through. */
  readonly #trail: number[];
  #penaltyChange = 0;

  /** Starts from `problem`, or from where `earlier` has got to with it, with no move made. */
  constructor(problem: Problem, earlier?: WorkBoard) {
    this.#problem = problem;
    this.stride = 2 * problem.cols;
    this.home = this.#onGrid(problem.home);
    this.#middle = problem.rows * this.stride;
    this.size = (problem.rows + 2) * this.stride;
    if (earlier === undefined) {
      this.#penalties = penaltiesOf(problem, this.stride);
      this.#tiles = new Int32Array(this.size);
      this.#cells = new Int32Array(this.size);
      this.#free = new Uint8Array(this.size);
      this.#layTiles();
      this.blank = this.#cells[this.home];
    } else {
      this.#penalties = earlier.#penalties;
      this.#tiles = earlier.#tiles.slice();
      this.#cells = earlier.#cells.slice();
      this.#free = earlier.#free.slice();
      this.blank = earlier.blank;
    }
    this.#trail = [this.blank];
  }

  /** What the moves made have added to the tiles' penalties: as a rule, less than nothing. */
  get penaltyChange(): number {
    return this.#penaltyChange;
  }

  /** The moves made. */
  moves(): string {
    return movesThrough(this.stride, this.#trail);
  }

  /** A copy of the position, with no move made. */
  fork(): WorkBoard {
    return new WorkBoard(this.#problem, this);
  }

  /** The cell in a row and a column of the board. */
  cellAt(row: number, col: number): number {
    return (row + 1) * this.stride + col + 1;
  }

  /** The row of the board that a cell is in. */
  rowOf(cell: number): number {
    return Math.floor(cell / this.stride) - 1;
  }

  /** The column of the board that a cell is in. */
  colOf(cell: number): number {
    return cell % this.stride - 1;
  }

  /** The number of steps between two cells. */
  distance(a: number, b: number): number {
    return Math.abs(this.rowOf(a) - this.rowOf(b)) + Math.abs(this.colOf(a) - this.colOf(b));
  }

  /** Where a tile is. */
  cellOf(tile: number): number {
    return this.#cells[tile];
  }

  /** Whether the blank may enter a cell. */
  isFree(cell: number): boolean {
    return this.#free[cell] === 1;
  }

  /** Keeps the blank out of a cell. */
  lock(cell: number): void {
    this.#free[cell] = 0;
  }

  /** Lets the blank into a cell again. */
  unlock(cell: number): void {
    this.#free[cell] = 1;
  }

  /** The cost of a move of the blank, were it on `from`, to the next cell `to`. */
  cost(from: number, to: number): number {
    const origin = this.#middle - this.#tiles[to];
    return 1 + this.#penalties[origin + from] - this.#penalties[origin + to];
  }

  /** Moves the blank to the next cell. A move that undoes the last one erases it. */
  slide(cell: number): void {
    const trail = this.#trail;
    const tile = this.#tiles[cell];
    this.#penaltyChange += this.cost(this.blank, cell) - 1;
    this.#tiles[this.blank] = tile;
    this.#cells[tile] = this.blank;
    this.blank = cell;
    if (trail.length > 1 && trail[trail.length - 2] === cell) trail.pop();
    else trail.push(cell);
  }

  #layTiles(): void {
    this.#problem.tiles.forEach((name, place) => {
      const cell = this.#onGrid(place);
      const tile = this.#onGrid(name);
      this.#tiles[cell] = tile;
      this.#cells[tile] = cell;
      this.unlock(cell);
    });
  }

  #onGrid(place: number): number {
    const { cols } = this.#problem;
    return this.cellAt(Math.floor(place / cols), place % cols);
  }
}
