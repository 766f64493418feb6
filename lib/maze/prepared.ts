import { checkOptionNames, wholeNumber } from "../errors.ts";
import { checkEnd, checkGoal, checkHasWallCells, checkMaze, checkPrices } from "./checks.ts";
import { type Cell, type Maze, WALL } from "./maze.ts";
import { methodFor } from "./methods.ts";
import { CellRouter } from "./prepared/cell_router.ts";
import { CornerRouter } from "./prepared/corner_router.ts";
import { shareOfCorners } from "./prepared/corners.ts";
import { DeadEndTrees } from "./prepared/dead_end_trees.ts";
import type { Router } from "./prepared/route.ts";
import { PricedRouter, repaysRouter } from "./priced/router.ts";
import type { NearestPath } from "./result.ts";
import { bidirectional } from "./searches/breadth_first.ts";
import { BLOCKED, SearchGrid } from "./searches/search_grid.ts";
import { solveMaze } from "./solve.ts";

/** The answer to one query of a {@link PreparedMaze}. */
export interface MazeDistance {
  /** The steps of a cheapest path, or null if there is none. */
  readonly length: number | null;
  /** What that path costs: its length, unless there are diagonals or prices. */
  readonly cost: number | null;
  /** How many cells the query looked at. */
  readonly expanded: number;
  /** How near one can get, if that was asked and there is no path. */
  readonly nearest?: NearestPath;
}

/** The options of a {@link PreparedMaze}. */
export interface PreparedMazeOptions {
  /** Whether a step may be diagonal, for √2, where it cuts no corner. In flat mazes only. */
  diagonal?: boolean;
  /** How many queries are expected. By default, as many more as there have been so far. */
  queries?: number;
}

/** The options of {@link PreparedMaze.distance}. */
export interface DistanceOptions {
  /**
   * If the goal cannot be reached, give the answer a `nearest` path. The goal may then be a wall.
   */
  nearest?: boolean;
}

/** Building a router takes about as long as this many breadth-first searches. */
const SEARCHES_PER_ROUTER = 16;
/** Past this share of corners, a four-way search is quicker cell by cell. */
const MAX_SHARE_OF_CORNERS = 0.25;

/**
 * A maze made ready for many queries. Its dead ends are filled once: they form trees, which hang
 * from a core of loops. Within a tree a query takes logarithmic time, and a perfect maze is a
 * single tree. Across the core it goes from corner to corner, by A* with landmarks, which are
 * prepared as the queries repay them. A 3D core is searched breadth-first. With prices, a query
 * goes cell by cell, through the trees too, or from scratch if there are few queries.
 *
 * | operation, for n cells      | time                            | memory |
 * | --------------------------- | ------------------------------- | ------ |
 * | `new PreparedMaze`          | O(n)                            | O(n)   |
 * | `distance`, within one tree | O(log n)                        | O(1)   |
 * | `distance`, across the core | about O(n) at worst, often less | O(n)   |
 * | `distance`, from scratch    | that of {@link solveMaze}       | O(n)   |
 *
 * ```ts
 * import { generateMaze, PreparedMaze, solveMaze } from "@dedale/dedale";
 *
 * const maze = generateMaze({ rows: 20, cols: 20, seed: 1 });
 * const { length } = new PreparedMaze(maze).distance(maze.entrance, maze.exit);
 * if (length !== solveMaze(maze).length) throw new Error("not the shortest");
 * ```
 */
export class PreparedMaze {
  readonly #maze: Maze;
  readonly #diagonal: boolean;
  readonly #expected: number;
  readonly #grid: SearchGrid;
  readonly #trees: DeadEndTrees;
  #router: Router | undefined;
  #priced: PricedRouter | undefined;
  #asked = 0;

  /** Later changes to `maze` are not seen. */
  constructor(maze: Maze, options: PreparedMazeOptions = {}) {
    checkOptionNames(options, ["diagonal", "queries"]);
    const { diagonal = false, queries = 0 } = options;
    checkMaze(maze);
    checkHasWallCells(maze, "PreparedMaze");
    checkPrices(maze);
    // This refuses what a single search would: diagonals between levels.
    methodFor(maze, "auto", diagonal);
    this.#maze = maze.clone();
    this.#diagonal = diagonal;
    this.#expected = wholeNumber("queries", queries, [0, Number.MAX_SAFE_INTEGER]);
    this.#grid = new SearchGrid(maze);
    this.#trees = new DeadEndTrees(this.#grid);
  }

