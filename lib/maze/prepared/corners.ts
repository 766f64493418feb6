/**
 * The subgoals of a map (Uras, Koenig and Hernández, "Subgoal graphs for optimal pathfinding in
 * eight-neighbor grids", 2013).
 *
 * A shortest path is a string pulled tight: it bends only at corners, the free cells that touch the
 * tip of a wall. Two cells are in sight of each other if the parallelogram of their direct paths
 * holds no wall and no other corner. Some shortest path goes from corner to corner, each in sight
 * of the last, with diagonal steps or without.
 *
 * @module
 */
import * as directions from "../directions.ts";
import type { PaddedGrid } from "../padded_grid.ts";
import { BLOCKED } from "../searches/search_grid.ts";
import { NO_NODE } from "./bucket_queue.ts";

// V8 folds a module's own constants into compiled code, but reads an imported one at every use.
const { UP, DOWN, LEFT, RIGHT, FLAT_SIDES } = directions;
const WALL_STATE = BLOCKED;
const NO_CORNER = NO_NODE;

/** Corners are numbered column by column in bands this high: neighbours stay near in memory. */
const BAND_HEIGHT = 8;
/** One cell in this many is looked at. A prime seldom falls in step with a map's pattern. */
const SAMPLE_SPACING = 37;
const MAX_UINT16 = 0xffff;

/** The corners of a flat grid, numbered from 1. */
export class Corners {
  /** The cell of each corner. */
  readonly cells: Int32Array;
  /** What the last call of `lookFrom` saw. */
  readonly seen: Int32Array;
  readonly stride: number;
  readonly #state: Uint8Array;
  /** The corner at each cell, if any. */
  readonly #numbers: Int32Array;
  /** For each free cell, then each direction: the steps to the first wall or corner. */
  readonly #clearance: Uint16Array | Int32Array;
  readonly #offsets: Int32Array;
  /** What leads to each diagonal neighbour, clockwise from the upper right. */
  readonly #diagonals: Int32Array;
  #seenCount = 0;

  constructor({ state, stride, offsets }: PaddedGrid) {
    this.stride = stride;
    this.#state = state;
    this.#offsets = offsets;
    this.#diagonals = Int32Array.of(1 - stride, 1 + stride, stride - 1, -stride - 1);
    this.#numbers = new Int32Array(state.length);
    const longestSide = Math.max(stride, state.length / stride);
    const Clearances = longestSide > MAX_UINT16 ? Int32Array : Uint16Array;
    this.#clearance = new Clearances(FLAT_SIDES * state.length);
    const cells = new Int32Array(state.length);
    let count = 1;
    for (let top = stride; top < state.length; top += BAND_HEIGHT * stride) {
      count = this.#numberBand(top, cells, count);
    }
    for (let rowStart = stride; rowStart < state.length; rowStart += stride) {
      this.#measureUpAndLeft(rowStart);
    }
    for (let rowStart = state.length - stride; rowStart > 0; rowStart -= stride) {
      this.#measureDownAndRight(rowStart);
    }
    this.cells = cells.slice(0, count);
    this.seen = new Int32Array(count);
  }

  /** The corner at `cell`, or `NO_NODE`. */
  at(cell: number): number {
    return this.#numbers[cell];
  }

  /** A bit for each diagonal neighbour of `cell` that is a wall, clockwise from the upper right. */
  tipsAround(cell: number): number {
    let tips = 0;
    for (let i = 0; i < this.#diagonals.length; i++) {
      if (this.#state[cell + this.#diagonals[i]] === WALL_STATE) tips |= 1 << i;
    }
    return tips;
  }

  /** Puts the corners in sight of `cell` at the start of `seen`, and returns how many they are. */
  lookFrom(cell: number): number {
    this.#seenCount = 0;
    for (let direction = 0; direction < FLAT_SIDES; direction++) {
      const clearance = this.#clearance[FLAT_SIDES * cell + direction];
      this.#see(cell + clearance * this.#offsets[direction]);
    }
    for (let vertical = UP; vertical <= DOWN; vertical++) {
      for (let sideways = LEFT; sideways <= RIGHT; sideways++) {
        this.#sweep(cell, vertical, sideways);
      }
    }
    return this.#seenCount;
  }

  /** Whether the path that takes its diagonal steps first is free. It is, for cells in sight. */
  isDirect(start: number, goal: number): boolean {
    const { stride } = this;
    let rows = Math.floor(goal / stride) - Math.floor(start / stride);
    let cols = goal % stride - start % stride;
    let cell = start;
    while (cell !== goal) {
      const down = Math.sign(rows);
      const right = Math.sign(cols);
      if (!this.#canStep(cell, down * stride, right)) return false;
      cell += down * stride + right;
      rows -= down;
      cols -= right;
    }
    return true;
  }

  /** Whether the step with these two offsets, of which one may be 0, meets no wall. */
  #canStep(cell: number, vertical: number, sideways: number): boolean {
    const state = this.#state;
    return state[cell + vertical] !== WALL_STATE && state[cell + sideways] !== WALL_STATE &&
      state[cell + vertical + sideways] !== WALL_STATE;
  }

  /** Adds the corner at `cell`, if there is one, to those seen. */
  #see(cell: number): void {
    const corner = this.#numbers[cell];
    if (corner === NO_CORNER) return;
    this.seen[this.#seenCount] = corner;
    this.#seenCount++;
  }

  /**
   * Walks a diagonal, and from each of its cells looks along the row and along the column. A wall
   * or a corner hides all that is as far or farther: `height` and `width` say how far is still in
   * sight.
   */
  #sweep(start: number, vertical: number, sideways: number): void {
    const clearance = this.#clearance;
    const verticalStep = this.#offsets[vertical];
    const sidewaysStep = this.#offsets[sideways];
    let height = clearance[FLAT_SIDES * start + vertical];
    let width = clearance[FLAT_SIDES * start + sideways];
    let cell = start;
    while (this.#canStep(cell, verticalStep, sidewaysStep)) {
      cell += verticalStep + sidewaysStep;
      if (this.#numbers[cell] !== NO_CORNER) {
        this.#see(cell);
        return;
      }
      if (clearance[FLAT_SIDES * cell + vertical] < height) {
        height = clearance[FLAT_SIDES * cell + vertical];
        this.#see(cell + height * verticalStep);
      }
      if (clearance[FLAT_SIDES * cell + sideways] < width) {
        width = clearance[FLAT_SIDES * cell + sideways];
        this.#see(cell + width * sidewaysStep);
      }
    }
  }

