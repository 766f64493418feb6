import { InputError, oneOf, wholeNumber } from "../errors.ts";
import { say } from "../language.ts";
import { finish, finishAsync, type Work, type WorkOptions } from "../work.ts";
import { astar } from "./astar.ts";
import { searchBlindly } from "./blind.ts";
import { Board } from "./board.ts";
import { searchAnytime } from "./engine/anytime.ts";
import { TaquinTables } from "./engine/tables.ts";
import { Estimator } from "./estimate.ts";
import { canReach, GOAL_NAMES, goalBoard, type TaquinGoal } from "./goal.ts";
import { idastar } from "./idastar.ts";
import { TaquinResult } from "./result.ts";
import { type Findings, isProved, scrambleOf } from "./scramble.ts";
import { Crew } from "./threads/crew.ts";
import type { Lookahead } from "./threads/lookahead.ts";

/** A way to solve a taquin. All but `"auto"` are there to learn from, and may give up. */
export type TaquinAlgorithm = "auto" | "sheet" | "bfs" | "dfs" | "astar" | "idastar";

/** The names that {@link solveTaquin} takes. */
export const TAQUIN_ALGORITHMS = ["auto", "sheet", "bfs", "dfs", "astar", "idastar"] as const;

/** The options of {@link solveTaquin}. */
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

/** The threads of a batch, which outlast each of its boards. */
export interface Team {
  readonly crew: Crew;
  readonly lookahead?: Lookahead;
}

/** In seconds. */
export const DEFAULT_TIME_LIMIT = 10;
/** Under this many seconds, searching a board before its turn could overrun its time limit. */
const MIN_TIME_TO_LOOK_AHEAD = 1;

/** The default budget, in tiles stored: a million positions of 3×3. */
const TILE_BUDGET = 9_000_000;

/**
 * Solves a taquin. An unsolvable board and a search that gives up are results, not errors.
 *
 * ```ts
 * import { readBoard, solveTaquin } from "@dedale/dedale";
 *
 * const { moves, optimal } = solveTaquin(readBoard("123/046/758"));
 * if (moves !== "dbd" || !optimal) throw new Error("not the shortest solution");
 * ```
 */
export function solveTaquin(board: Board, options: TaquinOptions = {}): TaquinResult {
  const crew = new Crew(options.threads ?? 1);
  try {
    return solveInTeam(board, options, { crew });
  } finally {
    crew.dismiss();
  }
}

/** Like {@link solveTaquin}, on threads that the caller keeps. */
export function solveInTeam(board: Board, options: TaquinOptions, team: Team): TaquinResult {
  return finish(solving(board, options, team), options);
}

/** Like {@link solveTaquin}, but lets timers and events run, so that they can abort `signal`. The searches `"sheet"`, `"bfs"` and `"dfs"` make no pause: only their budget and time limit stop them. */
export async function solveTaquinAsync(
  board: Board,
  options: TaquinOptions = {},
): Promise<TaquinResult> {
  const crew = new Crew(options.threads ?? 1);
  try {
    return await finishAsync(solving(board, options, { crew }), options);
  } finally {
    crew.dismiss();
  }
}

