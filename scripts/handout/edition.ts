/**
 * What a students' copy of the course offers. It has this file as `scripts/course/edition.ts`, with
 * its blanks filled in. The rest of the course stays behind them, so that numbers do not shift.
 *
 * @module
 */
import { COURSE, exerciseFor } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { oneOf } from "../../lib/errors.ts";

/** The learner's file of each exercise that was handed out, before any work, by name. */
const BLANKS: Readonly<Record<string, string>> = {};

/** Whether the reference answers can be read. */
export const HAS_SOLUTIONS: boolean = false;

/** The exercises to list. */
export function offeredExercises(): readonly Exercise[] {
  return COURSE.filter(({ name }) => Object.hasOwn(BLANKS, name));
}

/** The exercise that a user means by `word`. Throws an `InputError` if it was not handed out. */
export function offeredExercise(word: string): Exercise {
  const exercise = exerciseFor(word);
  oneOf("exercise", exercise.name, Object.keys(BLANKS));
  return exercise;
}

/** The learner's file before any work. The source is sealed, and could not give it. */
export function blankFile({ name }: Exercise, _source: string): string {
  return BLANKS[name];
}
