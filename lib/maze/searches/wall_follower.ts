import { enteredBy, type Field, followTrail, GOAL, type Trace, UNSEEN } from "./field.ts";

/** Up, right, down, left. */
const CLOCKWISE = [0, 3, 1, 2];
const DOWN = 2;

/**
 * Walks with the right hand on the wall, and keeps the way without its detours. It gives up when it
 * repeats itself, as it does around an island. Flat mazes only.
 */
export function wallFollower(field: Field, start: number): Trace {
  const { state, steps } = field;
  const explored = field.list();
  /** One bit for each heading with which a place was reached while following the wall. */
  const headings = new Uint8Array(state.length);
  let count = 0, place = start, heading = DOWN;
  const isFree = (towards: number): boolean => state[place + steps[CLOCKWISE[towards]]] !== 0;
  const arrive = (): void => {
    if (!(state[place] & UNSEEN)) return;
    state[place] = (state[place] & GOAL) | enteredBy(CLOCKWISE[heading]);
    explored[count++] = place;
  };
  const advance = (): void => {
    place += steps[CLOCKWISE[heading]];
    arrive();
  };

  arrive();
  // A start in the open has no wall to touch yet: go straight to one, and put it on the right.
  if (isFree((heading + 1) % 4)) {
    while (!(state[place] & GOAL) && isFree(heading)) advance();
    heading = (heading + 3) % 4;
  }
  while (!(state[place] & GOAL)) {
    const turn = [1, 0, 3, 2].find((turn) => isFree((heading + turn) % 4));
    if (turn === undefined || headings[place] & (1 << heading)) {
      return { way: null, explored: explored.subarray(0, count) };
    }
    headings[place] |= 1 << heading;
    heading = (heading + turn) % 4;
    advance();
  }
  return { way: followTrail(field, start, place), explored: explored.subarray(0, count) };
}
