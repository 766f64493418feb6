/**
 * A shortest path is a string pulled tight: it bends only at corners, the free cells that touch the
 * tip of a wall. Two cells are in sight of each other if the parallelogram of their direct paths
 * holds no wall and no other corner. Some shortest path goes from corner to corner, each in sight
 * of the last, with diagonal steps or without (Uras, Koenig and Hernández, "Subgoal graphs", 2013).
 *
 * @module
 */

const UP = 0;
const DOWN = 1;
const LEFT = 2;
const RIGHT = 3;
const DIRECTIONS = 4;
/** Corners are numbered column by column in bands this high: neighbours stay near in memory. */
const BAND = 8;
const SAMPLE_SPACING = 37;
const MAX_UINT16 = 0xffff;

/** The corners of a flat field, numbered from 1. */
export class Corners {
  /** The place of each corner. */
  readonly places: Int32Array;
  /** What the last call of `look` saw. */
  readonly seen: Int32Array;
  readonly stride: number;
  /** Not 0 where a place is free. */
  readonly #free: Uint8Array;
  /** The corner at each place, or 0. */
  readonly #numbers: Int32Array;
  /** For each free place, then each direction: the steps to the first wall or corner. */
  readonly #reach: Uint16Array | Int32Array;
  readonly #steps: Int32Array;
  readonly #diagonals: Int32Array;
  #seenCount = 0;

  constructor(free: Uint8Array, stride: number) {
    this.stride = stride;
    this.#free = free;
    this.#steps = Int32Array.of(-stride, stride, -1, 1);
    this.#diagonals = Int32Array.of(1 - stride, 1 + stride, stride - 1, -stride - 1);
    this.#numbers = new Int32Array(free.length);
    const longestSide = Math.max(stride, free.length / stride);
    this.#reach = new (longestSide > MAX_UINT16 ? Int32Array : Uint16Array)(
      DIRECTIONS * free.length,
    );
    const places = new Int32Array(free.length);
    let count = 1;
    for (let row = stride; row < free.length; row += BAND * stride) {
      count = this.#numberBand(row, places, count);
    }
    for (let row = stride; row < free.length; row += stride) this.#measureForwards(row);
    for (let row = free.length - stride; row > 0; row -= stride) this.#measureBackwards(row);
    this.places = places.slice(0, count);
    this.seen = new Int32Array(count);
  }

  /** The corner at `place`, or 0. */
  at(place: number): number {
    return this.#numbers[place];
  }

  /** A bit for each diagonal neighbour of `place` that is a wall, clockwise from the upper right. */
  tipsAround(place: number): number {
    let tips = 0;
    for (let i = 0; i < DIRECTIONS; i++) {
      if (!this.#free[place + this.#diagonals[i]]) tips |= 1 << i;
    }
    return tips;
  }

  /** Puts the corners in sight of `place` at the start of `seen`, and returns how many they are. */
  look(place: number): number {
    this.#seenCount = 0;
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const reach = this.#reach[DIRECTIONS * place + direction];
      this.#see(place + reach * this.#steps[direction]);
    }
    for (let vertical = UP; vertical <= DOWN; vertical++) {
      for (let sideways = LEFT; sideways <= RIGHT; sideways++) {
        this.#sweep(place, vertical, sideways);
      }
    }
    return this.#seenCount;
  }

  /** Whether the path that takes its diagonal steps first is free. It is, for places in sight. */
  isDirect(start: number, goal: number): boolean {
    const { stride } = this;
    let rows = Math.floor(goal / stride) - Math.floor(start / stride);
    let cols = goal % stride - start % stride;
    let place = start;
    while (place !== goal) {
      const down = Math.sign(rows);
      const right = Math.sign(cols);
      if (!this.#canStep(place, down * stride, right)) return false;
      place += down * stride + right;
      rows -= down;
      cols -= right;
    }
    return true;
  }

  #canStep(place: number, vertical: number, sideways: number): boolean {
    const free = this.#free;
    return free[place + vertical] !== 0 && free[place + sideways] !== 0 &&
      free[place + vertical + sideways] !== 0;
  }

  #see(place: number): void {
    const corner = this.#numbers[place];
    if (corner !== 0) this.seen[this.#seenCount++] = corner;
  }

  /** Walks a diagonal, looking along both of its sides. Whatever it sees narrows the view. */
  #sweep(start: number, vertical: number, sideways: number): void {
    const reach = this.#reach;
    const verticalStep = this.#steps[vertical];
    const sidewaysStep = this.#steps[sideways];
    let height = reach[DIRECTIONS * start + vertical];
    let width = reach[DIRECTIONS * start + sideways];
    let place = start;
    while (this.#canStep(place, verticalStep, sidewaysStep)) {
      place += verticalStep + sidewaysStep;
      if (this.#numbers[place] !== 0) return this.#see(place);
      if (reach[DIRECTIONS * place + vertical] < height) {
        height = reach[DIRECTIONS * place + vertical];
        this.#see(place + height * verticalStep);
      }
      if (reach[DIRECTIONS * place + sideways] < width) {
        width = reach[DIRECTIONS * place + sideways];
        this.#see(place + width * sidewaysStep);
      }
    }
  }

  /** Numbers the corners of a band from `first` on, and returns the next number. */
  #numberBand(row: number, places: Int32Array, first: number): number {
    const free = this.#free;
    const { stride } = this;
    const end = Math.min(row + BAND * stride, free.length);
    let next = first;
    for (let top = row; top < row + stride; top++) {
      for (let place = top; place < end; place += stride) {
        if (free[place] === 0) continue;
        if (isCorner(free, place, stride)) {
          this.#numbers[place] = next;
          places[next++] = place;
        }
      }
    }
    return next;
  }

  #measureForwards(row: number): void {
    for (let place = row; place < row + this.stride; place++) {
      if (this.#free[place] === 0) continue;
      this.#measure(place, UP, place - this.stride);
      this.#measure(place, LEFT, place - 1);
    }
  }

  #measureBackwards(row: number): void {
    for (let place = row + this.stride - 1; place >= row; place--) {
      if (this.#free[place] === 0) continue;
      this.#measure(place, DOWN, place + this.stride);
      this.#measure(place, RIGHT, place + 1);
    }
  }

  /** The reach of `next` is known already, and is 0 in a wall. */
  #measure(place: number, direction: number, next: number): void {
    const beyond = this.#numbers[next] === 0 ? this.#reach[DIRECTIONS * next + direction] : 0;
    this.#reach[DIRECTIONS * place + direction] = beyond + 1;
  }
}

/** About what share of the free places are corners. */
export function shareOfCorners(free: Uint8Array, stride: number): number {
  let places = 0;
  let corners = 0;
  for (let place = 0; place < free.length; place += SAMPLE_SPACING) {
    if (free[place] === 0) continue;
    places++;
    if (isCorner(free, place, stride)) corners++;
  }
  return corners / Math.max(places, 1);
}

function isCorner(free: Uint8Array, place: number, stride: number): boolean {
  return touchesTip(free, place, place - stride) || touchesTip(free, place, place + stride);
}

/** Whether a path may turn at `place` around a wall of the row of `facing`, just above or below. */
function touchesTip(free: Uint8Array, place: number, facing: number): boolean {
  if (free[facing] === 0) return false;
  return (free[place - 1] !== 0 && free[facing - 1] === 0) ||
    (free[place + 1] !== 0 && free[facing + 1] === 0);
}
