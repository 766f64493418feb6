/**
 * Tells whether a search is tied to squares. There are two signs of it. It may go to other cells
 * without ever asking the maze which they are: it then walks through walls, and even a right result
 * means nothing. Or it may pass its check on squares, and fail on another grid.
 *
 * @module
 */
import { say } from "../language.ts";
import type { Cell, Maze } from "../maze/maze.ts";

/** The answers that go from cell to cell. Other code may well pick its own cells. */
export const SEARCHES: readonly string[] = [
  "hasPath",
  "markLinked",
  "clean",
  "showPath",
  "markWithStack",
  "shortestPath",
];

/** In a larger maze, a right recursion could overflow the stack. */
const MAX_RECURSIVE_ROOMS = 2000;

/** Whether a maze is so small that any right search gets through it. */
export function suitsRecursion(maze: Maze): boolean {
  return maze.cells.length <= MAX_RECURSIVE_ROOMS;
}

/** Watches what is asked of a maze. */
export class TieWatch {
  #hasAsked = false;
  /** The cells other than the ends that were looked at before that. The search may start in one. */
  readonly #seen = new Set<string>();

  constructor(maze: Maze) {
    if (maze.grid === undefined) return;
    const at = maze.at.bind(maze);
    const neighbours = maze.neighbours.bind(maze);
    maze.at = (cell: Cell) => {
      if (this.#hasAsked) return at(cell);
      const isEnd = `${cell}` === `${maze.entrance}` || `${cell}` === `${maze.exit}`;
      if (!isEnd && Array.isArray(cell)) this.#seen.add(`${cell}`);
      return at(cell);
    };
    maze.neighbours = (cell: Cell) => {
      this.#hasAsked = true;
      return neighbours(cell);
    };
  }

  /** Whether one of the functions of these names, which have run, is a search that is tied. */
  isTied(names: Iterable<string>): boolean {
    const hasSearched = [...names].some((name) => SEARCHES.includes(name));
    return hasSearched && !this.#hasAsked && this.#seen.size > 1;
  }
}

/** What a search is told that never asks for neighbours. */
export function tiedToSquares(): string {
  return say(
    "This search works out the neighbours of a cell by itself, as in `[row + 1, col]`, and that is what ties it to squares: here it goes through walls. Ask for `maze.neighbours(cell)` instead, and it will work on every grid.",
    "Cette recherche calcule elle-même les voisines d’une case, comme `[row + 1, col]`, et c’est ce qui la lie aux carrés : ici, elle traverse les murs. Demandez plutôt `maze.neighbours(cell)`, et elle marchera sur toutes les grilles.",
  );
}

/** What a search is told that is right on squares, and wrong on this grid. */
export function rightOnSquaresOnly(): string {
  return say(
    "This search is right on squares, but not here. Look for a cell that it works out by itself, as in `[row + 1, col]`: that is what ties it to squares. Use only the cells that `maze.neighbours(cell)` gives.",
    "Cette recherche est juste sur des carrés, mais pas ici. Cherchez une case qu’elle calcule elle-même, comme `[row + 1, col]` : c’est ce qui la lie aux carrés. N’utilisez que les cases que donne `maze.neighbours(cell)`.",
  );
}
