// Checks texts as if they were a learner's files.
import { check } from "../../lib/course/check/check.ts";
import { COURSE, fileName } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { blankOf, learnerFile, solutionOf } from "../../lib/course/source.ts";
import { Source } from "../../lib/typescript/source.ts";
import { HOST } from "../../scripts/course/host.ts";
import { referenceSource } from "../../scripts/course/workspace.ts";

/** The exercises that are not a choice between letters. */
export const CODED = COURSE.filter(({ source }) => source !== "course/walls/shared/choices.ts");

export const blank = (exercise: Exercise) => learnerFile(exercise, referenceSource(exercise));
export const solution = (exercise: Exercise) => solutionOf(exercise, referenceSource(exercise));

/** The learner's file with `code` pasted over the blank. */
export function filled(exercise: Exercise, code: string) {
  const hole = blankOf(exercise, referenceSource(exercise));
  return blank(exercise).replace(hole, () => code);
}

/** Checks `text`, beside the `others`, which are given by their files' names. */
export function checkText(exercise: Exercise, text: string, others: Record<string, string> = {}) {
  const folder = "file:///course/tests/exercises/";
  const read = (url: string) => others[url.replace(folder, "")];
  const source = new Source(text, folder + fileName(exercise));
  return check(exercise, { source }, { ...HOST, read });
}
