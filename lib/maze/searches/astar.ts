import { enteredBy, type Field, followTrail, GOAL, type Trace, UNSEEN } from "./field.ts";

/** The distance from a place to the box around the goals, walls aside. A step changes it by ≤ 1. */
function estimator({ stride, layer }: Field, goals: readonly number[]): (place: number) => number {
  const along = (coordinate: (place: number) => number): (place: number) => number => {
    const low = goals.reduce((least, goal) => Math.min(least, coordinate(goal)), Infinity);
    const high = goals.reduce((most, goal) => Math.max(most, coordinate(goal)), 0);
    return (place) => Math.max(0, low - coordinate(place), coordinate(place) - high);
  };
  const cols = along((place) => place % stride);
  const rows = along((place) => Math.floor(place % layer / stride));
  const levels = along((place) => Math.floor(place / layer));
  return (place) => cols(place) + rows(place) + levels(place);
}

/** A*: always explores a place whose total, the steps made plus the estimate, is the least. */
export function astar(field: Field, start: number, goals: readonly number[]): Trace {
  const { state, steps } = field;
  const estimate = estimator(field, goals);
  const explored = field.list();
  let count = 0;
  // A step adds 0, 1 or 2 to the total, so three lists do a priority queue's job.
  // An entry is a place, times 8, plus the direction by which it would be entered.
  const lists: number[][] = [[start * 8], [], []];
  for (; lists.some((list) => list.length > 0); lists.push(lists.shift()!)) {
    for (let entry = lists[0].pop(); entry !== undefined; entry = lists[0].pop()) {
      const place = Math.floor(entry / 8);
      if (!(state[place] & UNSEEN)) continue;
      const isGoal = state[place] & GOAL;
      state[place] = enteredBy(entry % 8);
      explored[count++] = place;
      if (isGoal) {
        return { way: followTrail(field, start, place), explored: explored.subarray(0, count) };
      }
      const here = estimate(place);
      for (let direction = 0; direction < steps.length; direction++) {
        const next = place + steps[direction];
        if (state[next] & UNSEEN) lists[1 + estimate(next) - here].push(next * 8 + direction);
      }
    }
  }
  return { way: null, explored: explored.subarray(0, count) };
}
