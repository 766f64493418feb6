/**
 * Whether code that had to be stopped is at fault. Right code is stopped too, on a puzzle that is
 * too large for it, and its check tells which it is.
 *
 * @module
 */
import { explained } from "../../lib/course/check/check.ts";
import { TimeUp } from "../../lib/course/check/host.ts";
import type { Outcome } from "../../lib/course/check/outcome.ts";
import { localResolver } from "../../lib/course/check/resolve.ts";
import { type Entry, Run } from "../../lib/course/check/run.ts";
import { exerciseOf } from "../../lib/course/course.ts";
import { isEndless } from "../../lib/runner/fault.ts";
import { Program } from "../../lib/runner/program.ts";
import { HOST } from "./host.ts";
import { Gathering, lookUp } from "./gather.ts";
import { fileWith } from "./mine.ts";
import type { Callable, Session } from "./session.ts";

/** Whether code was stopped for its length alone, which right code may be too. */
export function wasCutShort(error: unknown): boolean {
  return isEndless(error) || error instanceof TimeUp;
}

/** The code of a function, as an answer to the exercise that asks for `name`. */
function entryOf(name: string, own: Callable, isInFile: boolean): Entry {
  const exercise = exerciseOf(name)!;
  if (isInFile) {
    return { exercise, program: new Program(fileWith(name)!).loadNow(localResolver(HOST)) };
  }
  const siblings = Object.keys(exercise.reference).map((other) => [other, lookUp(other)]);
  const { source, globals } = new Gathering({ ...Object.fromEntries(siblings), [name]: own }, true);
  return { exercise, globals, program: new Program(source) };
}

/** Why `own` fails the check of the function `name`, if it does. */
export function failureOf(name: string, own: Callable, isInFile = false): Outcome | undefined {
  const run = new Run(entryOf(name, own, isInFile));
  try {
    const failure = HOST.guard(() => {
      run.load();
      return run.try(run.entry.exercise!.cases());
    });
    return failure && explained(run, failure, HOST);
  } catch (error) {
    return explained(run, run.failure(error), HOST);
  } finally {
    run.sandbox.close();
  }
}

/** Whether all that ran in a session are answers to exercises, and pass their checks. */
export function isBlameless({ authors, functions }: Session): boolean {
  const isRight = ([name, author]: [string, string]): boolean =>
    author === "reference" ||
    (exerciseOf(name) !== undefined && !failureOf(name, functions.get(name)!, author === "file"));
  return authors.size > 0 && [...authors].every(isRight);
}
