import { wholeNumber } from "../errors.ts";
import { type Cell, checkEnd, checkGoal, checkPrices, type Maze, WALL } from "./maze.ts";
import { methodFor } from "./methods.ts";
import { CellRouter } from "./prepared/cell_router.ts";
import { CornerRouter } from "./prepared/corner_router.ts";
import { shareOfCorners } from "./prepared/corners.ts";
import type { Router } from "./prepared/route.ts";
import { Trees } from "./prepared/trees.ts";
import type { NearestPath } from "./result.ts";
import { bidirectional } from "./searches/breadth_first.ts";
import { Field } from "./searches/field.ts";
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

/** Building a router takes about as long as this many floods. */
const FLOODS_PER_ROUTER = 16;
/** Past this share of corners, a four-way search is quicker cell by cell. */
const CLUTTERED = 0.25;

/**
 * A maze made ready for many queries. Its dead ends are filled once: they form trees, which hang
 * from a core of loops. Within a tree a query takes logarithmic time, and a perfect maze is a single
 * tree. Across the core it goes from corner to corner, by A* with landmarks, which are prepared as
 * the queries repay them. A 3D core is flooded, and a maze with prices is searched afresh.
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
  readonly #field: Field;
  readonly #trees: Trees;
  #router: Router | undefined;
  #asked = 0;

  /** Takes time and memory proportional to the maze. Later changes to `maze` are not seen. */
  constructor(maze: Maze, { diagonal = false, queries = 0 }: PreparedMazeOptions = {}) {
    checkPrices(maze);
    // This refuses what a single search would: diagonals between levels.
    methodFor(maze, "auto", diagonal);
    this.#maze = maze.clone();
    this.#diagonal = diagonal;
    this.#expected = wholeNumber("queries", queries, [0, Number.MAX_SAFE_INTEGER]);
    this.#field = new Field(maze);
    this.#trees = new Trees(this.#field);
  }

  /**
   * The length and the cost of a cheapest path between two free cells. With `nearest`, the goal may
   * be a wall, and a query with no path pays for a search of all that it can reach.
   */
  distance(from: Cell, to: Cell, options: { nearest?: boolean } = {}): MazeDistance {
    const maze = this.#maze;
    const { nearest = false } = options;
    checkEnd(maze, from, "start");
    checkGoal(maze, to, options);
    if (maze.prices || maze.at(to) === WALL) return this.#afresh(from, to, nearest);
    this.#asked++;
    const found = this.#between(this.#field.place(from), this.#field.place(to));
    return nearest && found.length === null ? this.#afresh(from, to, nearest) : found;
  }

  #afresh(from: Cell, to: Cell, nearest: boolean): MazeDistance {
    const result = solveMaze(this.#maze, { from, to, nearest, diagonal: this.#diagonal });
    const { length, cost, expanded } = result;
    if (result.nearest) return { length, cost, expanded, nearest: result.nearest };
    return { length, cost, expanded };
  }

  #between(from: number, to: number): MazeDistance {
    const { start, goal, steps, expanded } = this.#trees.climb(from, to);
    if (start === goal) return { length: steps, cost: steps, expanded };
    const { core } = this.#trees;
    if (core[start] === 0 || core[goal] === 0) return noWay(expanded);
    const across = this.#repaysRouter() ? this.#route(start, goal) : this.#flood(start, goal);
    if (across.length === null) return noWay(expanded + across.expanded);
    return {
      length: steps + across.length,
      cost: steps + across.cost!,
      expanded: expanded + across.expanded,
    };
  }

  #queriesLeft(): number {
    return this.#asked <= this.#expected ? this.#expected - this.#asked : this.#asked;
  }

  #repaysRouter(): boolean {
    if (this.#diagonal || this.#router) return true;
    return this.#maze.depth === 1 && this.#queriesLeft() >= FLOODS_PER_ROUTER;
  }

  #chooseRouter(): Router {
    const { core } = this.#trees;
    const { stride } = this.#field;
    const goesByCells = !this.#diagonal && shareOfCorners(core, stride) > CLUTTERED;
    if (goesByCells) return new CellRouter(core, stride);
    return new CornerRouter(core, stride, this.#diagonal);
  }

  #route(start: number, goal: number): MazeDistance {
    this.#router ??= this.#chooseRouter();
    const route = this.#router.route(start, goal, this.#queriesLeft());
    const { expanded } = this.#router;
    if (route === null) return noWay(expanded);
    const { straight, diagonal } = route;
    if (this.#diagonal) {
      return { length: straight + diagonal, cost: straight + Math.SQRT2 * diagonal, expanded };
    }
    const length = straight + 2 * diagonal;
    return { length, cost: length, expanded };
  }

  #flood(start: number, goal: number): MazeDistance {
    this.#field.state.set(this.#trees.core);
    const { way, explored } = bidirectional(this.#field, start, [goal]);
    const length = way && way.length;
    return { length, cost: length, expanded: explored.length };
  }
}

function noWay(expanded: number): MazeDistance {
  return { length: null, cost: null, expanded };
}
