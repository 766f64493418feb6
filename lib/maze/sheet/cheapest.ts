/**
 * The cheapest route, where moves have prices: the reference answers.
 *
 * @module
 */
import { PriorityQueue } from "../../queue/priority_queue.ts";

/** A step to the state `to`. Its price is never negative. */
export interface Move<T> {
  readonly to: T;
  readonly price: number;
}

/** All that a search needs to know of a puzzle whose states have the type `T`. */
export interface Problem<T> {
  readonly start: T;
  isGoal(state: T): boolean;
  moves(state: T): Move<T>[];
  /** A text that equal states share, fit to be a key of a map. */
  key(state: T): string;
  /** A guess at the cost still to pay. */
  estimate(state: T): number;
}

/** The states from the start to the end, both included, and the sum of the prices on the way. */
export interface Route<T> {
  readonly cost: number;
  readonly path: readonly T[];
}

/** A cheapest route to a goal. The state that was cheapest to reach is explored first. */
export function dijkstra<T>(problem: Problem<T>): Route<T> | null {
  const best = new Map<string, Route<T>>();
  const frontier = new PriorityQueue<T>();
  best.set(problem.key(problem.start), { cost: 0, path: [problem.start] });
  frontier.add(problem.start, 0);
  while (!frontier.isEmpty()) {
    const state = frontier.remove();
    const route = best.get(problem.key(state))!;
    if (problem.isGoal(state)) return route;
    for (const { to, price } of problem.moves(state)) {
      const cost = route.cost + price;
      const known = best.get(problem.key(to));
      if (known !== undefined && known.cost <= cost) continue;
      best.set(problem.key(to), { cost, path: [...route.path, to] });
      frontier.add(to, cost);
    }
  }
  return null;
}

/** A cheapest route to a goal. The state whose whole route looks cheapest is explored first. */
export function aStar<T>(problem: Problem<T>): Route<T> | null {
  const best = new Map<string, Route<T>>();
  const frontier = new PriorityQueue<T>();
  best.set(problem.key(problem.start), { cost: 0, path: [problem.start] });
  frontier.add(problem.start, problem.estimate(problem.start));
  while (!frontier.isEmpty()) {
    const state = frontier.remove();
    const route = best.get(problem.key(state))!;
    if (problem.isGoal(state)) return route;
    for (const { to, price } of problem.moves(state)) {
      const cost = route.cost + price;
      const known = best.get(problem.key(to));
      if (known !== undefined && known.cost <= cost) continue;
      best.set(problem.key(to), { cost, path: [...route.path, to] });
      frontier.add(to, cost + problem.estimate(to));
    }
  }
  return null;
}
