import { GOAL, type SearchGrid, type Trace } from "./search_grid.ts";

/**
 * The bits from this one up, above `GOAL`, hold the direction by which a cell was entered. They
 * hold it plus 1, since a byte of 0 would be a wall.
 */
const DIRECTION_SHIFT = 4;

/**
 * The cells that a search has entered, in order. Each keeps the direction by which it was entered,
 * in its own byte of the grid: these are the parent pointers that lead back to the start.
 */
export class Trail {
  readonly #grid: SearchGrid;
  readonly #cells: Int32Array;
  #count = 0;

  constructor(grid: SearchGrid) {
    this.#grid = grid;
    this.#cells = grid.newList();
  }

  /** Enters a cell, which is then no longer unseen. For the start, any direction will do. */
  enter(cell: number, direction: number): void {
    const { state } = this.#grid;
    state[cell] = (state[cell] & GOAL) | ((direction + 1) << DIRECTION_SHIFT);
    this.#cells[this.#count] = cell;
    this.#count++;
  }

  /** The cell from which `cell` was entered. */
  parentOf(cell: number): number {
    return cell - this.#grid.offsets[this.#enteredBy(cell)];
  }

  /** The trace of a search that has entered `goal`. */
  success(goal: number): Trace {
    const start = this.#cells[0];
    const backwards: number[] = [];
    for (let cell = goal; cell !== start; cell = this.parentOf(cell)) {
      backwards.push(this.#enteredBy(cell));
    }
    return { path: new Uint8Array(backwards).reverse(), explored: this.#explored() };
  }

  /** The trace of a search that reached no goal. */
  failure(): Trace {
    return { path: null, explored: this.#explored() };
  }

  #enteredBy(cell: number): number {
    return (this.#grid.state[cell] >> DIRECTION_SHIFT) - 1;
  }

  #explored(): Int32Array {
    return this.#cells.subarray(0, this.#count);
  }
}
