/**
 * Solves a taquin: picks the search, stops it at its limits, and makes a result of its record.
 *
 * @module
 */
import type { Status } from "../result.ts";
import { finish, finishAsync, type Work } from "../work.ts";
import { astar } from "./astar.ts";
import { searchBlindly } from "./blind.ts";
import type { Board } from "./board.ts";
import { searchAnytime } from "./engine/anytime.ts";
import { canReach } from "./goal.ts";
import { Heuristic } from "./heuristic.ts";
import { idastar } from "./idastar.ts";
import { type Settings, settingsOf, type TaquinOptions } from "./options.ts";
import { problemOf } from "./problem.ts";
import { outOfBudget, outOfTime, whyUnsolvable } from "./reasons.ts";
import { isProved, newRecord, type SearchRecord } from "./record.ts";
import { TaquinResult } from "./result.ts";
import type { Lookahead } from "./threads/lookahead.ts";
import { WorkerPool } from "./threads/pool.ts";

export { MAX_TABLE_CELLS } from "./engine/up_to_16/placements.ts";
export { DEFAULT_TIME_LIMIT, TAQUIN_ALGORITHMS, type TaquinAlgorithm } from "./choices.ts";
export type { TaquinOptions } from "./options.ts";

/** How a search uses other threads. A batch keeps the same ones from board to board. */
export interface Threading {
  readonly pool: WorkerPool;
  /** In a batch, has the pool search later boards before their turn. */
  readonly lookahead?: Lookahead;
  /** Once this is true, the search ends as it does at its time limit. */
  readonly isInterrupted?: () => boolean;
}

/** Under this many seconds, searching a board before its turn could overrun its time limit. */
const MIN_TIME_TO_LOOK_AHEAD = 1;

/**
 * Solves a taquin. An unsolvable board and a search that gives up are results, not errors.
 *
 * Proving a solution shortest takes time exponential in its length, so every search stops at the
 * time limit. `"auto"` always has a first solution, in time and memory O(n·s) for n cells and a
 * longer side of s; its beams and small tables then take a few hundred megabytes at most, and the
 * tables stay for the next board. `"idastar"` keeps only its path. The others keep up to `budget`
 * positions, each with its n tiles and its moves.
 *
 * ```ts
 * import { readBoard, solveTaquin } from "@dedale/dedale";
 *
 * const { moves, optimal } = solveTaquin(readBoard("123/046/758"));
 * if (moves !== "dbd" || !optimal) throw new Error("not the shortest solution");
 * ```
 */
export function solveTaquin(board: Board, options: TaquinOptions = {}): TaquinResult {
  const pool = new WorkerPool(options.threads ?? 1);
  try {
    return solveOnThreads(board, options, { pool });
  } finally {
    pool.close();
  }
}

/** Like {@link solveTaquin}, with a pool that the caller owns, and closes. */
export function solveOnThreads(
  board: Board,
  options: TaquinOptions,
  threading: Threading,
): TaquinResult {
  return finish(solving(board, options, threading), options);
}

/**
 * Like {@link solveTaquin}, at the same costs, but lets timers and events run, so that they can
 * abort `signal`. The searches `"sheet"`, `"bfs"` and `"dfs"` make no pause: only their budget and
 * time limit stop them.
 */
export async function solveTaquinAsync(
  board: Board,
  options: TaquinOptions = {},
): Promise<TaquinResult> {
  const pool = new WorkerPool(options.threads ?? 1);
  try {
    return await finishAsync(solving(board, options, { pool }), options);
  } finally {
    pool.close();
  }
}

/** The search of one board, as it goes. */
interface Run extends Settings {
  readonly board: Board;
  readonly record: SearchRecord;
  /** A reading of `performance.now()`. */
  started: number;
}

/** The search behind {@link solveOnThreads}, for a caller that drives it itself. */
export function* solving(
  board: Board,
  options: TaquinOptions,
  threading: Threading,
): Work<TaquinResult> {
  const started = performance.now();
  const settings = settingsOf(board, options);
  const { algorithm, goal } = settings;
  const problem = problemOf(board, goal);
  const estimate = new Heuristic(problem).estimate(problem.tiles);
  const record = newRecord(estimate);
  const run: Run = { ...settings, board, record, started };
  if (!canReach(board, goal)) return resultOf(run, "unsolvable", whyUnsolvable(board));

  const { pool, lookahead } = threading;
  const resources = { large: options.tables, pool };
  switch (algorithm) {
    case "auto":
      if (lookahead !== undefined) resumeFrom(lookahead, run);
      yield* withinLimits(searchAnytime(problem, record, resources), run, threading);
      break;
    case "astar":
      yield* withinLimits(astar(problem, record), run, threading);
      break;
    case "idastar":
      yield* withinLimits(idastar(problem, record), run, threading);
      break;
    default:
      searchBlindly(board, { algorithm, goal, record, mustStop: () => mustStop(run) });
  }
  if (record.moves !== null) return resultOf(run, "solved", null);
  return resultOf(run, "gave-up", isOverBudget(run) ? outOfBudget(run) : outOfTime(run));
}

/** Takes over what a thread found before the board's turn, and counts its time as spent. */
function resumeFrom(lookahead: Lookahead, run: Run): void {
  if (run.timeLimit < MIN_TIME_TO_LOOK_AHEAD) return;
  const report = lookahead.reportOn(run.board, run.goal);
  if (report === undefined) return;
  const lowerBound = Math.max(run.record.lowerBound, report.record.lowerBound);
  Object.assign(run.record, report.record, { lowerBound });
  run.started = performance.now() - report.milliseconds;
}

/** Runs `search` until it ends or reaches a limit, and adds to what its pauses report. */
function* withinLimits(search: Work<void>, run: Run, threading: Threading): Work<void> {
  const { pool, isInterrupted } = threading;
  for (const progress of search) {
    if (mustStop(run) || isInterrupted?.()) return;
    if (progress.stage === "tables") yield progress;
    else yield { ...progress, expanded: run.record.expanded, threads: pool.threads };
  }
}

function mustStop(run: Run): boolean {
  if (isOverBudget(run)) return true;
  const milliseconds = performance.now() - run.started;
  return milliseconds >= run.timeLimit * 1000;
}

function isOverBudget({ algorithm, record, budget }: Run): boolean {
  const storesPositions = algorithm !== "auto" && algorithm !== "idastar";
  return storesPositions && record.generated >= budget;
}

function resultOf(run: Run, status: Status, reason: string | null): TaquinResult {
  const { record, algorithm, board, goal } = run;
  return new TaquinResult({
    ...record,
    algorithm,
    status,
    length: record.moves?.length ?? null,
    optimal: isProved(record),
    lowerBound: status === "unsolvable" ? null : record.lowerBound,
    milliseconds: performance.now() - run.started,
    reason,
    board,
    goal,
  });
}
