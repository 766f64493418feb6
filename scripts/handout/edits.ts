/**
 * The few lines in which a handout's commands differ from the project's.
 *
 * @module
 */
import { COURSE } from "../../lib/course/course.ts";
import type { Language } from "../../lib/language.ts";
import { isQuiz } from "./cells.ts";
import { type Files, projectText, specifier } from "./files.ts";

/** Where a handout has `sealed.ts`. */
export const SEALED = "lib/sealed.ts";
const CHOSEN = "scripts/course/chosen.ts";
const EXERCISES = "scripts/exercises.ts";
const WORKSPACE = "scripts/course/workspace.ts";
/** The files that list exercises to a student. */
const LISTS = [EXERCISES, "scripts/jupyter/desk.ts", "tests/exercises/exercises.test.ts"];

const REFUSAL = `  if (words[0] === "solution" || flags.has("reference")) {
    throw new InputError(
      say(
        "this copy of the course has no solutions: ask for a hint",
        "cette copie du cours n’a pas de corrigés : demandez un indice",
      ),
    );
  }
`;

/** Replaces `pattern` in a file. If the project has changed under it, no handout is made. */
function edit(files: Files, path: string, pattern: string | RegExp, replacement: string): void {
  const text = files.get(path) ?? "";
  const edited = text.replace(pattern, replacement);
  if (edited === text) throw new Error(`Cannot find ${pattern} in ${path}`);
  files.set(path, edited);
}

/** Makes the file at `path` import `name` from the one at `origin`. */
function addImport(files: Files, path: string, name: string, origin: string): void {
  edit(files, path, /^import /m, `import { ${name} } from "${specifier(path, origin)}";\n$&`);
}

/** Makes the commands know only the exercises that have a blank in `blanks`. */
export function listOnly(files: Files, blanks: Readonly<Record<string, string>>): void {
  const filling = (): string => `= ${JSON.stringify(blanks, null, 2)};`;
  files.set(CHOSEN, projectText("scripts/handout/chosen.ts").replace("= {};", filling));
  for (const path of LISTS) {
    edit(files, path, /\bCOURSE(?=[.)])/g, "$&.filter(isChosen)");
    addImport(files, path, "isChosen", CHOSEN);
  }
  edit(files, EXERCISES, /\bexerciseFor\([^()]*\)/g, "ifChosen($&)");
  addImport(files, EXERCISES, "ifChosen", CHOSEN);
  edit(files, WORKSPACE, /learnerFile\(exercise, .*\);/g, "BLANKS[exercise.name];");
  addImport(files, WORKSPACE, "BLANKS", CHOSEN);
}

/** A teacher's answer was checked before it was sealed, and cannot be afterwards. */
export function trustOwnAnswers(files: Files): void {
  const checking = /^(export async function checkOwnExercise\([^]*?\{\n)[^]*?^\}$/m;
  edit(files, "scripts/course/own.ts", checking, "$1}");
}

/** Takes `solution` and `--reference` out of `deno task exercises`. */
export function refuseSolutions(files: Files): void {
  edit(files, EXERCISES, /^ +(deno task exercises solution|--reference|solution:) .*\n/gm, "");
  edit(files, EXERCISES, "  const isFilm =", `${REFUSAL}$&`);
}

/** Takes the quizzes out of a notebook's `reference`: to call one would be to read its answer. */
export function hideQuizzes(files: Files): void {
  const path = "lib/course/reference.ts";
  const sources = COURSE.filter(isQuiz).map(({ source }) => specifier(path, `lib/${source}`));
  const lines = files.get(path)!.split("\n");
  const kept = lines.filter((line) => !sources.some((source) => line.includes(`"${source}"`)));
  files.set(path, kept.join("\n"));
}

/** Lets a film follow the calls of a sealed answer. It shows none of its code, as ever. */
export function filmSealedAnswers(files: Files): void {
  const path = "notebooks/kit/session.ts";
  edit(files, path, "`${answer}`", "`${workerOf(answer)}`");
  addImport(files, path, "workerOf", SEALED);
}

/** Puts `language` in the place of the system's. */
export function defaultTo(files: Files, language: Language): void {
  for (const [path, text] of files) {
    files.set(path, text.replaceAll("navigator.language", JSON.stringify(language)));
  }
}
