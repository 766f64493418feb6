/**
 * Breadth-first search, from one end or from both. Either way there are two floods, which spread
 * ring by ring until they touch; from one end, the flood of the goals simply never grows.
 *
 * @module
 */
import { type Field, GOAL, type Trace, UNSEEN } from "./field.ts";

/** Set in the places of the start's flood, as `GOAL` is in those of the other. */
const START = 64;

/** One flood. Its outer ring is the part of the list of places from `first` to `end`. */
interface Front {
  readonly side: number;
  distance: number;
  first: number;
  end: number;
}

/** A place keeps only its distance modulo 3: enough to tell its nearer neighbour from a farther. */
function tag(side: number, distance: number): number {
  return side | (distance % 3 + 1) << 4;
}

class Floods {
  readonly forward: Front;
  readonly backward: Front;
  readonly #field: Field;
  /** Every place reached, ring after ring. */
  readonly #places: Int32Array;
  #count = 0;
  /** The free neighbours of a ring, some of them twice. */
  #candidates = new Int32Array(1024);

  constructor(field: Field, start: number, goals: readonly number[]) {
    this.#field = field;
    this.#places = field.list();
    this.backward = this.#spring(GOAL, [...new Set(goals)]);
    this.forward = this.#spring(START, [start]);
  }

  /** The places reached since `first`. */
  places(first = 0): Int32Array {
    return this.#places.subarray(first, this.#count);
  }

  /** Adds a ring to `front`. If it touches the other flood instead, returns true. */
  grow(front: Front): boolean {
    const { state, stride, layer, steps } = this.#field;
    const places = this.#places, { first, end } = front, hasLevels = steps.length > 4;
    const room = steps.length * (end - first) + 1;
    if (this.#candidates.length < room) this.#candidates = new Int32Array(2 * room);
    const candidates = this.#candidates;
    // There is no branch to mispredict: a place is always written, and kept only if it is unseen.
    let count = 0, met = 0;
    for (let i = first; i < end; i++) {
      const place = places[i], above = (place - stride) | 0, below = (place + stride) | 0;
      const up = state[above],
        down = state[below],
        left = state[place - 1],
        right = state[place + 1];
      met |= up | down | left | right;
      candidates[count] = above;
      candidates[count = (count + (up & UNSEEN)) | 0] = below;
      candidates[count = (count + (down & UNSEEN)) | 0] = place - 1;
      candidates[count = (count + (left & UNSEEN)) | 0] = place + 1;
      count = (count + (right & UNSEEN)) | 0;
      if (!hasLevels) continue;
      const before = state[place - layer], after = state[place + layer];
      met |= before | after;
      candidates[count] = place - layer;
      candidates[count += before & UNSEEN] = place + layer;
      count += after & UNSEEN;
    }
    if (met & (front.side ^ START ^ GOAL)) return true;

    const mark = tag(front.side, ++front.distance);
    let tail = front.first = this.#count;
    for (let i = 0; i < count; i++) {
      const place = places[tail] = candidates[i];
      tail = (tail + (state[place] & UNSEEN)) | 0;
      state[place] = mark;
    }
    front.end = this.#count = tail;
    return false;
  }

  /** The way from the start to a goal, once the floods touch. */
  way(): Uint8Array {
    const { state, steps } = this.#field, { forward, backward } = this;
    const towards = (place: number, wanted: number): number => {
      for (let direction = 0; direction < steps.length; direction++) {
        if (state[place + steps[direction]] === wanted) return direction;
      }
      return -1;
    };
    const touch = this.#places.subarray(forward.first, forward.end)
      .find((place) => towards(place, tag(GOAL, backward.distance)) >= 0)!;
    const way = new Uint8Array(forward.distance + 1 + backward.distance);
    for (let i = forward.distance - 1, place = touch; i >= 0; i--) {
      way[i] = towards(place, tag(START, i)) ^ 1;
      place -= steps[way[i]];
    }
    for (let i = forward.distance, place = touch; i < way.length; i++) {
      way[i] = towards(place, tag(GOAL, way.length - 1 - i));
      place += steps[way[i]];
    }
    return way;
  }

  #spring(side: number, sources: number[]): Front {
    const first = this.#count;
    for (const place of sources) {
      this.#field.state[this.#places[this.#count++] = place] = tag(side, 0);
    }
    return { side, distance: 0, first, end: this.#count };
  }
}

function search(
  field: Field,
  [start, goals]: [number, readonly number[]],
  bothEnds: boolean,
): Trace {
  if (goals.includes(start)) return { way: new Uint8Array(0), explored: Int32Array.of(start) };
  const floods = new Floods(field, start, goals), { forward, backward } = floods;
  const first = bothEnds ? 0 : forward.first;
  while (forward.first < forward.end && backward.first < backward.end) {
    const goesBack = bothEnds && backward.end - backward.first < forward.end - forward.first;
    if (floods.grow(goesBack ? backward : forward)) {
      return { way: floods.way(), explored: floods.places(first) };
    }
  }
  return { way: null, explored: floods.places(first) };
}

/** From the start alone: the first goal that its flood meets is the nearest. */
export function breadthFirst(field: Field, start: number, goals: readonly number[]): Trace {
  return search(field, [start, goals], false);
}

/** From both ends. It is always the smaller ring that grows. */
export function bidirectional(field: Field, start: number, goals: readonly number[]): Trace {
  return search(field, [start, goals], true);
}

/** The places at each distance from `start`, nearest first, until there are none. */
export function* rings(field: Field, start: number): Generator<Int32Array> {
  const floods = new Floods(field, start, []), { forward } = floods;
  for (; forward.first < forward.end; floods.grow(forward)) yield floods.places(forward.first);
}
