/**
 * Several different mazes, perhaps of one difficulty.
 *
 * @module
 */
import { drawDifferent, seedOfDraw } from "../different.ts";
import { InputError } from "../errors.ts";
import { say } from "../language.ts";
import type { Seed } from "../random.ts";
import { type Band, bandsOf, type Difficulty, wrongTurns } from "./difficulty.ts";
import { generateMaze } from "./generate.ts";
import type { GenerateMazeOptions } from "./recipe.ts";
import type { Mask } from "./mask.ts";
import type { Maze } from "./maze.ts";

/** The search for one more maze gives up once the mazes that it rejected have this many rooms. */
const PATIENCE_IN_ROOMS = 50_000;
/** However large they are, it first tries this many. */
const LEAST_PATIENCE = 200;

/** Which mazes, and how many. A longer batch starts with the mazes of a shorter one. */
export interface MazeBatch extends GenerateMazeOptions {
  readonly seed: Seed;
  readonly count: number;
  readonly mask?: Mask;
  readonly difficulty?: Difficulty;
}

/** A maze, with the seed from which `generateMaze` makes it. */
export interface SeededMaze {
  readonly maze: Maze;
  readonly seed: Seed;
}

/** Different mazes. With no difficulty, the first is the one that `generateMaze` gives. */
export function differentMazes(batch: MazeBatch): SeededMaze[] {
  const { count, difficulty, ...recipe } = batch;
  const { rows, cols, levels = 1 } = recipe;
  const band = difficulty && bandsOf(recipe)[difficulty];
  const draw = (number: number): SeededMaze | undefined => {
    const seed = seedOfDraw(batch.seed, number);
    const maze = generateMaze({ ...recipe, seed });
    const suits = band === undefined || isWithin(wrongTurns(maze), band);
    return suits ? { maze, seed } : undefined;
  };
  const rooms = rows * cols * levels;
  const isCorridor = rooms === Math.max(rows, cols, levels);
  const hasNoChoice = isCorridor || batch.algorithm === "pillars";
  const patience = hasNoChoice ? 1 : Math.max(LEAST_PATIENCE, PATIENCE_IN_ROOMS / rooms);
  // A single maze is compared with no other, so its text is not worth making.
  const keyOf = ({ maze }: SeededMaze): string => count === 1 ? "" : `${maze}`;
  const mazes = drawDifferent({ count, patience, draw, keyOf });
  if (mazes.length === count) return mazes;
  throw new InputError(
    say(
      `only ${mazes.length} different maze(s) of this kind could be found, not ${count}: ` +
        "ask for fewer, or change the size or the generator",
      `seulement ${mazes.length} labyrinthe(s) différent(s) de cette sorte, et non ${count} : ` +
        "demandez-en moins, ou changez de taille ou de générateur",
    ),
  );
}

function isWithin(score: number, [fewest, most]: Band): boolean {
  return score >= fewest && score <= most;
}
