/**
 * The learner's files, in `tests/exercises/`.
 *
 * @module
 */
import { pathToFileURL } from "node:url";
import { check } from "../../lib/course/check/check.ts";
import { type Outcome, toDo } from "../../lib/course/check/outcome.ts";
import { fileName } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { learnerFile, solvedFile } from "../../lib/course/source.ts";
import { say } from "../../lib/language.ts";
import { Source } from "../../lib/typescript/source.ts";
import { statOf, writeAtomically } from "../support/files.ts";
import { HOST, readSource } from "./host.ts";

const ROOT = `${import.meta.dirname}/../..`;

/** The folder of the learner's files. */
export const FOLDER: string = `${ROOT}/tests/exercises`;

/** An exercise's file, from the project's folder. */
export function pathOf(exercise: Exercise): string {
  return `tests/exercises/${fileName(exercise)}`;
}

/** The source that holds an exercise's reference answer. */
export function referenceSource({ source }: Exercise): string {
  return Deno.readTextFileSync(`${ROOT}/lib/${source}`);
}

function addressOf(exercise: Exercise): string {
  return import.meta.resolve(`../../${pathOf(exercise)}`);
}

/** Checks the reference answer, as if it had been written over the blank. */
export function checkReference(exercise: Exercise): Promise<Outcome> {
  const text = solvedFile(exercise, referenceSource(exercise));
  return check(exercise, { source: new Source(text, addressOf(exercise)) }, HOST);
}

/** Checks the answer in a file, wherever it is. */
export function checkFile(exercise: Exercise, path: string): Promise<Outcome> {
  const source = new Source(readSource(path), pathToFileURL(path).href);
  return check(exercise, { source }, HOST);
}

/** Checks the learner's answer. */
export async function checkOwn(exercise: Exercise): Promise<Outcome> {
  const path = `${ROOT}/${pathOf(exercise)}`;
  if (statOf(path)?.isFile) return await checkFile(exercise, path);
  const command = `deno task exercises reset ${exercise.name}`;
  return toDo(say(`The file is missing: ${command}`, `Le fichier manque : ${command}`));
}

/** Puts the blank back. Returns the backup's path, if there was any work to keep. */
export function reset(exercise: Exercise): string | undefined {
  const path = pathOf(exercise), blank = learnerFile(exercise, referenceSource(exercise));
  let backup: string | undefined;
  if (statOf(`${ROOT}/${path}`) && Deno.readTextFileSync(`${ROOT}/${path}`) !== blank) {
    let number = 1;
    while (statOf(`${ROOT}/${path}.${number}.bak`)) number++;
    backup = `${path}.${number}.bak`;
    Deno.writeFileSync(`${ROOT}/${backup}`, Deno.readFileSync(`${ROOT}/${path}`), {
      createNew: true,
    });
  }
  writeAtomically(`${ROOT}/${path}`, blank);
  return backup;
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
