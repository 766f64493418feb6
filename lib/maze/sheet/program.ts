/**
 * The C++ program of Frédéric Vernier's sheet, step for step. Its `initLayrinthe0` is `pillarMaze`.
 *
 * @module
 */
import type { Random } from "../../random.ts";
import { EMPTY, MARKED, type Maze, PATH } from "../maze.ts";

/** `initLayrinthe1`: a ghost roams a closed maze, and breaks the wall into each new room. */
export function ghostWalk(maze: Maze, random: Random): void {
  const lastRow = maze.height - 2;
  const lastCol = maze.width - 2;
  let row = lastRow;
  let col = lastCol;
  let roomsLeft = (lastRow + 1) / 2 * (lastCol + 1) / 2 - 1;
  maze.set([row, col], EMPTY);
  while (roomsLeft > 0) {
    const oldRow = row;
    const oldCol = col;
    const direction = random.int(4);
    if (direction === 0 && col > 1) col -= 2;
    if (direction === 1 && row > 1) row -= 2;
    if (direction === 2 && col < lastCol) col += 2;
    if (direction === 3 && row < lastRow) row += 2;
    if (maze.at([row, col]) === MARKED) {
      roomsLeft--;
      maze.set([(row + oldRow) / 2, (col + oldCol) / 2], EMPTY);
      maze.set([row, col], EMPTY);
    }
  }
}

/** `dispLayrinthe`: the maze with its two labels. */
export function display(maze: Maze): string {
  const lines = maze.toString().split("\n");
  lines[lines.length - 2] += "Sortie";
  const upright = [..."Entree"].map((letter) => ` ${letter}`);
  return [...upright, ...lines, ""].join("\n");
}

/** Goes one room right and one room down from `[row, col]`, if the way is free. */
function stepDiagonally(maze: Maze, [row, col]: number[]): boolean {
  const stair = [[row, col + 1], [row, col + 2], [row + 1, col + 2], [row + 2, col + 2]];
  if (stair.some((cell) => maze.at(cell) !== EMPTY)) return false;
  for (const cell of stair) maze.set(cell, PATH);
  return true;
}

/** `chercheChemin0`, with its bug: it claims success at the last row or the last column. */
export function diagonalSearch(maze: Maze): boolean {
  maze.set([1, 1], PATH);
  for (let i = 1; i !== maze.width - 2 && i !== maze.height - 2; i += 2) {
    if (!stepDiagonally(maze, [i, i])) return false;
  }
  return true;
}

/** The same with `||` for `&&`: it succeeds only in the room of the exit. */
export function mendedDiagonalSearch(maze: Maze): boolean {
  maze.set([1, 1], PATH);
  for (let i = 1; i !== maze.width - 2 || i !== maze.height - 2; i += 2) {
    if (!stepDiagonally(maze, [i, i])) return false;
  }
  return true;
}

/** `main`: all that the program prints about `maze`. */
export function transcript(maze: Maze): string {
  const before = display(maze);
  const verdict = diagonalSearch(maze) ? "TROUVE !" : "PAS TROUVE !";
  return `${before}\n${verdict}\n\n${display(maze)}`;
}
