/**
 * Runs changed copies of a wrong answer. All of it is counted in steps, never in time, so that a
 * diagnosis is the same on every machine.
 *
 * @module
 */
import type { Change } from "../../runner/compile/changes.ts";
import { type Compiled, variantsOf } from "../../runner/compile/compile.ts";
import { isEndless } from "../../runner/fault.ts";
import type { Exports } from "../../runner/program.ts";
import { type Entry, type Failure, Run } from "../check/run.ts";
import { type Case, Mistake } from "../exercise.ts";

/** Compiling a copy, and setting a case up, take about as long as this many steps. */
const STEPS_PER_COPY = 2500;
const STEPS_PER_CASE = 700;
/** The memory that goes with each step of a budget. */
const BYTES_PER_STEP = 400;
/** What a case may use when nothing tighter is asked for: enough for a right answer on a small one. */
const USUAL_STEPS = 100_000;

/** Tries a case on a copy, within a number of steps. It gives the failure, if there is one. */
export type Trial = (testCase: Case, steps?: number) => Failure | undefined;

/** Whether code went on until it was stopped, even if a case has since named the cause. */
export function ranOn(error: unknown): boolean {
  return isEndless(error instanceof Mistake ? error.cause : error);
}

/** The experiments on one answer. */
export class Experiments {
  /** The work done so far, in steps. */
  spent = 0;
  /** The steps that the last case took. */
  lastSteps = 0;
  readonly #run: Run;
  readonly #variants = new Map<Compiled, (changes: readonly Change[]) => Compiled>();

  /** @param helpers The names that changes may use. */
  constructor(readonly entry: Entry, helpers: Exports) {
    this.#run = new Run({ ...entry, globals: { ...helpers, ...entry.globals } });
  }

  /** Starts the answer afresh with `changes` made in `module`. This ends the copy before. */
  copy(changes: readonly Change[], module = this.entry.program.main): Trial {
    const run = this.#run;
    this.spent += STEPS_PER_COPY;
    if (!this.#variants.has(module)) this.#variants.set(module, variantsOf(module));
    try {
      run.budget = { steps: USUAL_STEPS, bytes: USUAL_STEPS * BYTES_PER_STEP };
      run.restart(this.entry.program.withVariant(this.#variants.get(module)!(changes)));
      const loading = run.load();
      loading?.catch(() => {});
      if (loading) throw new Error("The file is still loading");
    } catch (error) {
      // The changes have made code that cannot be read, or that cannot start.
      return () => ({ error });
    } finally {
      this.spent += run.meter.steps;
    }
    return (testCase, steps = USUAL_STEPS) => this.#try(testCase, steps);
  }

  /** The most calls of one function that were under way at once, in the last copy. */
  get recursion(): number {
    return this.#run.meter.recursion;
  }

  /** Stops whatever the copies have left running. */
  close(): void {
    this.#run.sandbox.close();
  }

  #try(testCase: Case, steps: number): Failure | undefined {
    const run = this.#run;
    run.budget = { steps, bytes: steps * BYTES_PER_STEP };
    const before = run.steps + run.meter.steps;
    const failure = run.try([testCase]);
    this.lastSteps = Math.min(steps, run.steps + run.meter.steps - before);
    this.spent += STEPS_PER_CASE + this.lastSteps;
    run.meter.allow(run.budget);
    return failure;
  }
}
