/**
 * The sheet's position and its four functions: the reference answers.
 *
 * @module
 */

/** A board during a search, with the moves that led to it. */
export interface Position {
  /** The tiles: `grid[row][col]`, where 0 is the blank. */
  grid: number[][];
  /** Where the blank is: `[row, col]`. */
  blank: [number, number];
  /** The moves of the blank so far: h up, b down, g left, d right. */
  solution: string;
}

/** The position that a search starts from: nothing has been played yet. */
export function startPosition(grid: number[][]): Position {
  const row = grid.findIndex((line) => line.includes(0));
  return { grid, blank: [row, grid[row].indexOf(0)], solution: "" };
}

/** Whether the tiles read 1, 2, 3… with the blank last. */
export function isWon(position: Position): boolean {
  const tiles = position.grid.flat();
  return tiles.every((tile, cell) => tile === (cell + 1) % tiles.length);
}

/** The solution with one more move at its end. */
export function concat(solution: string, move: string): string {
  return solution + move;
}

/** The letters of the moves that keep the blank on the board. */
export function possibleMoves(position: Position): string {
  const [row, col] = position.blank;
  let moves = "";
  if (row > 0) moves += "h";
  if (row < position.grid.length - 1) moves += "b";
  if (col > 0) moves += "g";
  if (col < position.grid[0].length - 1) moves += "d";
  return moves;
}

/** The position after the blank makes `move`. The old position is left as it was. */
export function nextPosition(position: Position, move: string): Position {
  const [row, col] = position.blank;
  let newRow = row;
  let newCol = col;
  if (move === "h") newRow--;
  if (move === "b") newRow++;
  if (move === "g") newCol--;
  if (move === "d") newCol++;
  const grid = position.grid.map((line) => line.slice());
  grid[row][col] = grid[newRow][newCol];
  grid[newRow][newCol] = 0;
  return { grid, blank: [newRow, newCol], solution: position.solution + move };
}
