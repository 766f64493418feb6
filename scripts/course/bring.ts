/**
 * `deno task exercises --bring`: from a notebook into the exercise's file.
 *
 * @module
 */
import { exerciseOf } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { savedCell } from "../../lib/course/notebook/saved.ts";
import { answerPath } from "../../lib/course/workspace/answer_files.ts";
import { areAlike } from "../../lib/course/workspace/latest.ts";
import { fileWith } from "../../lib/course/workspace/merge.ts";
import { namesAskedBy, type Version, versionIn } from "../../lib/course/workspace/versions.ts";
import type { Answer } from "../../lib/course/workspace/workspace.ts";
import { InputError, refuse } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { print } from "../support/terminal.ts";
import { blankFile, offeredExercise, offeredExercises } from "../../lib/course/edition.ts";
import { WORKSPACE } from "./host.ts";
import { referenceSource, replaceFile } from "./workspace.ts";

/** The latest version of `name` in a notebook that differs from the file's. */
function versionToBring({ versions, others, file }: Answer, name: string): Version | undefined {
  const present = file && versionIn(file, name);
  return [...versions, ...others].find((version) => {
    if (version.name !== name || version.isBlank || version.place === file) return false;
    return present === undefined || !areAlike(version, present);
  });
}

function refuseUnreadable(file: string): never {
  refuse(
    `${file} has a syntax error in this exercise: mend it first`,
    `${file} a une erreur de syntaxe dans cet exercice : corrigez-la d’abord`,
  );
}

function exerciseAsking(name: string): Exercise | undefined {
  return exerciseOf(name) ?? offeredExercises().find((one) => namesAskedBy(one).includes(name));
}

/** Copies a function, or all those of an exercise, into its file. The old file is kept. */
export function bring(word: string): void {
  const exercise = offeredExercise(exerciseAsking(word)?.name ?? word);
  const asked = namesAskedBy(exercise);
  const names = asked.includes(word) ? [word] : asked;
  const answer = WORKSPACE.answerTo(exercise);
  if (answer.unreadable.length > 0) throw new InputError(answer.unreadable[0]);
  const brought = names.flatMap((name) => versionToBring(answer, name) ?? []);
  const path = answerPath(exercise);
  if (brought.length === 0) {
    print(say(
      `No notebook has a version that differs from ${path}.`,
      `Aucun carnet n’a de version différente de ${path}.`,
    ));
    return;
  }
  const broken = brought.find(({ statement }) => statement === undefined);
  if (broken) refuseUnreadable(broken.place.file);
  const file = answer.file?.cells[0] ?? savedCell(blankFile(exercise, referenceSource(exercise)));
  if (file.parsed === undefined) refuseUnreadable(path);
  const backup = replaceFile(exercise, fileWith(file, brought, asked));
  for (const { name, place } of brought) {
    print(say(
      `${name} is copied from ${place.file} to ${path}`,
      `${name} est copié de ${place.file} dans ${path}`,
    ));
  }
  if (backup) {
    print(`${say("The old file is kept in", "L’ancien fichier est gardé dans")} ${backup}`);
  }
}
