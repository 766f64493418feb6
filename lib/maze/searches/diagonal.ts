import { type Field, GOAL, type Trace } from "./field.ts";

const DOWN = 1, RIGHT = 3;

/** The sheet's search, mended, from any start: two cells right, two down, until a wall stops it. */
export function diagonal({ state, steps }: Field, start: number): Trace {
  const way: number[] = [], explored = [start];
  // From an entrance in the top wall, the sheet starts in the room below.
  const lead = state[start + steps[RIGHT]] === 0 ? 1 : 0;
  for (let place = start; !(state[place] & GOAL);) {
    const direction = way.length < lead || (way.length - lead) % 4 >= 2 ? DOWN : RIGHT;
    place += steps[direction];
    if (state[place] === 0) return { way: null, explored: Int32Array.from(explored) };
    way.push(direction);
    explored.push(place);
  }
  return { way: Uint8Array.from(way), explored: Int32Array.from(explored) };
}
