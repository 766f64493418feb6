/**
 * The mazes on which searches are tried, and what their checks share.
 *
 * @module
 */
import { closeWalls } from "../../maze/close.ts";
import { generateMaze } from "../../maze/generate.ts";
import { type Cell, copyInto, type Mark, Maze, WALL } from "../../maze/maze.ts";
import { outcome, stepCounter, unlessRunaway } from "../evidence.ts";
import { type Case, Mistake } from "../exercise.ts";

/** Small mazes, smallest first: perfect, with loops, and cut in two. */
export function sampleMazes(): Maze[] {
  const sizes = [[1, 1], [1, 2], [2, 1], [2, 2], [2, 3], [3, 2], [3, 3], [3, 4], [4, 4], [4, 6]];
  return sizes.flatMap(([rows, cols], seed) => {
    const perfect = generateMaze({ rows, cols, seed });
    if (rows * cols === 1) return [perfect];
    const looped = generateMaze({
      rows,
      cols,
      seed,
      ...rows * cols <= 9 ? { algorithm: "pillars" } : { braid: 1 },
    });
    return [perfect, looped].flatMap((maze) => [maze, closeWalls(maze, { seed }).maze]);
  });
}

/** A copy of a maze that stops an answer which looks at it far too often. */
class WatchedMaze extends Maze {
  writes = 0;
  readonly #step: () => void;

  constructor(source: Maze) {
    super(source);
    copyInto(this, source);
    this.#step = stepCounter(20_000 + 40 * this.cells.length);
  }

  override at(cell: Cell): Mark {
    this.#step();
    return super.at(cell);
  }

  override put(index: number, code: number): void {
    this.#step();
    this.writes++;
    super.put(index, code);
  }
}

/** A case that runs `call` on a copy of `maze`, then gives `judge` its result and that copy. */
export function onMaze<T>(
  [name, maze]: [string, Maze],
  call: (maze: Maze) => T,
  judge: (got: T, after: Maze) => void,
): Case {
  return {
    given: `${name}\n${maze}`,
    run(): void {
      const watched = new WatchedMaze(maze);
      const got = unlessRunaway(
        () => call(watched),
        () => watched.writes > 1 ? undefined : NO_MARKING,
      );
      judge(got, watched.clone());
    },
  };
}

const NO_MARKING = new Mistake("no-marking", [
  "The search goes back and forth for ever. Change each cell as you enter it, before you try its neighbours.",
  "La recherche va et vient sans fin. Modifiez chaque case en y entrant, avant d’essayer ses voisines.",
]);

/** Throws if a wall has been broken or built. */
export function expectSameWalls(before: Maze, after: Maze): void {
  if (
    [...before.allCells()].every((cell) => (before.at(cell) === WALL) === (after.at(cell) === WALL))
  ) return;
  throw new Mistake("walls-changed", [
    "The walls have changed. Look at what a cell holds before you write in it.",
    "Les murs ont changé. Regardez ce que contient une case avant d’y écrire.",
  ], outcome(`${after}`));
}

/** How to use a maze, for the statements. */
export const MAZE_HELP = [
  "A cell is `[row, col]`. `maze.at(cell)` reads it, and gives `WALL` outside the grid; `maze.set(cell, mark)` writes it; `maze.neighbours(cell)` lists the cells next to it, walls included; `maze.isExit(cell)` tells the exit.",
  "Une case s’écrit `[ligne, colonne]`. `maze.at(cell)` la lit, et donne `WALL` hors de la grille ; `maze.set(cell, marque)` y écrit ; `maze.neighbours(cell)` énumère ses voisines, murs compris ; `maze.isExit(cell)` reconnaît la sortie.",
] as const;
