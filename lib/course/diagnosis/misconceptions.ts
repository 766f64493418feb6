/**
 * Matches a wrong answer to an exercise's known mistakes, by what it does and not by its text: it
 * must do as one of their programs does, call for call, on every small case of the part that fails.
 *
 * @module
 */
import { Maze } from "../../maze/maze.ts";
import { inspect } from "../../runner/inspect.ts";
import { type Budget, Meter } from "../../runner/meter.ts";
import { type Entry, Run } from "../check/run.ts";
import { casesIn, partOf } from "../check/stages.ts";
import { type Answer, type Case, type Exercise, type Misconception, Mistake } from "../exercise.ts";

/** What one case may use: enough for every reference answer, many times over. */
const BUDGET: Budget = { steps: 200_000, bytes: 20_000_000 };
/** How many characters of a value are compared. */
const COMPARED_LENGTH = 2000;
/** What stands for a call that threw or was stopped. */
const NO_RESULT = "no result";

type Callable = (...parameters: unknown[]) => unknown;

/** What some code did in a case. */
interface Conduct {
  /** A line for each call. */
  readonly calls: string;
  readonly hasFailed: boolean;
}

/** Runs some code on a case, and tells whether it failed. */
type Trier = (testCase: Case) => boolean;

function usualBehaviour(result: unknown, parameters: readonly unknown[]): string {
  const text = (value: unknown): string =>
    value instanceof Maze ? `${value}` : inspect(value, COMPARED_LENGTH);
  return result === undefined ? parameters.map(text).join() : text(result);
}

function conductOf(fails: Trier, testCase: Case, exercise: Exercise): Conduct {
  const { behaviour = usualBehaviour } = exercise;
  const calls: string[] = [];
  const recorded = (written: Callable): Callable => (...parameters) => {
    const index = calls.push(NO_RESULT) - 1;
    const result = written(...parameters);
    calls[index] = behaviour(result, parameters);
    return result;
  };
  const run = (answer: Answer, meter: Meter): void => {
    const entries = Object.entries(answer).map(([name, one]) => [name, recorded(one as Callable)]);
    testCase.run(Object.fromEntries(entries), meter);
  };
  const hasFailed = fails({ given: "", run });
  return { calls: calls.join("\n"), hasFailed };
}

/** Tries a program of the exercise's own, which is trusted. */
export function programTrier({ reference }: Exercise, program: Answer): Trier {
  return (testCase) => {
    const meter = new Meter();
    meter.allow(BUDGET);
    try {
      testCase.run({ ...reference, ...program }, meter);
      return false;
    } catch {
      return true;
    }
  };
}

/** The first known mistake that behaves as the code that `fails` tries, which fails `failing`. */
export function matching(
  exercise: Exercise,
  fails: Trier,
  failing: Case,
): Misconception | undefined {
  const cases = [...new Set([failing, ...casesIn(partOf(failing), exercise.smallCases())])];
  const seen: Conduct[] = [];
  const behavesAs = (program: Answer): boolean => {
    const programFails = programTrier(exercise, program);
    const isAlike = cases.every((one, i) => {
      seen[i] ??= conductOf(fails, one, exercise);
      const { calls, hasFailed } = conductOf(programFails, one, exercise);
      return calls === seen[i].calls && hasFailed === seen[i].hasFailed;
    });
    // Two programs that only crash have nothing else in common.
    return isAlike && seen.some(({ calls, hasFailed }) => hasFailed && !calls.includes(NO_RESULT));
  };
  const failsWithin = (program: Answer): boolean => {
    const programFails = programTrier(exercise, program);
    const small = exercise.smallCases();
    const isWithin = programFails(failing) &&
      small.every((one) => programFails(one) || !fails(one));
    return isWithin && small.some(fails);
  };
  return exercise.mistakes?.find(({ programs, isBroad }) =>
    programs.some(isBroad ? failsWithin : behavesAs)
  );
}

/** The known mistake that an answer behaves like, if there is one. */
export function misconceptionOf(entry: Entry, failing: Case): Mistake | undefined {
  if (!entry.exercise?.mistakes) return undefined;
  const run = new Run(entry, BUDGET);
  try {
    const isStillLoading = run.load() !== undefined;
    if (isStillLoading) return undefined;
    const found = matching(entry.exercise, (one) => run.try([one]) !== undefined, failing);
    return found && new Mistake(found.diagnosis, found.explanation);
  } catch {
    // Its top level needs more than the budget.
    return undefined;
  } finally {
    run.sandbox.close();
  }
}
