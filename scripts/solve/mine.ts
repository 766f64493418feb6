/**
 * `solve --mine`: a puzzle solved by the learner's own functions, and judged by the engine.
 *
 * @module
 */
import { explained } from "../../lib/course/check/check.ts";
import { Run } from "../../lib/course/check/run.ts";
import { exerciseNamed } from "../../lib/course/course.ts";
import { filmSearch } from "../../lib/course/film/maze_search.ts";
import { judgeOnGrid, MAZE_SEARCHES } from "../../lib/course/other_grids.ts";
import { rightOnSquaresOnly, suitsRecursion, tiedToSquares } from "../../lib/course/ties.ts";
import {
  type Judgement,
  judgeMoves,
  judgePath,
  MAX_POSITIONS,
  whyTooLong,
} from "../../lib/course/truth.ts";
import { Parts, runMaze, runTaquin } from "../../lib/course/whole_program.ts";
import { isFinished } from "../../lib/course/workspace/versions.ts";
import { InputError } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import type { Maze } from "../../lib/maze/maze.ts";
import { isEndless } from "../../lib/runner/fault.ts";
import type { Meter } from "../../lib/runner/meter.ts";
import { Sandbox } from "../../lib/runner/sandbox.ts";
import { DEFAULT_TIME_LIMIT } from "../../lib/taquin/solve.ts";
import { HOST } from "../course/host.ts";
import { unreadablePlaces } from "../course/notebooks.ts";
import type { Report } from "../course/report.ts";
import { checkLearner } from "../course/workspace.ts";
import { asResult, type MineResult } from "./mine_result.ts";
import { isTiled, type PuzzleResult } from "./results.ts";

/** The exercises whose answers make up a whole program. */
const EXERCISES = {
  taquin: [
    "queue-create",
    "queue-add",
    "queue-remove",
    "queue-fast",
    "position",
    "is-won",
    "possible-moves",
    "next-position",
    "solve",
    "visited-set",
  ],
  maze: ["shortest-path", "three-dimensions"],
  tiled: ["has-path", "show-path", "shortest-path"],
} as const;
/** How much the program does between two looks at the clock and at the memory in use. */
const ROUND = { steps: 200_000, bytes: 400_000_000 };
const MAX_HEAP_BYTES = 1_000_000_000;

type Verdict = Judgement | { status: "gave-up"; moves: null; text: string };

/** The learner's answers, checked once for a whole batch. */
const reports = new Map<string, Report>();

async function reportOn(name: string): Promise<Report> {
  if (!reports.has(name)) reports.set(name, await checkLearner(exerciseNamed(name)));
  const report = reports.get(name)!;
  // A reference answer must not stand in for one that is only out of reach.
  if (report.isUnknown) throw new InputError(report.message);
  return report;
}

/** The learner's answers, put together in one sandbox. A reference answer stands in for a blank. */
class Program {
  readonly parts: Parts;
  readonly runs: Run[] = [];
  readonly #answers: readonly Report[];

  constructor(answers: readonly Report[], sandbox: Sandbox) {
    const written: Record<string, unknown> = {};
    for (const report of answers) {
      const names = functionsWritten(report);
      if (names.length === 0) continue;
      const run = report.entry && new Run({ ...report.entry, sandbox });
      if (run) this.runs.push(run);
      for (const name of names) written[name] = learnerFunction(name, run);
    }
    this.#answers = answers;
    this.parts = new Parts(written);
  }

  /** The answers of which a function has been called. */
  get used(): Report[] {
    const hasRun = (name: string): boolean => this.parts.ran.mine.has(name);
    return this.#answers.filter(({ exercise }) => Object.keys(exercise.reference).some(hasRun));
  }

  /** Those of them that fail their checks. */
  get failing(): Report[] {
    return this.used.filter(({ status }) => status === "failed");
  }
}

/** The functions of an exercise; or, while it is to do, those of them that are finished. */
function functionsWritten({ exercise, status, written = [] }: Report): string[] {
  const names = Object.keys(exercise.reference);
  if (status !== "todo") return names;
  const finished = written.filter(isFinished).map(({ name }) => name);
  return names.filter((name) => finished.includes(name));
}

/** The function `name` of a run. If its file cannot even be read, calling it fails. */
function learnerFunction(
  name: string,
  run: Run | undefined,
): (...parameters: unknown[]) => unknown {
  return (...parameters) => {
    const answer = run!.get(name) as (...all: unknown[]) => unknown;
    return answer(...parameters);
  };
}

/** Counts the work of a search, and stops one that makes too many positions. */
class Tally {
  expanded = 0;
  #made = 0;
  readonly #meter: Meter;

  constructor(meter: Meter) {
    this.#meter = meter;
  }

  readonly expand = (): void => {
    this.expanded++;
  };

