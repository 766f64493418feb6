/**
 * What `PreparedMaze` asks of the engines that cross its core.
 *
 * @module
 */

/** The steps of a cheapest path. Without diagonal moves, each diagonal stands for two steps. */
export interface Route {
  straight: number;
  diagonal: number;
}

/** Answers queries between the cells of a flat, padded grid without prices. */
export interface Router {
  /** How many cells the last query expanded. */
  readonly expanded: number;
  /** A cheapest route, or null if there is none. `queriesLeft` are expected after this one. */
  route(start: number, goal: number, queriesLeft: number): Route | null;
}
