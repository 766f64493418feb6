/**
 * Where the learner's answers are: one file for each exercise, in `tests/exercises/`.
 *
 * @module
 */
import { Source } from "../../typescript/source.ts";
import type { Host } from "../check/host.ts";
import { fileName } from "../course.ts";
import type { Exercise } from "../exercise.ts";

/** The last part of an address, without `.ts`. */
export function moduleName(url: string): string {
  return url.replace(/^.*\/|\.ts$/g, "");
}

/** The name of an exercise's file without its ending, such as `08-concat`. */
export function fileStem(exercise: Exercise): string {
  return fileName(exercise).replace(/\.ts$/, "");
}

/** An exercise's file, from the project's folder. */
export function answerPath(exercise: Exercise): string {
  return `tests/exercises/${fileName(exercise)}`;
}

/** The address of an exercise's file. */
export function answerUrl(exercise: Exercise): string {
  return import.meta.resolve(`../../../${answerPath(exercise)}`);
}

/** The learner's file for an exercise, unless it is missing. */
export function readAnswer(exercise: Exercise, host: Host): Source | undefined {
  const url = answerUrl(exercise);
  const text = host.read(url);
  return text === undefined ? undefined : new Source(text, url);
}
