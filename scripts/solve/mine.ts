/**
 * `solve --mine`: a puzzle solved by the learner's own functions, and judged by the engine.
 *
 * @module
 */
import { explained } from "../../lib/course/check/check.ts";
import { Run } from "../../lib/course/check/run.ts";
import { exerciseNamed } from "../../lib/course/course.ts";
import {
  type Judgement,
  judgeMoves,
  judgePath,
  MAX_POSITIONS,
  whyTooLong,
} from "../../lib/course/truth.ts";
import { Parts, runMaze, runTaquin } from "../../lib/course/whole_program.ts";
import { say } from "../../lib/language.ts";
import type { MazeResult } from "../../lib/maze/result.ts";
import { isEndless } from "../../lib/runner/fault.ts";
import { Sandbox } from "../../lib/runner/sandbox.ts";
import type { TaquinResult } from "../../lib/taquin/result.ts";
import { HOST } from "../course/host.ts";
import type { Report } from "../course/report.ts";
import { checkOwn } from "../course/workspace.ts";
import type { OwnResult } from "./own_result.ts";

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
} as const;
/** How much the program does between two looks at the clock and at the memory in use. */
const ROUND = { steps: 200_000, bytes: 400_000_000 };
const MAX_HEAP_BYTES = 1_000_000_000;

/** The learner's answers, checked once for a whole batch. */
const reports = new Map<string, Report>();

async function reportOn(name: string): Promise<Report> {
  if (!reports.has(name)) reports.set(name, await checkOwn(exerciseNamed(name)));
  return reports.get(name)!;
}

/** Runs the learner's program on the puzzle that the engine has solved as `truth`. */
export async function solveWithMine(
  truth: TaquinResult | MazeResult,
  timeLimit = 10,
): Promise<OwnResult> {
  const sandbox = new Sandbox();
  const { meter } = sandbox;
  const answers: Report[] = [];
  for (const name of EXERCISES[truth.kind]) answers.push(await reportOn(name));
  const runs = new Map<Report, Run>();
  const written: Record<string, unknown> = {};
  meter.allow(ROUND);
  for (const report of answers.filter(({ status }) => status !== "todo")) {
    const { exercise, entry } = report;
    const run = entry && new Run({ ...entry, sandbox });
    if (run) runs.set(report, run);
    for (const name of Object.keys(exercise.reference)) written[name] = ownFunction(name, run);
  }
  const parts = new Parts(written);
  const started = performance.now();
  const work = { expanded: 0, made: 0 };
  const tally = {
    expand: (): void => void work.expanded++,
    make(): void {
      work.made++;
      meter.spend(1);
      if (work.made > 2 * MAX_POSITIONS) throw meter.close("memory");
    },
  };
  meter.review = () => {
    if (Deno.memoryUsage().heapUsed > MAX_HEAP_BYTES) return "memory";
    return performance.now() - started > 1000 * timeLimit ? "steps" : undefined;
  };

  const hasRun = ({ exercise }: Report): boolean =>
    Object.keys(exercise.reference).some((name) => parts.ran.mine.has(name));
  let judgement: Judgement | { status: "gave-up"; moves: null; text: string };
  try {
    for (const run of runs.values()) await run.start();
    judgement = truth.kind === "maze"
      ? judgePath(runMaze(parts, truth.maze, tally), truth)
      : judgeMoves(runTaquin(parts, truth, tally), truth);
  } catch (error) {
    const culprit = answers.find((report) => report.status === "failed" && hasRun(report));
    const [anyRun] = runs.values();
    if (culprit || !isEndless(error)) {
      const { message } = culprit ?? explained(anyRun, anyRun.failure(error), HOST);
      judgement = {
        status: "wrong",
        moves: null,
        text: `${culprit ? `${culprit.file}: ` : ""}${message.split("\n")[0]}`,
      };
    } else {
      const text = truth.kind === "taquin" ? whyTooLong(truth, !parts.ran.mine.has("solve")) : say(
        "This maze is too large for it, and it was stopped.",
        "Ce labyrinthe est trop grand pour lui : il a été arrêté.",
      );
      judgement = { status: "gave-up", moves: null, text };
    }
  } finally {
    sandbox.close();
  }
  return {
    ...judgement,
    truth,
    expanded: work.expanded,
    milliseconds: performance.now() - started,
    mine: [...parts.ran.mine],
    borrowed: [...parts.ran.reference],
    notebooks: [
      ...new Set(
        answers.filter(hasRun).map(({ file }) => file).filter((file) => file.endsWith(".ipynb")),
      ),
    ],
    failing: answers.filter((report) => report.status === "failed" && hasRun(report)).map((
      { exercise },
    ) => exercise.name),
    printed: sandbox.output.kept,
  };
}

/** The function `name` of a run. If its file cannot even be read, calling it fails. */
function ownFunction(name: string, run: Run | undefined): (...parameters: unknown[]) => unknown {
  return (...parameters) => (run!.get(name) as (...all: unknown[]) => unknown)(...parameters);
}
