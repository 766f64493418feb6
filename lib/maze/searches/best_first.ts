/**
 * Best-first searches: each always explores the cell of least rank in its frontier, and they differ
 * by the rank alone.
 *
 * Ranked by cost, this is Dijkstra's algorithm (1959); by cost plus an estimate, A* (Hart, Nilsson
 * and Raphael, 1968). Those two ranks never fall along a path, so a cell's cost is final when it is
 * explored. The other ranks promise nothing about cost.
 *
 * @module
 */
import type { Path } from "../directions.ts";
import { estimator } from "./estimate.ts";
import { CellHeap } from "./heap.ts";
import type { SearchGrid, Trace } from "./search_grid.ts";

/** How a search orders its frontier. */
interface Order {
  /** The rank of a cell that is reached at this cost. `offers` grows by 1 with each call. */
  rank(cell: number, cost: number, offers: number): number;
  /**
   * Whether a new path to a cell of the frontier replaces the known one. By default, if it is
   * cheaper.
   */
  replaces?(cost: number, known: number): boolean;
}

/** The stages of a cell. Before it is reached, its stage is 0. */
const IN_FRONTIER = 1;
const EXPLORED = 2;

/**
 * Without prices, many cells tie on A*'s total. Weighing the estimate by this gives the tie to the
 * one nearest the goal, and is too slight to put a longer path before a shorter.
 */
const TIE_BREAK = 1 + 1e-10;

/** One search: its frontier, and the best path known to each cell reached. */
export class BestFirst {
  readonly grid: SearchGrid;
  readonly start: number;
  /** The cost of the path to each cell reached. */
  readonly costs: Float64Array;
  /** The direction of the last step of that path. */
  readonly headings: Uint8Array;
  /** The cell that offered that path: a neighbour or, after a jump, the start of the jump. */
  readonly #parents: Int32Array;
  readonly #stages: Uint8Array;
  readonly #frontier = new CellHeap();
  readonly #order: Order;
  /** How many offers were taken. */
  #offers = 0;

  constructor(grid: SearchGrid, start: number, order: Order) {
    const size = grid.state.length;
    this.grid = grid;
    this.start = start;
    this.costs = new Float64Array(size);
    this.headings = new Uint8Array(size);
    this.#parents = new Int32Array(size);
    this.#stages = new Uint8Array(size);
    this.#order = order;
    this.#frontier.push(start, 0);
  }

  /** Explores until it takes a goal from the frontier, or that is empty. */
  run(): Trace {
    const explored = this.grid.newList();
    let count = 0;
    while (this.#frontier.size > 0) {
      const cell = this.#frontier.pop();
      // A cell whose path was replaced is in the heap more than once.
      if (this.#stages[cell] === EXPLORED) continue;
      this.#stages[cell] = EXPLORED;
      explored[count] = cell;
      count++;
      if (this.grid.isGoal(cell)) {
        return { path: this.pathTo(cell), explored: explored.subarray(0, count) };
      }
      this.expand(cell);
    }
    return { path: null, explored: explored.subarray(0, count) };
  }

  /** The path from the start to a cell that was reached. */
  pathTo(end: number): Path {
    const path: number[] = [];
    let cell = end;
    while (cell !== this.start) {
      const parent = this.#parents[cell];
      const heading = this.headings[cell];
      while (cell !== parent) {
        path.push(heading);
        cell -= this.grid.offsets[heading];
      }
    }
    return new Uint8Array(path).reverse();
  }

  /** Offers the cells that follow `cell`: its neighbours. */
  protected expand(cell: number): void {
    const { grid } = this;
    for (const direction of grid.directions) {
      if (grid.allows(cell, direction)) this.offer(cell, direction, 1);
    }
  }

  /** Considers the path that goes on from `cell` for some steps, all at the price of the last. */
  protected offer(cell: number, direction: number, steps: number): void {
    const next = cell + steps * this.grid.offsets[direction];
    if (this.#stages[next] === EXPLORED) return;
    const cost = this.costs[cell] + steps * this.grid.costOfEntering(next, direction);
    if (this.#stages[next] === IN_FRONTIER && !this.#replaces(cost, this.costs[next])) return;
    this.#stages[next] = IN_FRONTIER;
    this.costs[next] = cost;
    this.headings[next] = direction;
    this.#parents[next] = cell;
    this.#offers++;
    this.#frontier.push(next, this.#order.rank(next, cost, this.#offers));
  }

  #replaces(cost: number, known: number): boolean {
    return this.#order.replaces?.(cost, known) ?? cost < known;
  }
}

/** Dijkstra's order: the cost so far. */
export const BY_COST: Order = { rank: (_cell, cost) => cost };

/** A*'s order: the cost so far, plus the least that the rest could cost. */
export function byTotal(grid: SearchGrid, goals: readonly number[]): Order {
  const estimate = estimator(grid, goals);
  const weight = grid.hasPrices ? grid.leastPrice() : TIE_BREAK;
  return { rank: (cell, cost) => cost + weight * estimate(cell) };
}

/** Dijkstra's algorithm: the cheapest cell first. */
export function dijkstra(grid: SearchGrid, start: number): Trace {
  return new BestFirst(grid, start, BY_COST).run();
}

/** A*, with prices or diagonals. */
export function astarByHeap(grid: SearchGrid, start: number, goals: readonly number[]): Trace {
  return new BestFirst(grid, start, byTotal(grid, goals)).run();
}

/** Greedy search: the cell that looks nearest to the goal first, whatever it cost to reach. */
export function greedy(grid: SearchGrid, start: number, goals: readonly number[]): Trace {
  return new BestFirst(grid, start, { rank: estimator(grid, goals) }).run();
}

/** Breadth-first search with diagonals: it finds the fewest steps, not the least cost. */
export function oldestFirst(grid: SearchGrid, start: number): Trace {
  const order: Order = { rank: (_cell, _cost, offers) => offers, replaces: () => false };
  return new BestFirst(grid, start, order).run();
}

/** Depth-first search with diagonals. */
export function newestFirst(grid: SearchGrid, start: number): Trace {
  const order: Order = { rank: (_cell, _cost, offers) => -offers, replaces: () => true };
  return new BestFirst(grid, start, order).run();
}