  readonly make = (): void => {
    this.#made++;
    this.#meter.spend(1);
    if (this.#made > 2 * MAX_POSITIONS) throw this.#meter.close("memory");
  };
}

/** Runs the learner's program on the puzzle that the engine has solved as `truth`. */
export async function solveWithMine(
  truth: PuzzleResult,
  timeLimit = DEFAULT_TIME_LIMIT,
): Promise<MineResult> {
  const sandbox = new Sandbox();
  const answers: Report[] = [];
  for (const name of EXERCISES[isTiled(truth) ? "tiled" : truth.kind]) {
    answers.push(await reportOn(name));
  }
  sandbox.meter.allow(ROUND);
  const program = new Program(answers, sandbox);
  const tally = new Tally(sandbox.meter);
  const started = performance.now();
  stopAt(started + 1000 * timeLimit, sandbox.meter);

  let verdict: Verdict;
  let wasStopped = false;
  try {
    verdict = await judge(program, truth, tally);
  } catch (error) {
    verdict = judgeFailure(error, program, truth);
    wasStopped = isEndless(error);
  } finally {
    sandbox.close();
  }
  if (isTiled(truth)) verdict = withAdvice(verdict, program, truth.maze);
  const versions = program.used.flatMap(({ written = [] }) => written);
  const ran = versions.filter(({ name }) => program.parts.ran.mine.has(name));
  const files = new Set(ran.map(({ place }) => place.file));
  const learners: MineResult = {
    ...verdict,
    truth,
    expanded: tally.expanded,
    milliseconds: performance.now() - started,
    mine: [...program.parts.ran.mine],
    borrowed: [...program.parts.ran.reference],
    notebooks: [...files].filter((file) => file.endsWith(".ipynb")),
    notes: [...program.used.flatMap(({ notes }) => notes), ...unreadablePlaces()],
    failing: program.failing.map(({ exercise }) => exercise.name),
    printed: sandbox.output.kept,
  };
  return { ...learners, film: filmMaker(learners, answers, wasStopped) };
}

/** What films the learner's last search, which is the one at fault if any is, in a small flat maze. */
function filmMaker(
  learners: MineResult,
  answers: readonly Report[],
  wasStopped: boolean,
): MineResult["film"] {
  const result = asResult(learners);
  if (result.kind !== "maze" || result.maze.depth > 1) return undefined;
  const name = MAZE_SEARCHES.findLast((search) => learners.mine.includes(search));
  if (name === undefined || !suitsRecursion(result.maze)) return undefined;
  const { entry } = answers.find(({ exercise }) => name in exercise.reference)!;
  if (entry === undefined) return undefined;
  const isWrong = learners.status === "wrong";
  const search = { name, entry, result, verdict: learners.text, isWrong, isEndless: wasStopped };
  return () => filmSearch(search, HOST);
}

/** A verdict in a tiled maze, with what it shows of answers that pass their checks. */
function withAdvice(verdict: Verdict, { failing }: Program, maze: Maze): Verdict {
  const isSmall = suitsRecursion(maze);
  const hasFailed = verdict.status === "wrong" || (verdict.status === "gave-up" && isSmall);
  const isExplained = failing.length > 0 || verdict.text.includes(tiedToSquares());
  if (hasFailed && !isExplained) {
    const what = verdict.status === "wrong" ? `${verdict.text} ` : "";
    return wrong(what + rightOnSquaresOnly());
  }
  const skipped = say(
    "hasPath and showPath were not tried: this maze is too large for a recursion.",
    "hasPath et showPath n’ont pas été essayées : ce labyrinthe est trop grand pour une récursion.",
  );
  return isSmall ? verdict : { ...verdict, text: `${verdict.text} ${skipped}` };
}

/** Lets the program go on, a round at a time, until `deadline` or until memory runs short. */
function stopAt(deadline: number, meter: Meter): void {
  meter.review = () => {
    if (Deno.memoryUsage().heapUsed > MAX_HEAP_BYTES) return "memory";
    return performance.now() > deadline ? "steps" : undefined;
  };
}

async function judge(program: Program, truth: PuzzleResult, tally: Tally): Promise<Judgement> {
  const { runs, parts } = program;
  for (const run of runs) await run.start();
  if (isTiled(truth)) return judgeOnGrid(parts, truth, tally);
  if (truth.kind === "maze") return judgePath(runMaze(parts, truth.maze, tally), truth);
  return judgeMoves(runTaquin(parts, truth, tally), truth);
}

/** A program that threw is wrong, unless it was stopped and all that ran passes its checks. */
function judgeFailure(error: unknown, program: Program, truth: PuzzleResult): Verdict {
  const [culprit] = program.failing;
  if (culprit) return wrong(`${culprit.file}: ${culprit.message}`);
  if (isEndless(error)) return { status: "gave-up", moves: null, text: whyStopped(program, truth) };
  const [anyRun] = program.runs;
  return wrong(explained(anyRun, anyRun.failure(error), HOST).message);
}

function wrong(message: string): Verdict {
  const [firstLine] = message.split("\n");
  return { status: "wrong", moves: null, text: firstLine };
}

function whyStopped({ parts }: Program, truth: PuzzleResult): string {
  if (truth.kind === "taquin") return whyTooLong(truth, !parts.ran.mine.has("solve"));
  return say(
    "This maze is too large for it, and it was stopped.",
    "Ce labyrinthe est trop grand pour lui : il a été arrêté.",
  );
}
