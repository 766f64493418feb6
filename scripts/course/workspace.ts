/**
 * The learner's files, in `tests/exercises/`.
 *
 * @module
 */
import { check, type Outcome } from "../../lib/course/check.ts";
import { fileName } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { checkFile } from "../../lib/course/load.ts";
import { learnerFile } from "../../lib/course/source.ts";
import { say } from "../../lib/language.ts";
import { statOf, writeAtomically } from "../support/files.ts";
import { guard } from "./guard.ts";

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

/** Checks the learner's answer, or the reference one. */
export function checkExercise(
  exercise: Exercise,
  { reference = false } = {},
): Promise<Outcome> | Outcome {
  if (reference) return check(exercise, exercise.reference, { guard });
  const path = `${ROOT}/${pathOf(exercise)}`;
  if (!statOf(path)) {
    const command = `deno task exercises reset ${exercise.name}`;
    return {
      status: "todo",
      message: say(`The file is missing: ${command}`, `Le fichier manque : ${command}`),
    };
  }
  const url = import.meta.resolve(`../../${pathOf(exercise)}`);
  return checkFile(exercise, { text: Deno.readTextFileSync(path), url }, guard);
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
