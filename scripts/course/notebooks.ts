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
import { ROOT } from "./project.ts";

/** The name of a notebook that is not hidden. */
const NOTEBOOK_NAME = /^[^.].*\.ipynb$/;

/** A notebook of the learner's. */
export interface LearnerNotebook {
  /** From the project's folder. */
  readonly file: string;
  /** When it was last saved, in milliseconds. */
  readonly savedAt: number;
  readonly cells: readonly SavedCell[];
}

/** Each exercise looks in every notebook, which is only read again once it has been saved again. */
const cache = new Map<string, LearnerNotebook>();

function notebookAt(file: string): LearnerNotebook {
  const path = `${ROOT}/${file}`;
  const savedAt = Number(statOf(path)?.mtime);
  const cached = cache.get(file);
  if (cached?.savedAt === savedAt) return cached;
  const notebook = { file, savedAt, cells: codeCellsOf(Deno.readTextFileSync(path)) };
  cache.set(file, notebook);
  return notebook;
}

function notebookFilesIn(folder: string): string[] {
  const entries = [...Deno.readDirSync(`${ROOT}/${folder}`)];
  const notebooks = entries.filter(({ name, isFile }) => isFile && NOTEBOOK_NAME.test(name));
  return notebooks.map(({ name }) => `${folder}/${name}`);
}

/** The folders of the learner's notebooks that exist, from the project's folder. */
export function workFolders(): string[] {
  const folders = LANGUAGES.map((language) => `notebooks/work-${language}`);
  return folders.filter((folder) => statOf(`${ROOT}/${folder}`)?.isDirectory);
}

/** The learner's notebooks, the latest saved first. */
export function learnerNotebooks(): LearnerNotebook[] {
  const files = workFolders().flatMap(notebookFilesIn).sort();
  return files.map(notebookAt).sort((a, b) => b.savedAt - a.savedAt);
}

/** The answers to an exercise that the learner's notebooks hold, the latest saved first. */
export function notebookAnswers(exercise: Exercise): { file: string; source: Source }[] {
  return learnerNotebooks().flatMap(({ file, cells }) => {
    const source = answerIn(cells, exercise, pathToFileURL(`${ROOT}/${file}`).href);
    return source ? [{ file, source }] : [];
  });
}
