/**
 * Where a handout's code differs from the project's. Most of that is one file, `edition.ts`, which
 * is replaced whole; the rest is a few lines, which are found by their text.
 *
 * @module
 */
import { COURSE } from "../../lib/course/course.ts";
import type { Language } from "../../lib/language.ts";
import { isQuiz } from "./kept_cells.ts";
import { type Files, specifier } from "./files.ts";

/** Where a handout has `sealed.ts`. */
export const SEALED = "lib/sealed.ts";

/** The lines of `--help` that begin with `deno task exercises solution` or `--reference`. */
const HELP_ON_SOLUTIONS = /^ +(deno task exercises solution|--reference) .*\n/gm;

/** Replaces `pattern` in a file. If the project has changed under it, no handout is made. */
function edit(files: Files, path: string, pattern: string | RegExp, replacement: string): void {
  const text = files.get(path) ?? "";
  const edited = text.replace(pattern, () => replacement);
  if (edited === text) throw new Error(`Cannot find ${pattern} in ${path}`);
  files.set(path, edited);
}

/** Makes the file at `path` import `name` from the one at `origin`. */
function addImport(files: Files, path: string, name: string, origin: string): void {
  const statement = `import { ${name} } from "${specifier(path, origin)}";`;
  edit(files, path, /^(?=import )/m, `${statement}\n`);
}

/** Help. */
export function hideHelp(files: Files): void {
  edit(files, "scripts/exercises.ts", HELP_ON_SOLUTIONS, "");
}

/** Takes the quizzes out of a notebook's `reference`: to call one would be to read its answer. */
export function hideQuizzes(files: Files): void {
  const path = "lib/course/reference.ts";
  const sources = COURSE.filter(isQuiz).map(({ source }) => specifier(path, `lib/${source}`));
  const lines = files.get(path)!.split("\n");
  const exportsQuiz = (line: string): boolean =>
    sources.some((source) => line.includes(`"${source}"`));
  files.set(path, lines.filter((line) => !exportsQuiz(line)).join("\n"));
}

/** Lets a film follow the calls of a sealed answer. It shows none of its code, as ever. */
export function filmSealedAnswers(files: Files): void {
  const path = "notebooks/kit/session.ts";
  edit(files, path, "String(answer)", "String(sealedBodyOf(answer))");
  addImport(files, path, "sealedBodyOf", SEALED);
}

/** Puts `language` in the place of the system's. */
export function defaultTo(files: Files, language: Language): void {
  for (const [path, text] of files) {
    files.set(path, text.replaceAll("navigator.language", JSON.stringify(language)));
  }
}