function* solving(
  board: Board,
  options: TaquinOptions,
  { crew, lookahead }: Team,
): Work<TaquinResult> {
  if (!(board instanceof Board)) {
    throw new InputError(
      say(
        "this is not a Board: pass readBoard(text), or new Board(rows)",
        "ceci n’est pas un Board : passez readBoard(texte), ou new Board(lignes)",
      ),
    );
  }
  if (options.tables !== undefined && !(options.tables instanceof TaquinTables)) {
    throw new InputError(
      say(
        "tables must be built first: pass await TaquinTables.build({ rows, cols })",
        "les tables doivent d’abord être calculées : passez await TaquinTables.build({ rows, cols })",
      ),
    );
  }
  let started = performance.now();
  const goal = goalBoard(board, options.goal);
  const { timeLimit = DEFAULT_TIME_LIMIT, budget = Math.floor(TILE_BUDGET / board.tiles.length) } =
    options;
  const algorithm = oneOf("taquin algorithm", options.algorithm ?? "auto", TAQUIN_ALGORITHMS);
  wholeNumber(say("the budget", "le budget"), budget, [1, 10_000_000]);
  if (!(timeLimit > 0)) {
    throw new InputError(
      say(
        `the time limit must be above 0, not ${timeLimit}`,
        `la limite de temps doit dépasser 0, et non valoir ${timeLimit}`,
      ),
    );
  }

  const scramble = scrambleOf(board, goal);
  const lowerBound = new Estimator(scramble).estimate(scramble.tiles);
  const findings: Findings = { moves: null, lowerBound, expanded: 0, generated: 0 };
  const stores = algorithm !== "auto" && algorithm !== "idastar";
  const isFull = (): boolean => stores && findings.generated >= budget;
  const mustStop = (): boolean => isFull() || performance.now() - started >= timeLimit * 1000;

  const solvable = canReach(board, goal);
  const looksAhead = solvable && algorithm === "auto" && timeLimit >= MIN_TIME_TO_LOOK_AHEAD;
  const report = looksAhead ? lookahead?.reportOn(board, goal) : undefined;
  if (report !== undefined) {
    Object.assign(findings, report.findings);
    findings.lowerBound = Math.max(findings.lowerBound, lowerBound);
    started = performance.now() - report.milliseconds;
  }
  if (solvable && (algorithm === "sheet" || algorithm === "bfs" || algorithm === "dfs")) {
    searchBlindly(board, { algorithm, goal, findings, mustStop });
  } else if (solvable) {
    const search = algorithm === "auto"
      ? searchAnytime(scramble, findings, { large: options.tables, crew })
      : (algorithm === "astar" ? astar : idastar)(scramble, findings);
    for (const progress of search) {
      if (mustStop()) break;
      yield progress.stage === "search"
        ? { ...progress, expanded: findings.expanded, threads: crew.threads }
        : progress;
    }
  }

  const { moves } = findings;
  const limit = isFull()
    ? say(`budget of ${budget} positions`, `son budget de ${budget.toLocaleString("fr")} positions`)
    : say(`time limit of ${timeLimit} s`, `sa limite de ${timeLimit} s`);
  const failure = solvable
    ? `${algorithm} ${say("reached its", "a atteint")} ${limit}`
    : whyUnsolvable(board);
  return new TaquinResult({
    ...findings,
    algorithm,
    status: moves !== null ? "solved" : solvable ? "gave-up" : "unsolvable",
    length: moves?.length ?? null,
    optimal: isProved(findings),
    lowerBound: solvable ? findings.lowerBound : null,
    milliseconds: performance.now() - started,
    reason: moves !== null ? null : failure,
    board,
    goal,
  });
}

const FRENCH_GOALS: Readonly<Record<typeof GOAL_NAMES[number], string>> = {
  "blank-last": "le but où la case vide est à la fin",
  "blank-first": "le but où la case vide est au début",
  "snail": "le but en spirale",
};

function whyUnsolvable(board: Board): string {
  const others = GOAL_NAMES.filter((name) => canReach(board, goalBoard(board, name)));
  const why = say(
    "the board and the goal differ in parity, which no move changes; swapping two tiles would",
    "le taquin et le but n’ont pas la même parité, et aucun coup ne la change ; il faudrait échanger deux jetons",
  );
  if (others.length === 0) return why;
  const inFrench = others.map((name) => `${FRENCH_GOALS[name]} (--goal ${name})`);
  return say(
    `${why}. It can reach the goal ${others.join(" or ")}`,
    `${why}. Ce taquin peut en revanche atteindre ${inFrench.join(" ou ")}`,
  );
}

export { MAX_TABLE_CELLS } from "./engine/frame.ts";
