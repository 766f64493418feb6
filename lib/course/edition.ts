/**
 * What this copy of the course offers. The exercises that were not handed out stay behind the
 * others, so that numbers do not shift.
 *
 * @module
 */
import { oneOf } from "../errors.ts";

import { COURSE, exerciseFor } from "./course.ts";
import { BLANKS, EDITION_LANGUAGE } from "../edition_data.ts";
import type { Exercise } from "./exercise.ts";
import { learnerFile } from "./source.ts";

export { EDITION_LANGUAGE, HAS_SOLUTIONS } from "../edition_data.ts";

/** The exercises to list. */
export function offeredExercises(): readonly Exercise[] {
  return COURSE.filter(({ name }) => BLANKS === undefined || Object.hasOwn(BLANKS, name));
}

/** The exercise that a user means by `word`. Throws an `InputError` if it is not offered. */
export function offeredExercise(word: string): Exercise {
  const exercise = exerciseFor(word);
  oneOf("exercise", exercise.name, offeredExercises().map(({ name }) => name));
  return exercise;
}

/** The learner's file before any work. A copy has it ready, since its `source` may be sealed. */
export function blankFile(exercise: Exercise, source: string): string {
  return BLANKS?.[exercise.name] ?? learnerFile(exercise, source, EDITION_LANGUAGE);
}
