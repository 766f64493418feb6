/**
 * What this copy of the course offers: here, all of it. A students' copy has
 * `scripts/handout/edition.ts` in place of this file, so the two must have the same exports.
 *
 * @module
 */
import { COURSE, exerciseFor } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { learnerFile } from "../../lib/course/source.ts";

/** Whether the reference answers can be read. */
export const HAS_SOLUTIONS: boolean = true;

/** The exercises to list. */
export function offeredExercises(): readonly Exercise[] {
  return COURSE;
}

/** The exercise that a user means by `word`. Throws an `InputError` if there is none. */
export function offeredExercise(word: string): Exercise {
  return exerciseFor(word);
}

/** The learner's file before any work, given the source that holds the reference answer. */
export function blankFile(exercise: Exercise, source: string): string {
  return learnerFile(exercise, source);
}
