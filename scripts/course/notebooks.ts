/**
 * The learner's notebooks, in `notebooks/work-en/` and `work-fr/`. Nothing here writes in them.
 *
 * @module
 */
import { pathToFileURL } from "node:url";
import type { Exercise } from "../../lib/course/exercise.ts";
import { answerIn, codeCellsOf, type SavedCell } from "../../lib/course/notebook/saved.ts";
import { LANGUAGES } from "../../lib/language.ts";
import type { Source } from "../../lib/typescript/source.ts";
import { statOf } from "../support/files.ts";

/** The project's folder. */
export const ROOT = `${import.meta.dirname}/../..`;

/** A notebook of the learner's. */
export interface OwnNotebook {
  /** From the project's folder. */
  readonly file: string;
  readonly saved: number;
  readonly cells: readonly SavedCell[];
}

const known = new Map<string, OwnNotebook>();

function notebookAt(file: string): OwnNotebook {
  const saved = Number(statOf(`${ROOT}/${file}`)?.mtime);
  if (known.get(file)?.saved !== saved) {
    known.set(file, { file, saved, cells: codeCellsOf(Deno.readTextFileSync(`${ROOT}/${file}`)) });
  }
  return known.get(file)!;
}

/** The folders of the learner's notebooks that exist, from the project's folder. */
export function workFolders(): string[] {
  const folders = LANGUAGES.map((language) => `notebooks/work-${language}`);
  return folders.filter((folder) => statOf(`${ROOT}/${folder}`)?.isDirectory);
}

/** The learner's notebooks, the latest saved first. */
export function ownNotebooks(): OwnNotebook[] {
  const files = workFolders().flatMap((folder) =>
    [...Deno.readDirSync(`${ROOT}/${folder}`)]
      .filter(({ name, isFile }) => isFile && /^[^.].*\.ipynb$/.test(name))
      .map(({ name }) => `${folder}/${name}`)
  );
  return files.sort().map(notebookAt).sort((a, b) => b.saved - a.saved);
}

/** The answers to an exercise that the learner's notebooks hold, the latest saved first. */
export function notebookAnswers(exercise: Exercise): { file: string; source: Source }[] {
  return ownNotebooks().flatMap(({ file, cells }) => {
    const source = answerIn(cells, exercise, pathToFileURL(`${ROOT}/${file}`).href);
    return source ? [{ file, source }] : [];
  });
}
