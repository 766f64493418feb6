/**
 * The options of a search of a taquin, their defaults, and the checks on them.
 *
 * @module
 */
import { checkOptionNames, InputError, oneOf, wholeNumber } from "../errors.ts";
import { say } from "../language.ts";
import type { WorkOptions } from "../work.ts";
import { type Board, checkBoard } from "./board.ts";
import { DEFAULT_TIME_LIMIT, TAQUIN_ALGORITHMS, type TaquinAlgorithm } from "./choices.ts";
import { TaquinTables } from "./engine/tables.ts";
import { goalBoard, type TaquinGoal } from "./goal.ts";

/** The options of `solveTaquin`. */
export interface TaquinOptions extends WorkOptions {
  /** By default, `"blank-last"`. */
  goal?: TaquinGoal;
  /** By default, `"auto"`: the engine, which always has a solution for a solvable board. */
  algorithm?: TaquinAlgorithm;
  /** In seconds; by default, 10. */
  timeLimit?: number;
  /** How many positions the searches that store them may make. By default, about 400 MB's worth. */
  budget?: number;
  /** Large tables for `"auto"`, made for this shape and goal. */
  tables?: TaquinTables;
  /**
   * How many threads may share a long proof on tables; by default, 1. Deno starts a worker only if
   * it may read the library's files. Where there are no workers, one thread does it all.
   */
  threads?: number;
}

/** The options that have a default, once checked. */
export type Settings = Required<Pick<TaquinOptions, "algorithm" | "timeLimit" | "budget">> & {
  readonly goal: Board;
};

/** The default budget, in tiles stored: a million positions of 3×3. */
const TILE_BUDGET = 9_000_000;
/** In positions. */
const MAX_BUDGET = 10_000_000;

/** Fills the defaults in. Throws an `InputError` if the board or an option is wrong. */
export function settingsOf(board: Board, options: TaquinOptions): Settings {
  checkTypes(board, options);
  const goal = goalBoard(board, options.goal);
  const { timeLimit = DEFAULT_TIME_LIMIT } = options;
  const { budget = Math.floor(TILE_BUDGET / board.tiles.length) } = options;
  const algorithm = oneOf("taquin algorithm", options.algorithm ?? "auto", TAQUIN_ALGORITHMS);
  wholeNumber(say("the budget", "le budget"), budget, [1, MAX_BUDGET]);
  if (timeLimit > 0) return { goal, algorithm, timeLimit, budget };
  throw new InputError(
    say(
      `the time limit must be above 0, not ${timeLimit}`,
      `la limite de temps doit dépasser 0, et non valoir ${timeLimit}`,
    ),
  );
}

/** For callers that no type checker has seen. */
function checkTypes(board: Board, options: TaquinOptions): void {
  checkBoard(board);
  checkOptionNames(options, [
    "goal",
    "algorithm",
    "timeLimit",
    "budget",
    "tables",
    "threads",
    "onProgress",
    "signal",
  ]);
  if (options.tables !== undefined && !(options.tables instanceof TaquinTables)) {
    throw new InputError(
      say(
        "tables must be built first: pass await TaquinTables.build({ rows, cols })",
        "les tables doivent d’abord être calculées : passez await TaquinTables.build({ rows, cols })",
      ),
    );
  }
}
