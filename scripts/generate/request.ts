/**
 * The options that say which puzzles to make. `generate` and `worksheet` share them.
 *
 * @module
 */
import { oneOf, refuse, wholeNumber } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { differentMazes, type MazeBatch, type SeededMaze } from "../../lib/maze/batch.ts";
import { DIFFICULTIES } from "../../lib/maze/difficulty.ts";
import { makesOpenSpaces } from "../../lib/maze/generators.ts";
import { MAZE_GRIDS, type MazeGrid } from "../../lib/maze/grids.ts";
import { generatorOf } from "../../lib/maze/recipe.ts";
import { widthOf } from "../../lib/maze/tiled/maze.ts";
import { columnsPerSquare, maskSize } from "../../lib/maze/tiled/start.ts";
import { boardsAtDistance, shuffledBoards, unsolvableBoards } from "../../lib/taquin/batch.ts";
import type { Board, Shape } from "../../lib/taquin/board.ts";
import { goalBoard } from "../../lib/taquin/goal.ts";
import { cellOption, numberOption } from "../support/args.ts";
import { goalOption } from "../support/goal_option.ts";
import { warn } from "../support/terminal.ts";
import { maskOption } from "./mask_option.ts";

/** The kinds of puzzle. */
export const KINDS = ["maze", "taquin"] as const;

/** The options with a value that only serve to make puzzles. */
export const MAKING_OPTIONS = [
  "grid",
  "from",
  "to",
  "rows",
  "cols",
  "levels",
  "seed",
  "algorithm",
  "braid",
  "mask",
  "count",
  "moves",
  "difficulty",
] as const;

/** The options that suit only the other kind. */
const FOREIGN = {
  maze: ["goal", "letters", "moves", "unsolvable"],
  taquin: ["grid", "from", "to", "algorithm", "levels", "braid", "mask", "style", "difficulty"],
} as const;

const USUAL_MAZE: Shape = { rows: 14, cols: 14 };
/** Triangles are narrow, and rings fill more of a page than rows do. */
const USUAL_SIZES: Partial<Record<MazeGrid, Shape>> = {
  triangle: { rows: 10, cols: 17 },
  polar: { rows: 8, cols: 8 },
};
const USUAL_BOARD: Shape = { rows: 3, cols: 3 };
const MAX_COUNT = 1000;
/** The tiles or rooms of a batch, so that `solve` can read it back. */
const MAX_BATCH_SIZE = 1_000_000;
/** A seed that is drawn is below this, so that it is short to type again. */
const SEED_LIMIT = 1e9;

/** The options of a command line, as they were typed. */
export interface TypedOptions {
  readonly values: Partial<Record<string, string>>;
  readonly flags: ReadonlySet<string>;
}

/** What a command line asks for. */
export interface Request extends TypedOptions {
  readonly kind: typeof KINDS[number];
  readonly seed: string;
  readonly count: number;
}

/** Checks the options for a kind of puzzle, and draws a seed if none is given. */
export function requestOf(
  kind: Request["kind"],
  { values, flags }: TypedOptions,
  usualCount = 1,
): Request {
  const foreign = FOREIGN[kind].find((name) => name in values || flags.has(name));
  if (foreign) {
    refuse(
      `--${foreign} does not apply to a ${kind}: leave it out`,
      `--${foreign} ne s’applique pas à ${kind} : retirez-le`,
    );
  }
  if (flags.has("unsolvable") && "moves" in values) {
    refuse(
      "no number of moves solves an unsolvable board: choose --moves or --unsolvable",
      "aucun nombre de coups ne résout un taquin insoluble : choisissez --moves ou --unsolvable",
    );
  }
  const count = wholeNumber("--count", numberOption(values, "count") ?? usualCount, [1, MAX_COUNT]);
  const seed = values.seed ?? `${Math.floor(Math.random() * SEED_LIMIT)}`;
  return { kind, values, flags, seed, count };
}

/** The boards that are asked for, and their goal. */
export function makeBoards(request: Request): { boards: Board[]; goal: Board } {
  const { values, flags, seed, count } = request;
  const given = goalOption(values.goal);
  const usualShape = typeof given === "object" ? given : USUAL_BOARD;
  const goal = goalBoard(shapeOf(request, usualShape), given);
  checkBatchSize(count, goal.tiles.length);
  const batch = { goal, count, seed };
  const moves = numberOption(values, "moves");
  if (moves !== undefined) return { goal, boards: boardsAtDistance(batch, moves) };
  const boards = flags.has("unsolvable") ? unsolvableBoards(batch) : shuffledBoards(batch);
  return { goal, boards };
}

/** The mazes that are asked for, and the options that made them. */
export function makeMazes(request: Request): { mazes: SeededMaze[]; batch: MazeBatch } {
  const { values, seed, count } = request;
  const algorithm = generatorOf(values);
  if (values.difficulty !== undefined && makesOpenSpaces(algorithm)) {
    refuse(
      `--difficulty counts wrong turns, and a ${algorithm} has open spaces: leave it out`,
      `--difficulty compte les fausses pistes, or ${algorithm} fait des espaces ouverts : retirez-le`,
    );
  }
  const batch: MazeBatch = {
    ...outlineOf(request),
    from: cellOption("from", values.from),
    to: cellOption("to", values.to),
    seed,
    count,
    levels: numberOption(values, "levels"),
    braid: numberOption(values, "braid"),
    algorithm,
    difficulty: difficultyOption(values.difficulty),
  };
  checkBatchSize(count, batch.rows * batch.cols * (batch.levels ?? 1));
  return { batch, mazes: differentMazes(batch) };
}

function difficultyOption(text: string | undefined): MazeBatch["difficulty"] {
  return text === undefined ? undefined : oneOf("difficulty", text, DIFFICULTIES);
}

/** The grid of a maze, its size, and its mask if it has one. */
function outlineOf(request: Request): Pick<MazeBatch, "grid" | "rows" | "cols" | "mask"> {
  const { values } = request;
  const grid = oneOf("grid", values.grid ?? "square", MAZE_GRIDS);
  const size = { rows: numberOption(values, "rows"), cols: numberOption(values, "cols") };
  if (values.mask !== undefined) {
    const mask = maskOption(values.mask, maskSize({ grid, ...size }));
    return { grid, rows: mask.rows, cols: columnsPerSquare(grid) * mask.cols, mask };
  }
  const shape = shapeOf(request, USUAL_SIZES[grid] ?? USUAL_MAZE);
  if (grid !== "polar") return { grid, ...shape };
  if (size.rows !== undefined && size.cols !== undefined) {
    warn(say(
      "A round maze has --rows rings, and each has its own number of rooms: --cols is not used.",
      "Un labyrinthe circulaire a --rows anneaux, chacun avec son nombre de salles : --cols ne sert pas.",
    ));
  }
  return { grid, rows: shape.rows, cols: widthOf({ grid, ...shape }) };
}

/** One side alone gives a square. */
function shapeOf({ values }: Request, usual: Shape): Shape {
  const rows = numberOption(values, "rows");
  const cols = numberOption(values, "cols");
  return { rows: rows ?? cols ?? usual.rows, cols: cols ?? rows ?? usual.cols };
}

function checkBatchSize(count: number, size: number): void {
  if (count === 1 || count * size <= MAX_BATCH_SIZE) return;
  refuse(
    `a batch holds at most ${MAX_BATCH_SIZE} tiles or rooms: lower --count or the size`,
    `un lot compte au plus ${MAX_BATCH_SIZE} jetons ou salles : réduisez --count ou la taille`,
  );
}
