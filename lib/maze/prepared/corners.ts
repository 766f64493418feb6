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
import { BLOCKED, UNSEEN } from "../searches/search_grid.ts";
import { NO_NODE } from "./bucket_queue.ts";

// V8 folds a module's own constants into compiled code, but reads an imported one at every use.
const { UP, DOWN, LEFT, RIGHT, FLAT_SIDES } = directions;
const WALL_STATE = BLOCKED;
const FREE_BIT = UNSEEN;
const NO_CORNER = NO_NODE;

/** Corners are numbered column by column in bands this high: neighbours stay near in memory. */
const BAND_HEIGHT = 8;
/** One cell in this many is looked at. A prime seldom falls in step with a map's pattern. */
const SAMPLE_SPACING = 37;
const MAX_UINT16 = 0xffff;

type Clearances = Uint16Array | Int32Array;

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
  /** For each direction, then each free cell: the steps to the first wall or corner. */
  readonly #clearances: Clearances[];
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
    const cells = [0];
    const stops = state.slice();
    for (let first = stride; first < state.length; first += BAND_HEIGHT * stride) {
      this.#numberBand(first, cells, stops);
    }
    this.#clearances = [UP, DOWN, LEFT, RIGHT].map((way) =>
      clearancesOf(stops, stride, offsets[way])
    );
    this.cells = Int32Array.from(cells);
    this.seen = new Int32Array(cells.length);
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
      const clearance = this.#clearances[direction][cell];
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
    const heights = this.#clearances[vertical];
    const widths = this.#clearances[sideways];
    const verticalStep = this.#offsets[vertical];
    const sidewaysStep = this.#offsets[sideways];
    let height = heights[start];
    let width = widths[start];
    let cell = start;
    while (this.#canStep(cell, verticalStep, sidewaysStep)) {
      cell += verticalStep + sidewaysStep;
      if (this.#numbers[cell] !== NO_CORNER) {
        this.#see(cell);
        return;
      }
      if (heights[cell] < height) {
        height = heights[cell];
        this.#see(cell + height * verticalStep);
      }
      if (widths[cell] < width) {
        width = widths[cell];
        this.#see(cell + width * sidewaysStep);
      }
    }
  }

  /** Adds the corners of a band to `cells`, and makes walls of them in `stops`. */
  #numberBand(first: number, cells: number[], stops: Uint8Array): void {
    const state = this.#state;
    const { stride } = this;
    const end = Math.min(first + BAND_HEIGHT * stride, state.length);
    for (let top = first; top < first + stride; top++) {
      for (let cell = top; cell < end; cell += stride) {
        if (state[cell] === WALL_STATE || !isCorner(state, cell, stride)) continue;
        this.#numbers[cell] = cells.length;
        cells.push(cell);
        stops[cell] = WALL_STATE;
      }
    }
  }
}

/** For each cell, how many times it takes `step` to get to a wall of `stops`. */
function clearancesOf(stops: Uint8Array, stride: number, step: number): Clearances {
  const isHuge = Math.max(stride, stops.length / stride) > MAX_UINT16;
  const clearances = isHuge ? new Int32Array(stops.length) : new Uint16Array(stops.length);
  // Each cell must come after its neighbour that way.
  const order = step < 0 ? 1 : -1;
  let start = step < 0 ? stride : stops.length - stride - 1;
  for (let row = 2; row < stops.length / stride; row++) {
    const end = start + order * stride;
    measureRow(clearances, stops, { start, end, order, step });
    start = end;
  }
  return clearances;
}

/** The cells of a row, from `start` to just before `end`, and the step to their neighbours. */
type Pass = Record<"start" | "end" | "order" | "step", number>;

function measureRow(clearances: Clearances, stops: Uint8Array, pass: Pass): void {
  const { start, end, order, step } = pass;
  for (let cell = start; cell !== end; cell += order) {
    const goesOn = stops[cell + step] & FREE_BIT;
    clearances[cell] = 1 + goesOn * clearances[cell + step];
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
