/**
 * Searches that always explore the waiting place of the least rank. They differ by the rank alone.
 *
 * @module
 */
import { estimator } from "./estimate.ts";
import type { Trace } from "./field.ts";
import type { Ground } from "./ground.ts";
import { PlaceHeap } from "./heap.ts";

/** How a search orders the places that wait. */
export interface Order {
  /** The rank of a place that is reached at this cost, after `offers` others were. */
  rank(place: number, cost: number, offers: number): number;
  /** Whether a new way to a waiting place replaces the known one. By default, if it is cheaper. */
  replaces?(cost: number, known: number): boolean;
}

const WAITING = 1;
const EXPLORED = 2;

/**
 * Without prices, many places tie on A*'s total. Weighing the estimate by this gives the tie to the
 * one nearest the goal, and is too slight to put a longer path before a shorter.
 */
const TIE_BREAK = 1 + 1e-10;

/** One search: the places that wait, and the best way known to each place reached. */
export class BestFirst {
  readonly ground: Ground;
  readonly start: number;
  /** The cost of the way to each place reached. */
  readonly costs: Float64Array;
  /** The direction of the last step of that way. */
  readonly headings: Uint8Array;
  /** The place from which that way last went straight. */
  readonly #parents: Int32Array;
  readonly #stages: Uint8Array;
  readonly #waiting = new PlaceHeap();
  readonly #order: Order;
  #offers = 0;

  constructor(ground: Ground, start: number, order: Order) {
    const size = ground.field.state.length;
    this.ground = ground;
    this.start = start;
    this.costs = new Float64Array(size);
    this.headings = new Uint8Array(size);
    this.#parents = new Int32Array(size);
    this.#stages = new Uint8Array(size);
    this.#order = order;
    this.#waiting.push(start, 0);
  }

  /** Explores until it takes a goal from the heap, or no place waits. */
  run(): Trace {
    const explored = this.ground.field.list();
    let count = 0;
    while (this.#waiting.size > 0) {
      const place = this.#waiting.pop();
      if (this.#stages[place] === EXPLORED) continue;
      this.#stages[place] = EXPLORED;
      explored[count] = place;
      count++;
      if (this.ground.isGoal(place)) {
        return { way: this.wayTo(place), explored: explored.subarray(0, count) };
      }
      this.expand(place);
    }
    return { way: null, explored: explored.subarray(0, count) };
  }

  /** The direction of each step from the start to a place that was reached. */
  wayTo(end: number): Uint8Array {
    const way: number[] = [];
    let place = end;
    while (place !== this.start) {
      const parent = this.#parents[place];
      const heading = this.headings[place];
      for (; place !== parent; place -= this.ground.offsets[heading]) way.push(heading);
    }
    return new Uint8Array(way).reverse();
  }

  /** Offers the places that follow `place`: its neighbours. */
  protected expand(place: number): void {
    const { ground } = this;
    for (const direction of ground.directions) {
      if (ground.allows(place, direction)) this.offer(place, direction, 1);
    }
  }

  /** Considers the way that goes on from `place` for some steps, all at the price of the last. */
  protected offer(place: number, direction: number, steps: number): void {
    const next = place + steps * this.ground.offsets[direction];
    if (this.#stages[next] === EXPLORED) return;
    const cost = this.costs[place] + steps * this.ground.costOfEntering(next, direction);
    if (this.#stages[next] === WAITING && !this.#replaces(cost, this.costs[next])) return;
    this.#stages[next] = WAITING;
    this.costs[next] = cost;
    this.headings[next] = direction;
    this.#parents[next] = place;
    this.#offers++;
    this.#waiting.push(next, this.#order.rank(next, cost, this.#offers));
  }

  #replaces(cost: number, known: number): boolean {
    return this.#order.replaces?.(cost, known) ?? cost < known;
  }
}

/** Dijkstra's order: the cost so far. */
export const BY_COST: Order = { rank: (_place, cost) => cost };

/** A*'s order: the cost so far, plus the least that the rest could cost. */
export function byTotal(ground: Ground, goals: readonly number[]): Order {
  const estimate = estimator(ground.field, goals, ground);
  const weight = ground.hasPrices ? ground.leastPrice() : TIE_BREAK;
  return { rank: (place, cost) => cost + weight * estimate(place) };
}

/** Dijkstra's algorithm: the cheapest place first. */
export function dijkstra(ground: Ground, start: number): Trace {
  return new BestFirst(ground, start, BY_COST).run();
}

/** A*, with prices or diagonals. */
export function astarByHeap(ground: Ground, start: number, goals: readonly number[]): Trace {
  return new BestFirst(ground, start, byTotal(ground, goals)).run();
}

/** Greedy search: the place that looks nearest to the goal first, whatever it cost to reach. */
export function greedy(ground: Ground, start: number, goals: readonly number[]): Trace {
  return new BestFirst(ground, start, { rank: estimator(ground.field, goals, ground) }).run();
}

/** Breadth-first search with diagonals: it finds the fewest steps, not the least cost. */
export function oldestFirst(ground: Ground, start: number): Trace {
  const order: Order = { rank: (_place, _cost, offers) => offers, replaces: () => false };
  return new BestFirst(ground, start, order).run();
}

/** Depth-first search with diagonals. */
export function newestFirst(ground: Ground, start: number): Trace {
  const order: Order = { rank: (_place, _cost, offers) => -offers, replaces: () => true };
  return new BestFirst(ground, start, order).run();
}
