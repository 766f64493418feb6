/**
 * What may be asked of a search. A command can check its arguments without loading the engines.
 *
 * @module
 */

/** A way to solve a taquin. All but `"auto"` are there to learn from, and may give up. */
export type TaquinAlgorithm = "auto" | "sheet" | "bfs" | "dfs" | "astar" | "idastar";

/** The names that `solveTaquin` takes. */
export const TAQUIN_ALGORITHMS: readonly TaquinAlgorithm[] = Object.freeze([
  "auto",
  "sheet",
  "bfs",
  "dfs",
  "astar",
  "idastar",
]);

/** In seconds. */
export const DEFAULT_TIME_LIMIT = 10;

/** The most threads that may be asked for. */
export const MAX_THREADS = 256;
