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
import { learnerFile, solvedFile } from "../../lib/course/source.ts";
import { say } from "../../lib/language.ts";
import { Source } from "../../lib/typescript/source.ts";
import { backUp, statOf, writeAtomically } from "../support/files.ts";
import { HOST, readSource } from "./host.ts";
import { notebookAnswers, ROOT } from "./notebooks.ts";
import { type Report, withOrigin } from "./report.ts";

/** The folder of the learner's files. */
export const FOLDER: string = `${ROOT}/tests/exercises`;

/** What an answer is checked with. */
export const ANSWER_HOST: Host = withoutOwnFiles(HOST);

/** An exercise's file, from the project's folder. */
export function pathOf(exercise: Exercise): string {
  return `tests/exercises/${fileName(exercise)}`;
}

/** The source that holds an exercise's reference answer. */
export function referenceSource({ source }: Pick<Exercise, "source">): string {
  return Deno.readTextFileSync(`${ROOT}/lib/${source}`);
}

/** The address of an exercise's file. */
export function addressOf(exercise: Exercise): string {
  return import.meta.resolve(`../../${pathOf(exercise)}`);
}

/** Checks the reference answer, as if it had been written over the blank. */
export function checkReference(
  exercise: Exercise,
  { text = referenceSource(exercise), seed }: { text?: string; seed?: string } = {},
): Promise<Outcome> {
  const source = new Source(solvedFile(exercise, text), addressOf(exercise));
  return check(exercise, { source, seed }, ANSWER_HOST);
}

/** Checks the answer in a file, wherever it is. */
export function checkFile(exercise: Exercise, path: string): Promise<Outcome> {
  const source = new Source(readSource(path), pathToFileURL(path).href);
  return check(exercise, { source }, ANSWER_HOST);
}

/** The learner's file for an exercise, unless it is missing. */
export function ownSource(exercise: Exercise): Source | undefined {
  const url = addressOf(exercise);
  const text = HOST.read(url);
  return text === undefined ? undefined : new Source(text, url);
}

/** Checks the learner's answer: their file's; or, if that is blank, their latest notebook's. */
export async function checkOwn(exercise: Exercise): Promise<Report> {
  const source = ownSource(exercise);
  const command = `deno task exercises reset ${exercise.name}`;
  const own = source
    ? await check(exercise, { source }, ANSWER_HOST)
    : toDo(say(`The file is missing: ${command}`, `Le fichier manque : ${command}`));
  for (const { file, source } of own.status === "todo" ? notebookAnswers(exercise) : []) {
    const outcome = await check(exercise, { source }, ANSWER_HOST);
    if (outcome.status !== "todo") return { exercise, file, ...withOrigin(outcome, file) };
  }
  return { exercise, file: pathOf(exercise), ...own };
}

/** Puts the blank back. Returns the backup's path, if there was any work to keep. */
export function reset(exercise: Exercise): string | undefined {
  const path = `${ROOT}/${pathOf(exercise)}`;
  const blank = learnerFile(exercise, referenceSource(exercise));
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
    const blank = learnerFile(exercise, referenceSource(exercise));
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

/** The number of the next hint to show for `exercise`, from 1. It is remembered between runs. */
export function nextHint({ name, hints }: Exercise): number {
  const path = `${FOLDER}/.hints`;
  const seen = statOf(path)
    ? Deno.readTextFileSync(path).split("\n").filter((line) => line !== "")
    : [];
  const count = seen.filter((line) => line === name).length;
  if (count < hints.length) writeAtomically(path, `${[...seen, name].join("\n")}\n`);
  return Math.min(count + 1, hints.length);
}
