import { breadthFirst } from "./breadth_first.ts";
import { type Field, type Trace, UNSEEN } from "./field.ts";

/**
 * Walls up every dead end, and those that this makes, sparing the places in `keep`. Returns them in
 * order. What is left is the loops, and the ways between the loops and the places kept.
 */
export function fillDeadEnds({ state, steps }: Field, keep: ReadonlySet<number>): Int32Array {
  const filled = new Int32Array(state.length);
  let count = 0;
  for (let first = 0; first < state.length; first++) {
    for (let place = first; state[place] & UNSEEN;) {
      let ways = 0, way = place;
      for (let direction = 0; direction < steps.length; direction++) {
        if (!(state[place + steps[direction]] & UNSEEN)) continue;
        ways++;
        way = place + steps[direction];
      }
      if (ways > 1 || keep.has(place)) break;
      state[place] = 0;
      filled[count++] = place;
      place = way;
    }
  }
  return filled.subarray(0, count);
}

/** Dead-end filling. In a perfect maze only the path is left; a flood chooses among any loops. */
export function deadEndFilling(field: Field, start: number, goals: readonly number[]): Trace {
  const filled = fillDeadEnds(field, new Set([start, ...goals]));
  const rest = breadthFirst(field, start, goals);
  const explored = new Int32Array(filled.length + rest.explored.length);
  explored.set(filled);
  explored.set(rest.explored, filled.length);
  return { way: rest.way, explored, deadEnds: filled.length };
}
