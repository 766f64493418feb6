import type { Board, Shape } from "./board.ts";

/** A shape, and the cell where the blank belongs: all that a pattern database depends on. */
export interface Geometry extends Shape {
  /** The cell where the blank belongs, which is also the blank's name in a {@link Problem}. */
  readonly home: number;
}

/**
 * A board and its goal in one: each tile is renamed after the cell where it belongs. Searches then
 * have a single goal to know about, the one where `tiles[cell] === cell`.
 */
export interface Problem extends Geometry {
  readonly tiles: Uint16Array;
}

/** Renames the tiles of `board` after their cells in `goal`. */
export function problemOf(board: Board, goal: Board): Problem {
  const homes = cellsByTile(goal.tiles);
  const tiles = Uint16Array.from(board.tiles, (tile) => homes[tile]);
  return { rows: board.rows, cols: board.cols, tiles, home: homes[0] };
}

/** The cell that each tile is on: the inverse of the permutation `tiles`. */
export function cellsByTile(tiles: ArrayLike<number>): Uint16Array {
  const cells = new Uint16Array(tiles.length);
  for (let cell = 0; cell < tiles.length; cell++) cells[tiles[cell]] = cell;
  return cells;
}

/** Whether the same pattern databases serve both. */
export function isSameGeometry(a: Geometry, b: Geometry): boolean {
  return a.rows === b.rows && a.cols === b.cols && a.home === b.home;
}
