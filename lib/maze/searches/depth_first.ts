import { enteredBy, type Field, followTrail, GOAL, type Trace, UNSEEN } from "./field.ts";

/** Depth-first search, in the order of the recursive answer. The trail serves as its stack. */
export function depthFirst(field: Field, start: number): Trace {
  const { state, steps } = field;
  const explored = field.list();
  let count = 0, place = start;
  explored[count++] = start;
  state[start] &= GOAL;
  while (!(state[place] & GOAL)) {
    let direction = 0;
    while (direction < steps.length && !(state[place + steps[direction]] & UNSEEN)) direction++;
    if (direction < steps.length) {
      explored[count++] = place += steps[direction];
      state[place] = (state[place] & GOAL) | enteredBy(direction);
    } else if (place !== start) {
      place -= steps[(state[place] >> 4) - 1];
    } else return { way: null, explored: explored.subarray(0, count) };
  }
  return { way: followTrail(field, start, place), explored: explored.subarray(0, count) };
}
