/**
 * Whether code that had to be stopped is at fault. Right code is stopped too, on a puzzle that is
 * too large for it, and its check tells which it is.
 *
 * @module
 */
import { explained } from "../../lib/course/check/check.ts";
import { TimeUp } from "../../lib/course/check/host.ts";
import type { Outcome } from "../../lib/course/check/outcome.ts";
import { resolver } from "../../lib/course/check/resolve.ts";
import { type Entry, Run } from "../../lib/course/check/run.ts";
import { exerciseOf } from "../../lib/course/course.ts";
import { answerUrl } from "../../lib/course/workspace/answer_files.ts";
import { moduleOf } from "../../lib/course/workspace/merge.ts";
import { isEndless } from "../../lib/runner/fault.ts";
import { Program } from "../../lib/runner/program.ts";
import { HOST } from "./host.ts";
import { answerWith } from "./running.ts";
import type { Author, Callable, Session } from "./session.ts";

/** Whether code was stopped for its length alone, which right code may be too. */
export function wasCutShort(error: unknown): boolean {
  return isEndless(error) || error instanceof TimeUp;
}

/** The code of a function, as an answer to the exercise that asks for `name`. */
function entryOf(name: string, written: Callable, author: Author | undefined): Entry {
  const exercise = exerciseOf(name)!;
  const { answer, gathering } = answerWith(exercise, written, name);
  const source = author === "file" ? moduleOf(answer, answerUrl(exercise)) : gathering.source;
  const program = new Program(source).load(resolver(HOST));
  return { exercise, globals: gathering.globals, program };
}

/** Why the code that ran for `written` fails the check of the function `name`, if it does. */
export function failureOf(name: string, written: Callable, author?: Author): Outcome | undefined {
  if (author === "reference") return undefined;
  const run = new Run(entryOf(name, written, author));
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
  const isRight = ([name, author]: [string, Author]): boolean => {
    if (author === "reference") return true;
    if (exerciseOf(name) === undefined) return false;
    return failureOf(name, functions.get(name)!, author) === undefined;
  };
  return authors.size > 0 && [...authors].every(isRight);
}
