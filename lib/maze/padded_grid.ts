import { FLAT_SIDES, offsetsOf, SIDES_IN_3D } from "./directions.ts";
import type { GridSize } from "./maze.ts";

/**
 * A grid of bytes with zeros all around it, so that no step needs a bounds check. Searches and
 * generators work on one. A cell is a number, its offset in `state`, and a step is an addition.
 *
 * One column of padding serves as both the left side and the right. Here are 2 rows of 3 cells:
 *
 * ```text
 * 0 0 0 0
 * a b c 0      a is cell 4 and d is cell 8, for the stride is 4
 * d e f 0
 * 0 0 0 0
 * ```
 */
export class PaddedGrid {
  /** A byte for each cell. The padding stays 0. */
  readonly state: Uint8Array;
  /** What each direction adds to a cell. */
  readonly offsets: Int32Array;
  /** How many straight directions there are: 4, or 6 with levels. */
  readonly sides: number;
  /** How far apart two rows are. */
  readonly stride: number;
  /** How far apart two levels are. */
  readonly levelStride: number;
  /** The padding before the first cell. */
  readonly #margin: number;
  readonly #size: GridSize;

  constructor({ height, width, depth = 1 }: GridSize) {
    const isFlat = depth === 1;
    this.#size = { height, width, depth };
    this.stride = width + 1;
    this.levelStride = (height + 1) * this.stride;
    this.#margin = isFlat ? this.stride : this.levelStride;
    this.sides = isFlat ? FLAT_SIDES : SIDES_IN_3D;
    this.offsets = offsetsOf(this.stride, this.levelStride);
    this.state = new Uint8Array(depth * this.levelStride + 2 * this.#margin);
  }

  /** The cell that has these coordinates. */
  cellAt(level: number, row: number, col: number): number {
    return this.#margin + level * this.levelStride + row * this.stride + col;
  }

  /** The index that `cell` has in reading order, without the padding. */
  indexOf(cell: number): number {
    const offset = cell - this.#margin;
    const rowsBefore = Math.floor(offset / this.stride);
    const levelsBefore = Math.floor(offset / this.levelStride);
    // Each row ends with a cell of padding, and each level with a row of it.
    return offset - rowsBefore - levelsBefore * (this.stride - 1);
  }

  /** A grid that has the same bytes, and shares nothing with this one. */
  clone(): PaddedGrid {
    const copy = new PaddedGrid(this.#size);
    copy.state.set(this.state);
    return copy;
  }

  /**
   * An array with space for every cell. The system gives memory only to the part that is written.
   */
  newList(): Int32Array {
    return new Int32Array(this.state.length + 1);
  }
}
