import type { Board, Shape } from "./board.ts";

/**
 * A board and its goal in one: each tile is renamed after the cell where it belongs. Searches then
 * have a single goal to know about, the one where `tiles[cell] === cell`.
 */
export interface Scramble extends Shape {
  readonly tiles: Uint16Array;
  /** The cell where the blank belongs, which is therefore also the blank's name. */
  readonly home: number;
}

/** How many positions had their moves tried, and how many were made. */
export interface Counts {
  expanded: number;
  generated: number;
}

/** What a search has found out so far. It writes here as it goes, so it can be stopped any time. */
export interface Findings extends Counts {
  /** The shortest solution known. */
  moves: string | null;
  /** No solution is shorter than this. */
  lowerBound: number;
}

/** Renames the tiles of `board` after their cells in `goal`. */
export function scrambleOf(board: Board, goal: Board): Scramble {
  const homes = new Uint16Array(goal.tiles.length);
  goal.tiles.forEach((tile, cell) => homes[tile] = cell);
  const tiles = Uint16Array.from(board.tiles, (tile) => homes[tile]);
  return { rows: board.rows, cols: board.cols, tiles, home: homes[0] };
}

/** Keeps `moves` if it is the shortest solution yet. */
export function offer(findings: Findings, moves: string): void {
  if (findings.moves === null || moves.length < findings.moves.length) findings.moves = moves;
}

/** Whether the solution known is proved shortest. */
export function isProved({ moves, lowerBound }: Findings): boolean {
  return moves !== null && moves.length <= lowerBound;
}
