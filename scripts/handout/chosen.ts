/**
 * Which exercises were handed out. A handout has this file as `scripts/course/chosen.ts`, with its
 * blanks filled in. The rest of the course stays behind them, so that numbers do not shift.
 *
 * @module
 */
import type { Exercise } from "../../lib/course/exercise.ts";
import { oneOf } from "../../lib/errors.ts";

/** The learner's file of each, before any work, by name. A sealed answer could not give it. */
export const BLANKS: Readonly<Record<string, string>> = {};

/** Whether an exercise was handed out. */
export function isChosen({ name }: Exercise): boolean {
  return Object.hasOwn(BLANKS, name);
}

/** The same exercise. Throws an `InputError` if it was not handed out. */
export function ifChosen(exercise: Exercise): Exercise {
  oneOf("exercise", exercise.name, Object.keys(BLANKS));
  return exercise;
}
