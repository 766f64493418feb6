/**
 * Breadth-first search (Moore, "The shortest path through a maze", 1959), from one end or from both
 * (Pohl, "Bi-directional search", 1971). It takes any grid and any number of goals, and lists the
 * cells that it explores.
 *
 * Each end has a frontier: all the cells at one distance from it. A frontier moves on by a whole
 * step at a time, so the first contact between the two is on a shortest path. In a search from one
 * end, the frontier of the goals simply never moves.
 *
 * @module
 */
import { FLAT_SIDES, NO_DIRECTION, opposite, type Path } from "../directions.ts";
import type { PaddedGrid } from "../padded_grid.ts";
import { GOAL, type Trace, UNSEEN } from "./search_grid.ts";

// V8 folds a module's own constants into compiled code, but reads an imported one at every use.
const UNSEEN_BIT = UNSEEN;

/** The bit of the cells reached from the start, and that of the cells reached from a goal. */
const FORWARD = 64;
const BACKWARD = GOAL;
/** The two bits between those hold the distance of the cell from its end, modulo the period. */
const DISTANCE_SHIFT = 4;
/** Neighbours are at most 1 apart, so 3 values tell a nearer one from a farther one. */
const DISTANCE_PERIOD = 3;

/** How many candidates there is space for, until a frontier needs more. */
const FIRST_CAPACITY = 1024;

/**
 * The cells at `distance` from one end. They are those of the queue from `first` to before `end`.
 */
interface Frontier {
  readonly side: number;
  distance: number;
  first: number;
  end: number;
}

function sizeOf({ first, end }: Frontier): number {
  return end - first;
}

/** The state of a cell that one side has reached at this distance. */
function label(side: number, distance: number): number {
  return side | ((distance % DISTANCE_PERIOD) << DISTANCE_SHIFT);
}

/**
 * The two frontiers of one search.
 *
 * Its two inner loops are written for speed. They write every cell, and count only the unseen ones,
 * for an `if` would be mispredicted. They call no function, for a call is slow until V8 has
 * compiled the loop. And `| 0` avoids an overflow check.
 */
class Frontiers {
  readonly forward: Frontier;
  readonly backward: Frontier;
  readonly #grid: PaddedGrid;
  /** Every cell reached, frontier after frontier. */
  readonly #queue: Int32Array;
  #length = 0;
  /** The unseen neighbours of a frontier, some of them twice. */
  #candidates = new Int32Array(FIRST_CAPACITY);
  #candidateCount = 0;

  constructor(grid: PaddedGrid, start: number, goals: readonly number[]) {
    this.#grid = grid;
    this.#queue = grid.newList();
    this.backward = this.#startFrom(new Set(goals), BACKWARD);
    this.forward = this.#startFrom([start], FORWARD);
  }

  /** The cells of the queue, from this position on. */
  reachedSince(first: number): Int32Array {
    return this.#queue.subarray(first, this.#length);
  }

  /** Moves `frontier` one step on. If it touches the other side instead, returns true. */
  advance(frontier: Frontier): boolean {
    const bitsAround = this.#listCandidates(frontier);
    const otherSide = frontier.side === FORWARD ? BACKWARD : FORWARD;
    if ((bitsAround & otherSide) !== 0) return true;
    frontier.distance++;
    frontier.first = this.#length;
    this.#enqueueCandidates(label(frontier.side, frontier.distance));
    frontier.end = this.#length;
    return false;
  }

  /** The path from the start to a goal, once the frontiers touch. */
  path(): Path {
    const { offsets } = this.#grid;
    const { forward, backward } = this;
    const touches = (cell: number): boolean =>
      this.#directionTo(cell, label(BACKWARD, backward.distance)) !== NO_DIRECTION;
    const contact = this.#queue.subarray(forward.first, forward.end).find(touches)!;
    const path = new Uint8Array(forward.distance + 1 + backward.distance);
    // From the contact, distances fall by 1 a step: back to the start, then on to the goal.
    let cell = contact;
    for (let step = forward.distance - 1; step >= 0; step--) {
      const back = this.#directionTo(cell, label(FORWARD, step));
      path[step] = opposite(back);
      cell += offsets[back];
    }
    cell = contact;
    for (let step = forward.distance; step < path.length; step++) {
      const stepsLeft = path.length - 1 - step;
      path[step] = this.#directionTo(cell, label(BACKWARD, stepsLeft));
      cell += offsets[path[step]];
    }
    return path;
  }

