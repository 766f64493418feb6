/**
 * What a proof needs of a search, whatever the size of the board and of its tables.
 *
 * @module
 */
import type { Counts } from "../scramble.ts";
import { NarrowSearch } from "./narrow_search.ts";
import type { SearchTables } from "./tables.ts";
import { WideSearch } from "./wide/search.ts";
import { WideTables } from "./wide/tables.ts";

/** A depth-first search of one upright board within a bound, which can stop and go on. */
export interface BoundedSearch {
  /** No solution is shorter than this, and every solution has its parity. */
  readonly estimate: number;
  /** The cells that the blank goes through, its first included. Null until a solution is found. */
  readonly solution: readonly number[] | null;
  /**
   * Starts afresh, on the sequences of at most `bound` moves that begin with `prefix`. A move is
   * an index in `MOVES`. If the search from the board itself would not have gone through the prefix
   * (it is pruned, or beyond the bound), there is nothing to search. It is called thousands of times
   * for one bound.
   */
  begin(bound: number, prefix: readonly number[]): void;
  /** Searches for a few milliseconds, and counts. False once it is over, with a solution or not. */
  advance(counts: Counts): boolean;
}

/** The search that suits `tables`, for a board in their upright frame. */
export function boundedSearch(tables: SearchTables, board: Uint8Array): BoundedSearch {
  if (tables instanceof WideTables) return new WideSearch(tables, board);
  return new NarrowSearch(tables, board);
}