  /**
   * The length and the cost of a cheapest path between two free cells. With `nearest`, the goal may
   * be a wall, and a query with no path pays for a search of all that it can reach.
   */
  distance(from: Cell, to: Cell, options: DistanceOptions = {}): MazeDistance {
    checkOptionNames(options, ["nearest"]);
    const maze = this.#maze;
    const { nearest = false } = options;
    checkEnd(maze, from, "start");
    checkGoal(maze, to, options);
    this.#asked++;
    if (maze.prices && repaysRouter(maze, this.#diagonal, this.#queriesLeft())) {
      this.#priced ??= new PricedRouter(maze, this.#trees, this.#diagonal);
    }
    const isUnprepared = maze.prices && !this.#priced;
    if (isUnprepared || maze.at(to) === WALL) return this.#afresh(from, to, nearest);
    const found = this.#between(this.#grid.locate(from), this.#grid.locate(to));
    return nearest && found.length === null ? this.#afresh(from, to, nearest) : found;
  }

  #afresh(from: Cell, to: Cell, nearest: boolean): MazeDistance {
    const result = solveMaze(this.#maze, { from, to, nearest, diagonal: this.#diagonal });
    const { length, cost, expanded } = result;
    if (result.nearest) return { length, cost, expanded, nearest: result.nearest };
    return { length, cost, expanded };
  }

  #between(from: number, to: number): MazeDistance {
    if (this.#priced) return this.#priced.route(from, to, this.#queriesLeft());
    const { start, goal, steps, expanded } = this.#trees.climb(from, to);
    if (start === goal) return { length: steps, cost: steps, expanded };
    const { core } = this.#trees;
    // A root that is not in the core is that of a tree on its own.
    if (core.state[start] === BLOCKED || core.state[goal] === BLOCKED) return unreachable(expanded);
    const across = this.#shouldRoute() ? this.#route(start, goal) : this.#searchCore(start, goal);
    if (across.length === null) return unreachable(expanded + across.expanded);
    return {
      length: steps + across.length,
      cost: steps + across.cost!,
      expanded: expanded + across.expanded,
    };
  }

  /**
   * How many more queries to expect: the rest of those announced, or as many as there have been.
   */
  #queriesLeft(): number {
    return this.#asked <= this.#expected ? this.#expected - this.#asked : this.#asked;
  }

  /** Whether a router is worth building. Diagonals always need one, and levels never have one. */
  #shouldRoute(): boolean {
    if (this.#diagonal || this.#router) return true;
    return this.#maze.depth === 1 && this.#queriesLeft() >= SEARCHES_PER_ROUTER;
  }

  #chooseRouter(): Router {
    const { core } = this.#trees;
    const goesByCells = !this.#diagonal && shareOfCorners(core) > MAX_SHARE_OF_CORNERS;
    if (goesByCells) return new CellRouter(core);
    return new CornerRouter(core, this.#diagonal);
  }

  #route(start: number, goal: number): MazeDistance {
    this.#router ??= this.#chooseRouter();
    const route = this.#router.route(start, goal, this.#queriesLeft());
    const { expanded } = this.#router;
    if (route === null) return unreachable(expanded);
    const { straight, diagonal } = route;
    if (this.#diagonal) {
      return { length: straight + diagonal, cost: straight + Math.SQRT2 * diagonal, expanded };
    }
    // Four-way, a diagonal of the route stands for two steps.
    const length = straight + 2 * diagonal;
    return { length, cost: length, expanded };
  }

  #searchCore(start: number, goal: number): MazeDistance {
    const { path, explored } = bidirectional(this.#trees.core.clone(), start, [goal]);
    const length = path?.length ?? null;
    return { length, cost: length, expanded: explored.length };
  }
}

function unreachable(expanded: number): MazeDistance {
  return { length: null, cost: null, expanded };
}