  #startFrom(sources: Iterable<number>, side: number): Frontier {
    const first = this.#length;
    for (const cell of sources) {
      this.#grid.state[cell] = label(side, 0);
      this.#queue[this.#length] = cell;
      this.#length++;
    }
    return { side, distance: 0, first, end: this.#length };
  }

  /** Lists the unseen neighbours of a frontier. Returns the bits that are set in any neighbour. */
  #listCandidates({ first, end }: Frontier): number {
    const { state, stride, levelStride, sides } = this.#grid;
    const isFlat = sides === FLAT_SIDES;
    const needed = sides * (end - first) + 1;
    if (this.#candidates.length < needed) this.#candidates = new Int32Array(2 * needed);
    const candidates = this.#candidates;
    const queue = this.#queue;
    let count = 0;
    let bitsAround = 0;
    for (let i = first; i < end; i++) {
      const cell = queue[i];
      const cellAbove = (cell - stride) | 0;
      const cellBelow = (cell + stride) | 0;
      const above = state[cellAbove];
      const below = state[cellBelow];
      const left = state[cell - 1];
      const right = state[cell + 1];
      bitsAround |= above | below | left | right;
      candidates[count] = cellAbove;
      count = (count + (above & UNSEEN_BIT)) | 0;
      candidates[count] = cellBelow;
      count = (count + (below & UNSEEN_BIT)) | 0;
      candidates[count] = cell - 1;
      count = (count + (left & UNSEEN_BIT)) | 0;
      candidates[count] = cell + 1;
      count = (count + (right & UNSEEN_BIT)) | 0;
      if (isFlat) continue;
      const before = state[cell - levelStride];
      const after = state[cell + levelStride];
      bitsAround |= before | after;
      candidates[count] = cell - levelStride;
      count = (count + (before & UNSEEN_BIT)) | 0;
      candidates[count] = cell + levelStride;
      count = (count + (after & UNSEEN_BIT)) | 0;
    }
    this.#candidateCount = count;
    return bitsAround;
  }

  /** Gives the candidates their label, and puts each in the queue once. */
  #enqueueCandidates(newLabel: number): void {
    const { state } = this.#grid;
    const candidates = this.#candidates;
    const count = this.#candidateCount;
    const queue = this.#queue;
    let length = this.#length;
    for (let i = 0; i < count; i++) {
      const cell = candidates[i];
      queue[length] = cell;
      length = (length + (state[cell] & UNSEEN_BIT)) | 0;
      state[cell] = newLabel;
    }
    this.#length = length;
  }

  /** The first direction in which the neighbour of `cell` has this label. */
  #directionTo(cell: number, wanted: number): number {
    const { state, offsets, sides } = this.#grid;
    for (let direction = 0; direction < sides; direction++) {
      if (state[cell + offsets[direction]] === wanted) return direction;
    }
    return NO_DIRECTION;
  }
}

function search(
  grid: PaddedGrid,
  { start, goals, bothEnds }: { start: number; goals: readonly number[]; bothEnds: boolean },
): Trace {
  if (goals.includes(start)) return { path: new Uint8Array(0), explored: Int32Array.of(start) };
  const frontiers = new Frontiers(grid, start, goals);
  const { forward, backward } = frontiers;
  // The queue starts with the goals, which a search from one end does not explore.
  const firstExplored = bothEnds ? 0 : forward.first;
  let haveMet = false;
  while (!haveMet && sizeOf(forward) > 0 && sizeOf(backward) > 0) {
    const goesBack = bothEnds && sizeOf(backward) < sizeOf(forward);
    haveMet = frontiers.advance(goesBack ? backward : forward);
  }
  const path = haveMet ? frontiers.path() : null;
  return { path, explored: frontiers.reachedSince(firstExplored) };
}

/** From the start alone: the first goal that it meets is the nearest. */
export function breadthFirst(grid: PaddedGrid, start: number, goals: readonly number[]): Trace {
  return search(grid, { start, goals, bothEnds: false });
}

/** From both ends. It is always the smaller frontier that moves. */
export function bidirectional(grid: PaddedGrid, start: number, goals: readonly number[]): Trace {
  return search(grid, { start, goals, bothEnds: true });
}

/** The cells at each distance from `start`, nearest first, until there are none. */
export function* layersFrom(grid: PaddedGrid, start: number): Generator<Int32Array> {
  const frontiers = new Frontiers(grid, start, []);
  const { forward } = frontiers;
  while (sizeOf(forward) > 0) {
    yield frontiers.reachedSince(forward.first);
    frontiers.advance(forward);
  }
}
