/**
 * The learner's files, in `tests/exercises/`.
 *
 * @module
 */
import { pathToFileURL } from "node:url";
import { check } from "../../lib/course/check/check.ts";
import type { Host } from "../../lib/course/check/host.ts";
import type { Outcome } from "../../lib/course/check/outcome.ts";
import { COURSE, fileName } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { withoutOwnFiles } from "../../lib/course/own/register.ts";
import { solvedFile } from "../../lib/course/source.ts";
import { answerPath, answerUrl } from "../../lib/course/workspace/answer_files.ts";
import { LearnerChecks, type Report } from "../../lib/course/workspace/learner_checks.ts";
import { Source } from "../../lib/typescript/source.ts";
import { backUp, statOf, writeAtomically } from "../support/files.ts";
import { blankFile } from "../../lib/course/edition.ts";
import { HOST, WORKSPACE } from "./host.ts";
import { readSource, ROOT } from "./project.ts";

/** The folder of the learner's files. */
export const FOLDER: string = `${ROOT}/tests/exercises`;

/** What an answer is checked with. */
export const ANSWER_HOST: Host = withoutOwnFiles(HOST);

/** The source that holds an exercise's reference answer. */
export function referenceSource({ source }: Pick<Exercise, "source">): string {
  return Deno.readTextFileSync(`${ROOT}/lib/${source}`);
}

/** Checks the reference answer, as if it had been written over the blank. */
export function checkReference(
  exercise: Exercise,
  { text = referenceSource(exercise), seed }: { text?: string; seed?: string } = {},
): Promise<Outcome> {
  const source = new Source(solvedFile(exercise, text), answerUrl(exercise));
  return check(exercise, { source, seed }, ANSWER_HOST);
}

/** Checks the answer in a file, wherever it is. */
export function checkFile(exercise: Exercise, path: string): Promise<Outcome> {
  const source = new Source(readSource(path), pathToFileURL(path).href);
  return check(exercise, { source }, ANSWER_HOST);
}

const LEARNER_CHECKS = new LearnerChecks(WORKSPACE, ANSWER_HOST);

/** Checks the learner's answer: of each function, the version that they changed last. */
export function checkLearner(exercise: Exercise): Promise<Report> {
  return LEARNER_CHECKS.reportOn(exercise);
}

/** Writes an exercise's file. Returns the backup's path, if there was any work to keep. */
export function replaceFile(exercise: Exercise, text: string): string | undefined {
  const path = `${ROOT}/${answerPath(exercise)}`;
  const blank = blankFile(exercise, referenceSource(exercise));
  const hasWork = statOf(path) && readSource(path) !== blank;
  const backup = hasWork ? backUp(path).replace(`${ROOT}/`, "") : undefined;
  writeAtomically(path, text);
  return backup;
}

/** Puts the blank back. Returns the backup's path, if there was any work to keep. */
export function reset(exercise: Exercise): string | undefined {
  return replaceFile(exercise, blankFile(exercise, referenceSource(exercise)));
}

/**
 * Writes the blanks of a teacher's own exercises. A file that exists is replaced only if it is still
 * the blank last written there, of which a hidden copy is kept.
 */
export function writeOwnBlanks(): void {
  for (const exercise of COURSE.filter(({ isOwn }) => isOwn)) {
    const path = `${FOLDER}/${fileName(exercise)}`;
    const copy = `${FOLDER}/.${exercise.name}.blank`;
    const blank = blankFile(exercise, referenceSource(exercise));
    const present = textAt(path);
    const last = textAt(copy);
    const hasWork = present !== undefined && present !== last && present !== blank;
    if (hasWork) continue;
    if (present !== blank) writeAtomically(path, blank);
    if (last !== blank) writeAtomically(copy, blank);
  }
}

function textAt(path: string): string | undefined {
  return statOf(path) && readSource(path);
}
