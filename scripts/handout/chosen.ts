/**
 * The course as a handout's commands see it: its exercises alone, under their usual numbers. A
 * handout has this file as `scripts/course/chosen.ts`, with its list filled in.
 *
 * @module
 */
import * as whole from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { oneOf } from "../../lib/errors.ts";

export * from "../../lib/course/course.ts";

const NAMES: readonly string[] = [];

/** The exercises that were handed out. */
export const COURSE: readonly Exercise[] = whole.COURSE.filter(({ name }) => NAMES.includes(name));

/** One of them, by its name, its number or its file. */
export function exerciseFor(word: string): Exercise {
  const exercise = whole.exerciseFor(word);
  oneOf("exercise", exercise.name, NAMES);
  return exercise;
}
