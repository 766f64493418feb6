/**
 * The learner's files, in `tests/exercises/`.
 *
 * @module
 */
import { pathToFileURL } from "node:url";
import { check } from "../../lib/course/check/check.ts";
import type { Host } from "../../lib/course/check/host.ts";
import { type Outcome, toDo } from "../../lib/course/check/outcome.ts";
import { COURSE, fileName } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { withoutOwnFiles } from "../../lib/course/own/register.ts";
import { solvedFile } from "../../lib/course/source.ts";
import { answerPath, answerUrl, readAnswer } from "../../lib/course/workspace/answer_files.ts";
import { withOrigin } from "../../lib/course/workspace/wording.ts";
import { say } from "../../lib/language.ts";
import { Source } from "../../lib/typescript/source.ts";
import { backUp, statOf, writeAtomically } from "../support/files.ts";
import { blankFile } from "./edition.ts";
import { HOST } from "./host.ts";
import { notebookAnswers } from "./notebooks.ts";
import { readSource, ROOT } from "./project.ts";
import type { Report } from "./report.ts";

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

async function checkAnswerFile(exercise: Exercise): Promise<Report> {
  const where = { exercise, file: answerPath(exercise) };
  const source = readAnswer(exercise, HOST);
  if (source) return { ...where, ...await check(exercise, { source }, ANSWER_HOST) };
  const command = `deno task exercises reset ${exercise.name}`;
  const advice = say(`The file is missing: ${command}`, `Le fichier manque : ${command}`);
  return { ...where, ...toDo(advice) };
}

/** Checks the latest answer in a notebook that is not blank, if there is one. */
async function checkNotebooks(exercise: Exercise): Promise<Report | undefined> {
  for (const { file, source } of notebookAnswers(exercise)) {
    const outcome = await check(exercise, { source }, ANSWER_HOST);
    if (outcome.status !== "todo") return { exercise, file, ...withOrigin(outcome, file) };
  }
  return undefined;
}

/** Checks the learner's answer: their file's; or, if that is blank, their latest notebook's. */
export async function checkLearner(exercise: Exercise): Promise<Report> {
  const ofFile = await checkAnswerFile(exercise);
  if (ofFile.status !== "todo") return ofFile;
  return await checkNotebooks(exercise) ?? ofFile;
}

/** Puts the blank back. Returns the backup's path, if there was any work to keep. */
export function reset(exercise: Exercise): string | undefined {
  const path = `${ROOT}/${answerPath(exercise)}`;
  const blank = blankFile(exercise, referenceSource(exercise));
  const hasWork = statOf(path) && Deno.readTextFileSync(path) !== blank;
  const backup = hasWork ? backUp(path).replace(`${ROOT}/`, "") : undefined;
  writeAtomically(path, blank);
  return backup;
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
