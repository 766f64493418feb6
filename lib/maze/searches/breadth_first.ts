import { type Field, GOAL, type Trace, UNSEEN } from "./field.ts";

/** Where a flood stopped. */
export interface Flood {
  /** The places that it took from the queue, nearest first. The last is the goal, if it met one. */
  readonly explored: Int32Array;
  /** The distance of the last of them. */
  readonly distance: number;
  readonly found: boolean;
}

/** A place keeps only its distance modulo 3: enough to tell its nearer neighbour from a farther. */
function ring(distance: number): number {
  return (distance % 3 + 1) << 4;
}

/** Spreads from `start`, ring by ring, until it meets a goal or has nowhere left to go. */
export function flood(field: Field, start: number, distances?: Int32Array): Flood {
  const { state, stride } = field;
  const layer = field.steps.length > 4 ? field.layer : 0;
  const queue = field.list();
  let head = 0, tail = visit(state, queue, 0, start), distance = 0;
  for (; head < tail; distance++) {
    const tag = ring(distance);
    for (const end = tail; head < end;) {
      const place = queue[head++];
      if (state[place] & GOAL) return { explored: queue.subarray(0, head), distance, found: true };
      state[place] = tag;
      if (distances !== undefined) distances[field.index(place)] = distance;
      tail = visit(state, queue, tail, place - stride);
      tail = visit(state, queue, tail, place + stride);
      tail = visit(state, queue, tail, place - 1);
      tail = visit(state, queue, tail, place + 1);
      if (layer === 0) continue;
      tail = visit(state, queue, tail, place - layer);
      tail = visit(state, queue, tail, place + layer);
    }
  }
  return { explored: queue.subarray(0, head), distance: distance - 1, found: false };
}

/** Returns the new tail. No branch to mispredict: the place is always written, and kept if new. */
function visit(state: Uint8Array, queue: Int32Array, tail: number, place: number): number {
  const before = state[place];
  queue[tail] = place;
  state[place] = before & ~UNSEEN;
  return (tail + (before & UNSEEN)) | 0;
}

/** The way from the start of a flood to the last place that it explored. */
export function wayOf({ state, steps }: Field, { explored, distance }: Flood): Uint8Array {
  const way = new Uint8Array(distance);
  for (let place = explored[explored.length - 1], left = distance - 1; left >= 0; left--) {
    const nearer = ring(left);
    let direction = 0;
    while (state[place - steps[direction]] !== nearer) direction++;
    way[left] = direction;
    place -= steps[direction];
  }
  return way;
}

/** Breadth-first search: the first goal that the flood meets is the nearest. */
export function breadthFirst(field: Field, start: number): Trace {
  const reached = flood(field, start);
  return { way: reached.found ? wayOf(field, reached) : null, explored: reached.explored };
}
