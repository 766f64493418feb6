import { LETTERS } from "../directions.ts";
import type { Cell, Maze } from "../maze.ts";

/** Set in a cell that is free and that the search has not reached. */
export const UNSEEN = 1;
/** Set in a cell where the search may end. The bits above it are the search's own. */
export const GOAL = 8;

/** What a search did, in places of its field. */
export interface Trace {
  /** The direction of each step from the start to a goal, if it found a way. */
  readonly way: Uint8Array | null;
  /** The places that it explored, in order. */
  readonly explored: Int32Array;
  /** How many of the first explored places it ruled out as dead ends. */
  readonly deadEnds?: number;
}

/** A search from `start` to any of `goals`. It may write in the field as it likes. */
export type Search = (field: Field, start: number, goals: readonly number[]) => Trace;

/**
 * A search's own copy of a maze. A place is an index into `state`. Walls pad every side, so that no
 * step needs a bounds check; one column of them serves as both the left and the right side.
 */
export class Field {
  readonly state: Uint8Array;
  /** What each direction adds to a place. Direction `d ^ 1` is the opposite of `d`. */
  readonly steps: Int32Array;
  readonly stride: number;
  readonly layer: number;
  readonly #margin: number;
  readonly #flat: boolean;

  constructor({ height, width, depth, cells }: Maze) {
    const stride = this.stride = width + 1;
    const layer = this.layer = (height + 1) * stride;
    this.#flat = depth === 1;
    this.#margin = this.#flat ? stride : layer;
    this.steps = Int32Array.of(-stride, stride, -1, 1, ...this.#flat ? [] : [-layer, layer]);
    this.state = new Uint8Array(depth * layer + 2 * this.#margin);
    for (let level = 0, from = 0; level < depth; level++) {
      for (let row = 0; row < height; row++, from += width) {
        const to = this.#margin + level * layer + row * stride;
        this.state.set(cells.subarray(from, from + width), to);
      }
    }
  }

  place(cell: Cell): number {
    const level = this.#flat ? 0 : cell[0];
    return this.#margin + level * this.layer + cell.at(-2)! * this.stride + cell.at(-1)!;
  }

  /** The index of `place` in the maze. */
  index(place: number): number {
    const offset = place - this.#margin;
    const line = Math.floor(offset / this.stride);
    return offset - line - Math.floor(offset / this.layer) * (this.stride - 1);
  }

  /** Room for every place once. The system gives memory only to the part that is written. */
  list(): Int32Array {
    return new Int32Array(this.state.length + 1);
  }
}

/** The letters of a way. */
export function spell(way: Uint8Array): string {
  const letters = new TextEncoder().encode(LETTERS);
  const text = new Uint8Array(way.length);
  for (let i = 0; i < way.length; i++) text[i] = letters[way[i]];
  return new TextDecoder().decode(text);
}

/** Searches that keep a trail write in each place the direction by which they entered it. */
export function enteredBy(direction: number): number {
  return (direction + 1) << 4;
}

/** The way from `start` to `end`, read backwards from the trail. */
export function followTrail({ state, steps }: Field, start: number, end: number): Uint8Array {
  const way: number[] = [];
  for (let place = end; place !== start;) {
    const direction = ((state[place] >> 4) & 7) - 1;
    way.push(direction);
    place -= steps[direction];
  }
  return new Uint8Array(way).reverse();
}
