import type { Counts } from "../../record.ts";

/** One iteration of IDA* on one board: a depth-first search within a bound, which can pause. */
export interface BoundedSearch {
  /** No solution is shorter than this, and every solution has its parity. */
  readonly estimate: number;
  /**
   * The cells that the blank goes through, its first included. Null until a solution is found. A
   * search may come upon one that is two moves over its bound, and then goes on.
   */
  readonly solution: readonly number[] | null;
  /**
   * Starts again, on the sequences of at most `bound` moves that begin with `prefix`. A move is
   * an index in `MOVES`. If the search from the board itself would not have gone through the prefix
   * (it is pruned, or beyond the bound), there is nothing to search. It is called thousands of
   * times for one bound.
   */
  begin(bound: number, prefix: readonly number[]): void;
  /** Searches for a few milliseconds, and counts. False once it is over, with a solution or not. */
  advance(counts: Counts): boolean;
}

/** Whether a search has a solution of at most so many moves. */
export function isSolvedWithin({ solution }: BoundedSearch, moves: number): boolean {
  return solution !== null && solution.length - 1 <= moves;
}
