import { estimator } from "./estimate.ts";
import { enteredBy, type Field, followTrail, GOAL, type Trace, UNSEEN } from "./field.ts";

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