  /** Numbers the corners of a band from `first` on, and returns the next number. */
  #numberBand(rowStart: number, cells: Int32Array, first: number): number {
    const state = this.#state;
    const { stride } = this;
    const end = Math.min(rowStart + BAND_HEIGHT * stride, state.length);
    let next = first;
    for (let top = rowStart; top < rowStart + stride; top++) {
      for (let cell = top; cell < end; cell += stride) {
        if (state[cell] === WALL_STATE || !isCorner(state, cell, stride)) continue;
        this.#numbers[cell] = next;
        cells[next] = cell;
        next++;
      }
    }
    return next;
  }

  #measureUpAndLeft(rowStart: number): void {
    for (let cell = rowStart; cell < rowStart + this.stride; cell++) {
      if (this.#state[cell] === WALL_STATE) continue;
      this.#measureClearance(cell, UP, cell - this.stride);
      this.#measureClearance(cell, LEFT, cell - 1);
    }
  }

  #measureDownAndRight(rowStart: number): void {
    for (let cell = rowStart + this.stride - 1; cell >= rowStart; cell--) {
      if (this.#state[cell] === WALL_STATE) continue;
      this.#measureClearance(cell, DOWN, cell + this.stride);
      this.#measureClearance(cell, RIGHT, cell + 1);
    }
  }

  /** Works out a clearance from that of `next`, the neighbour that way, which is 0 in a wall. */
  #measureClearance(cell: number, direction: number, next: number): void {
    const stopsThere = this.#numbers[next] !== NO_CORNER;
    const beyond = stopsThere ? 0 : this.#clearance[FLAT_SIDES * next + direction];
    this.#clearance[FLAT_SIDES * cell + direction] = beyond + 1;
  }
}

/** About what share of the free cells are corners. */
export function shareOfCorners({ state, stride }: PaddedGrid): number {
  let cells = 0;
  let corners = 0;
  for (let cell = 0; cell < state.length; cell += SAMPLE_SPACING) {
    if (state[cell] === WALL_STATE) continue;
    cells++;
    if (isCorner(state, cell, stride)) corners++;
  }
  return corners / Math.max(cells, 1);
}

function isCorner(state: Uint8Array, cell: number, stride: number): boolean {
  return touchesTip(state, cell, cell - stride) || touchesTip(state, cell, cell + stride);
}

/** Whether a path may turn at `cell` around a wall of the row of `facing`, just above or below. */
function touchesTip(state: Uint8Array, cell: number, facing: number): boolean {
  if (state[facing] === WALL_STATE) return false;
  if (state[cell - 1] !== WALL_STATE && state[facing - 1] === WALL_STATE) return true;
  return state[cell + 1] !== WALL_STATE && state[facing + 1] === WALL_STATE;
}

/**
 * About how many loops a map has: one around each island of wall. It looks at each square of 2×2
 * cells whose upper left cell is free. Along the outline of an island, those that show a tip of
 * wall outnumber by 1 those that show a hollow (Euler's formula). Along the outer wall it is the
 * reverse, so the count is too low by 1 for each component.
 */
export function countLoops({ state, stride }: PaddedGrid): number {
  let loops = 0;
  for (let cell = stride + 1; cell < state.length; cell++) {
    if (state[cell - stride - 1] === WALL_STATE) continue;
    const hasWallAbove = state[cell - stride] === WALL_STATE;
    const hasWallLeft = state[cell - 1] === WALL_STATE;
    if (hasWallAbove && hasWallLeft) loops--;
    else if (!hasWallAbove && !hasWallLeft && state[cell] === WALL_STATE) loops++;
  }
  return loops;
}
