/**
 * What the searches of one board have found so far. They write it down as they go, so they can be
 * stopped at any time, and each can use what another has found.
 *
 * @module
 */

/** How many positions had their moves tried, and how many were made. */
export interface Counts {
  expanded: number;
  generated: number;
}

/** The shortest length lies between `lowerBound` and the length of `moves`. */
export interface SearchRecord extends Counts {
  /** The shortest solution known. */
  moves: string | null;
  /** No solution is shorter than this. */
  lowerBound: number;
}

/** The record of a search that has not begun. */
export function newRecord(lowerBound = 0): SearchRecord {
  return { moves: null, lowerBound, expanded: 0, generated: 0 };
}

/** Keeps `moves` if it is the shortest solution yet. */
export function offerSolution(record: SearchRecord, moves: string): void {
  if (record.moves === null || moves.length < record.moves.length) record.moves = moves;
}

/** Whether the solution known is proved shortest. */
export function isProved({ moves, lowerBound }: SearchRecord): boolean {
  return moves !== null && moves.length <= lowerBound;
}
