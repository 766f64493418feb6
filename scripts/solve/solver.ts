import { refuse } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import type { Maze } from "../../lib/maze/maze.ts";
import { solveMaze, traceMaze } from "../../lib/maze/solve.ts";
import type { Puzzle } from "../../lib/read/puzzle.ts";
import { canReach, goalBoard } from "../../lib/taquin/goal.ts";
import { nearerGoal } from "../../lib/taquin/usual_goals.ts";
import type { WorkerPool } from "../../lib/taquin/threads/pool.ts";
import type { BatchEntry, Lookahead } from "../../lib/taquin/threads/lookahead.ts";
import { statOf } from "../support/files.ts";
import { warn } from "../support/terminal.ts";
import { Interruption } from "./interruption.ts";
import { refuseForBoards } from "./maze_only.ts";
import type { SearchOptions } from "./options.ts";
import { asResult, type MineResult } from "./mine_result.ts";
import { showProgress } from "./progress.ts";
import { proofHint } from "./proof_hint.ts";
import type { PuzzleResult, Solution } from "./results.ts";

type BoardPuzzle = Puzzle & { kind: "taquin" };
type MineSolver = (truth: PuzzleResult, timeLimit?: number) => Promise<MineResult>;

/** Solves the boards and the mazes of one run. */
export class Solver {
  readonly #options: SearchOptions;
  readonly #needsTrace: (maze: Maze) => boolean;
  #pool: WorkerPool | undefined;
  /** The advice given so far, which is not repeated. */
  readonly #hints = new Set<string>();
  readonly #interruption = new Interruption();
  #expected: BatchEntry[] = [];
  #lookahead: Lookahead | undefined;
  #mineSolver: MineSolver | undefined;

  /** `needsTrace` says of a maze whether its solution must come with the search that found it. */
  constructor(options: SearchOptions, needsTrace: (maze: Maze) => boolean) {
    this.#options = options;
    this.#needsTrace = needsTrace;
  }

  /** Whether Ctrl-C has cut a search short. */
  get isInterrupted(): boolean {
    return this.#interruption.hasCome;
  }

  /** Announces the puzzles to come, so that other threads can start on their boards. */
  expect(puzzles: readonly Puzzle[]): void {
    this.#expected = puzzles
      .filter((puzzle) => puzzle.kind === "taquin")
      .map(({ board, goal }) => ({ board, goal: this.#options.board.goal ?? goal }));
    this.#lookahead = undefined;
  }

  /** Solves a board or a maze. A puzzle that could not be read throws its error. */
  async solve(puzzle: Puzzle): Promise<Solution> {
    if (puzzle.kind === "error") throw puzzle.error;
    if (puzzle.kind === "query") throw new TypeError("Cannot solve a query outside its scenario");
    const solution = puzzle.kind === "maze"
      ? this.#solveMaze(puzzle.maze)
      : await this.#solveBoard(puzzle);
    return this.#options.mine ? await this.#solveAsLearner(solution) : solution;
  }

  /** What the reader took a puzzle to be, and the goal that came with it. */
  notesOn(puzzle: Puzzle): string[] {
    if (!("notes" in puzzle)) return [];
    const isSnail = puzzle.kind === "taquin" && puzzle.goal === "snail";
    if (!isSnail || this.#options.board.goal !== undefined) return puzzle.notes;
    const snail = say(
      "the first line marks 42's n-puzzle, so the goal is the snail: --goal can say otherwise",
      "la première ligne signale le n-puzzle de 42 : le but est donc la spirale, sauf avec --goal",
    );
    return [...puzzle.notes, snail];
  }

  /** Says, once, which options could prove a solution that is left unproved. */
  advise({ result }: Solution): void {
    const hint = result.kind === "taquin" ? proofHint(result, this.#options.board) : undefined;
    if (hint === undefined || this.#hints.has(hint)) return;
    this.#hints.add(hint);
    warn(hint);
  }

  /** Stops the threads. */
  close(): void {
    this.#pool?.close();
  }

  #solveMaze(maze: Maze): Solution {
    if (!this.#needsTrace(maze)) return { result: solveMaze(maze, this.#options.maze) };
    const trace = traceMaze(maze, this.#options.maze);
    return { result: trace.result, trace };
  }

  async #solveBoard(puzzle: BoardPuzzle): Promise<Solution> {
    const options = this.#options.board;
    if (options.mazeOption !== undefined) refuseForBoards(options.mazeOption);
    const { largeTables, Lookahead, solveOnThreads, solving, WorkerPool } = await import(
      "./board_engine.ts"
    );
    this.#pool ??= new WorkerPool(this.#options.threads);
    this.#lookahead ??= new Lookahead(this.#pool, this.#expected);
    const { board } = puzzle;
    const { algorithm = "auto", goal = puzzle.goal, timeLimit } = options;
    const needsTables = options.largeTables && algorithm === "auto" &&
      canReach(board, goalBoard(board, goal));
    const tables = needsTables ? await largeTables(board, goal) : undefined;
    const search = { algorithm, goal, timeLimit, tables, onProgress: showProgress };
    const threading = {
      pool: this.#pool,
      lookahead: this.#lookahead,
      isInterrupted: () => this.isInterrupted,
    };
    // No other search has a solution to show before its end.
    const hasBestSoFar = algorithm === "auto" && !this.#options.mine;
    const result = hasBestSoFar
      ? await this.#interruption.finish(solving(board, search, threading))
      : solveOnThreads(board, search, threading);
    return { result, nearerGoal: goal === undefined ? nearerGoal(result) : undefined };
  }

  /** Runs the learner's program, which the engine's solution judges. */
  async #solveAsLearner({ result }: Solution): Promise<Solution> {
    this.#mineSolver ??= await loadMineSolver();
    const learners = await this.#mineSolver(result, this.#options.board.timeLimit);
    return { result: asResult(learners), learners };
  }
}

/** The course is not in the package, so it is looked for only when it is asked for. */
async function loadMineSolver(): Promise<MineSolver> {
  const address = new URL("./mine.ts", import.meta.url);
  if (address.protocol !== "file:" || !statOf(`${import.meta.dirname}/mine.ts`)) {
    refuse(
      "--mine needs your answers: run it in your clone of the course",
      "--mine a besoin de vos réponses : lancez-le dans votre clone du cours",
    );
  }
  const { solveWithMine } = await import(address.href);
  return solveWithMine;
}
