/**
 * Many queries on a maze with prices. A query climbs out of the dead ends, then crosses the core by
 * A* with landmarks: if a cell is further from a landmark than the goal is, the difference is a
 * lower bound on the cost between the two.
 *
 * @module
 */
import type { Maze } from "../maze.ts";
import type { DeadEndTrees } from "../prepared/dead_end_trees.ts";
import { Landmarks } from "../prepared/landmarks.ts";
import { SearchGrid } from "../searches/search_grid.ts";
import { suitsBucketSearch } from "../solve.ts";
import { engineByBuckets, MAX_BUCKET_CELLS } from "./by_buckets.ts";
import { engineByHeap } from "./by_heap.ts";
import { type Answer, type Engine, UNLINKED } from "./engine.ts";

/** The most numbers in all the tables, which is 256 MB: a very large maze gets fewer landmarks. */
const MAX_ENTRIES = 2 ** 26;
/** A maze with no room for this many is not worth preparing. */
const FEWEST_LANDMARKS = 4;

/** How many queries repay a router: more where a single search has a specialised engine. */
const SEARCHES_PER_ROUTER = 4;
const FAST_SEARCHES_PER_ROUTER = 128;

const NO_PATH: Answer = { length: null, cost: null, expanded: 0 };

/** Whether a router would answer this many queries sooner than as many calls of `solveMaze`. */
export function repaysRouter(maze: Maze, diagonal: boolean, queries: number): boolean {
  if (maze.cells.length > MAX_ENTRIES / FEWEST_LANDMARKS) return false;
  return queries >=
    (suitsBucketSearch(maze, diagonal) ? FAST_SEARCHES_PER_ROUTER : SEARCHES_PER_ROUTER);
}

/** The prices of a maze, by the cells of its grid. */
function paddedPrices(maze: Maze, grid: SearchGrid): Uint8Array | Float64Array {
  const { depth, height, width, prices } = maze;
  const size = grid.state.length;
  const padded = prices instanceof Uint8Array ? new Uint8Array(size) : new Float64Array(size);
  for (let row = 0; row < depth * height; row++) {
    const first = grid.cellAt(Math.floor(row / height), row % height, 0);
    padded.set(prices!.subarray(row * width, (row + 1) * width), first);
  }
  return padded;
}

/** Answers queries between free cells, which are numbered as in the maze's `SearchGrid`. */
export class PricedRouter {
  readonly #trees: DeadEndTrees;
  readonly #core: SearchGrid;
  readonly #prices: Uint8Array | Float64Array;
  readonly #engine: Engine;
  readonly #landmarks: Landmarks;
  /** How many more landmarks there is memory for. */
  #room: number;

  constructor(maze: Maze, trees: DeadEndTrees, diagonal: boolean) {
    const core = new SearchGrid(maze, { diagonal });
    core.state.set(trees.core.state);
    const size = core.state.length;
    const prices = paddedPrices(maze, core);
    const isWhole = prices instanceof Uint8Array && !diagonal && size <= MAX_BUCKET_CELLS;
    this.#trees = trees;
    this.#core = core;
    this.#prices = prices;
    this.#engine = isWhole ? engineByBuckets(core, prices) : engineByHeap(core, prices);
    this.#room = Math.floor(MAX_ENTRIES / size);
    this.#landmarks = new Landmarks(isWhole ? Int32Array : Float32Array, {
      size,
      work: isWhole ? size / 2 : size,
      unreached: UNLINKED,
      measureFrom: (cell, table) => {
        this.#room--;
        this.#engine.measure(cell, table);
      },
    });
  }

  /** A cheapest path. `queriesLeft` are expected after this one. */
  route(from: number, to: number, queriesLeft: number): Answer {
    const climb = this.#trees.climb(from, to);
    const isTop = (cell: number): boolean => cell === climb.start || cell === climb.goal;
    let treeCost = 0;
    let start = from;
    while (!isTop(start)) {
      start = this.#trees.parentOf(start);
      treeCost += this.#prices[start];
    }
    let goal = to;
    while (!isTop(goal)) {
      treeCost += this.#prices[goal];
      goal = this.#trees.parentOf(goal);
    }
    const { length, cost, expanded } = this.#cross(start, goal, queriesLeft);
    const looked = climb.steps + expanded;
    if (length === null) return { ...NO_PATH, expanded: looked };
    return { length: climb.steps + length, cost: treeCost + cost!, expanded: looked };
  }

  #cross(start: number, goal: number, queriesLeft: number): Answer {
    if (start === goal) return { length: 0, cost: 0, expanded: 1 };
    // A root that is not in the core is that of a tree on its own.
    if (!this.#core.isFree(start) || !this.#core.isFree(goal)) return NO_PATH;
    const landmarks = this.#landmarks;
    const { distances, offsets } = landmarks;
    const bound = landmarks.chooseFor(start, (offset) => {
      const atStart = distances[offset + start];
      const atGoal = distances[offset + goal];
      // A one-way table proves nothing if the goal is the further from its landmark.
      return this.#engine.isOneWay && atStart !== UNLINKED ? Math.min(atStart, atGoal) : atGoal;
    });
    if (bound === Infinity) return NO_PATH;
    const size = this.#prices.length;
    const chosen = [...offsets.subarray(0, landmarks.active)];
    const tables = chosen.map((offset) => distances.subarray(offset, offset + size));
    const answer = this.#engine.search(start, goal, tables);
    if (this.#room > 0) landmarks.learnFrom(start, answer.expanded, queriesLeft);
    return answer;
  }
}
