/**
 * What only boards need. It is a quarter of the command's modules, so a maze does not load it.
 *
 * @module
 */
export * from "../../lib/taquin/solve.ts";
export { Lookahead } from "../../lib/taquin/threads/lookahead.ts";
export { WorkerPool } from "../../lib/taquin/threads/pool.ts";
export { largeTables } from "./table_cache.ts";
