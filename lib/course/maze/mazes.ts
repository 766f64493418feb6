/**
 * The mazes on which searches are tried, and what their checks share.
 *
 * @module
 */
import { closeWalls } from "../../maze/close.ts";
import { generateMaze } from "../../maze/generate.ts";
import { type Cell, copyInto, type Mark, Maze, WALL } from "../../maze/maze.ts";
import { outcome, shown, stepCounter, unlessRunaway } from "../evidence.ts";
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

/** A copy of a maze that stops an answer which looks at it far too often, or misnames a cell. */
export class WatchedMaze extends Maze {
  writes = 0;
  readonly #step: () => void;

  constructor(source: Maze) {
    super(source);
    copyInto(this, source);
    this.#step = stepCounter(50_000 + 40 * this.cells.length);
  }

  override at(cell: Cell): Mark {
    this.#step();
    return super.at(checked(cell));
  }

  override set(cell: Cell, mark: Mark): void {
    super.set(checked(cell), mark);
  }

  override neighbours(cell: Cell): Cell[] {
    return super.neighbours(checked(cell));
  }

  override put(index: number, code: number): void {
    this.#step();
    this.writes++;
    super.put(index, code);
  }
}

function checked(cell: Cell): Cell {
  if (Array.isArray(cell) && cell.length === 2 && cell.every(Number.isInteger)) return cell;
  throw new Mistake("not-a-cell", [
    `The maze was given ${
      shown(cell)
    } for a cell. A cell is one array of two whole numbers, [row, col]. To go through a list, write for … of.`,
    `Le labyrinthe a reçu ${
      shown(cell)
    } en guise de case. Une case est un seul tableau de deux entiers, [ligne, colonne]. Pour parcourir une liste, écrivez for … of.`,
  ]);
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
  "A cell is `[row, col]`. `maze.at(cell)` reads it, and gives `WALL` outside the grid; `maze.set(cell, mark)` writes it; `maze.neighbours(cell)` lists the cells next to it, walls included; `maze.isExit(cell)` tells the exit. The grid is `maze.height` by `maze.width`.",
  "Une case s’écrit `[ligne, colonne]`. `maze.at(cell)` la lit, et donne `WALL` hors de la grille ; `maze.set(cell, marque)` y écrit ; `maze.neighbours(cell)` énumère ses voisines, murs compris ; `maze.isExit(cell)` reconnaît la sortie. La grille mesure `maze.height` sur `maze.width`.",
] as const;
