/**
 * Tells whether a search is tied to squares: it goes to other cells, and has never asked the maze
 * which they are. On another grid it then walks through walls, so its result means nothing.
 *
 * @module
 */
import { say } from "../language.ts";
import type { Cell, Maze } from "../maze/maze.ts";

/** The answers that go from cell to cell. Other code may well pick its own cells. */
const SEARCHES = ["hasPath", "markLinked", "clean", "showPath", "markWithStack", "shortestPath"];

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
      const isEnd = `${cell}` === `${maze.entrance}` || `${cell}` === `${maze.exit}`;
      if (!this.#hasAsked && !isEnd && Array.isArray(cell)) this.#seen.add(`${cell}`);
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

/** What such a search is told. */
export function tiedToSquares(): string {
  return say(
    "This search works out the neighbours of a cell by itself, as in `[row + 1, col]`, and that is what ties it to squares: here it goes through walls. Ask for `maze.neighbours(cell)` instead, and it will work on every grid.",
    "Cette recherche calcule elle-même les voisines d’une case, comme `[row + 1, col]`, et c’est ce qui la lie aux carrés : ici, elle traverse les murs. Demandez plutôt `maze.neighbours(cell)`, et elle marchera sur toutes les grilles.",
  );
}
