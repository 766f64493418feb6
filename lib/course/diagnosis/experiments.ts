import type { Budget } from "../../runner/meter.ts";
import type { Exports, Program } from "../../runner/program.ts";
import { type Entry, Run } from "../check/run.ts";
import type { Case } from "../exercise.ts";
import { type Edit, edited } from "./edits.ts";

/** How far a changed answer gets: no further than before, past the case that it failed, or through. */
export type Progress = "none" | "further" | "all";

/** What a changed answer may use in one case: enough for every reference answer. */
const BUDGET: Budget = { steps: 200_000, bytes: 20_000_000 };
/** What all the experiments on one answer may use. It keeps a diagnosis well under a second. */
const TOTAL_STEPS = 6_000_000;
/** A change may pass the failing case by luck: it must pass this many in a row, from that one on. */
const MARGIN = 3;
/** Compiling takes about as long as this many steps for each character of code. */
const STEPS_PER_CHARACTER = 4;

/**
 * Tries changed copies of a wrong answer. A guess about a mistake is a change that would mend it, and
 * the guess is believed only if the change does.
 */
export class Experiments {
  #stepsLeft = TOTAL_STEPS;
  readonly #cases: readonly Case[];

  /** @param failing The first case that the answer fails. */
  constructor(readonly entry: Entry, readonly failing: Case) {
    const all = entry.exercise!.cases(entry.seed);
    const usual = all.slice(0, entry.exercise!.cases().length);
    // A usual case gets the diagnosis that the learner saw, whatever the seed.
    this.#cases = usual.includes(failing) ? usual : all;
  }

  get isSpent(): boolean {
    return this.#stepsLeft <= 0;
  }

  /** Whether the answer passes the failing case when that is the first that it meets. */
  passesAfresh(): boolean {
    return this.#countPassed(this.entry.program, [this.failing]) === 1;
  }

  /** How far the answer gets with `edits` made, which may use the names of `helpers`. */
  try(edits: readonly Edit[], helpers?: Exports): Progress {
    if (this.isSpent) return "none";
    const source = edited(edits[0].node.source, edits);
    let program: Program;
    try {
      program = this.entry.program.with(source);
    } catch {
      // The edits have made code that cannot be read.
      return "none";
    }
    this.#stepsLeft -= STEPS_PER_CHARACTER * program.main.code.length;
    if (this.#countPassed(program, [this.failing], helpers) === 0) return "none";
    const passed = this.#countPassed(program, this.#cases, helpers);
    if (passed === this.#cases.length) return "all";
    return passed >= this.#cases.indexOf(this.failing) + MARGIN ? "further" : "none";
  }

  /** How many cases pass before one fails. */
  #countPassed(program: Program, cases: readonly Case[], helpers?: Exports): number {
    let run: Run | undefined;
    try {
      const globals = { ...this.entry.globals, ...helpers };
      run = new Run({ ...this.entry, program, globals }, BUDGET);
      const isStillLoading = run.load() !== undefined;
      if (isStillLoading) return 0;
      const failure = run.try(cases);
      if (!failure) return cases.length;
      return failure.testCase ? cases.indexOf(failure.testCase) : 0;
    } catch {
      return 0;
    } finally {
      if (run) {
        this.#stepsLeft -= run.steps + run.meter.steps;
        run.sandbox.close();
      }
    }
  }
}
