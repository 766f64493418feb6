/**
 * The texts that come from a reference answer's source: the solution, and the blank to fill in.
 *
 * @module
 */
import { type Language, LANGUAGES, type Text } from "../language.ts";
import { mentions } from "./declarations.ts";
import { excerptsOf } from "./excerpts.ts";
import { editorStatement, type Exercise } from "./exercise.ts";
import { wrap } from "./wrap.ts";

/** The reference answer, as it could be pasted over the blank. */
export function solutionOf(exercise: Exercise, source: string): string {
  return excerptsOf(exercise, source).solution;
}

/** The reference answer's signatures, with `todo` for every body. */
export function blankOf(exercise: Exercise, source: string, language?: Language): string {
  return excerptsOf(exercise, source, language).blank;
}

/** The marks that a maze exercise is given. */
export const MAZE_NAMES: readonly string[] = ["DEAD_END", "EMPTY", "MARKED", "PATH", "WALL"];

/** The formatter's width, and that of a comment's text, which leaves room for its `// `. */
const LINE_WIDTH = 100;
const COMMENT_WIDTH = 96;

const LINT_NOTE = "// deno-lint-ignore-file no-unused-vars verbatim-module-syntax";

const STANDARD_NOTE: Text = [
  "// The functions of @std/assert and @std/testing/mock, with no download.",
  "// Les fonctions de @std/assert et de @std/testing/mock, sans téléchargement.",
];

function textIn(language: Language, text: Text): string {
  return text[LANGUAGES.indexOf(language)];
}

/** The formatter sorts by name, whatever its case, and puts `type Todo` before `todo`. */
function sortingKey(entry: string): string {
  const name = entry.split(" ").at(-1)!.toLowerCase();
  return entry.startsWith("type ") ? `${name}0` : `${name}1`;
}

/** The statement that imports these entries of the kit, as the formatter would write it. */
function kitImport(entries: readonly string[]): string {
  const sorted = entries.toSorted((a, b) => sortingKey(a) < sortingKey(b) ? -1 : 1);
  const origin = 'from "../../lib/course/kit.ts";';
  const oneLine = `import { ${sorted.join(", ")} } ${origin}`;
  if (oneLine.length <= LINE_WIDTH) return oneLine;
  const lines = sorted.map((entry) => `  ${entry},`);
  return ["import {", ...lines, `} ${origin}`].join("\n");
}

function comment(text: string): string {
  return wrap(text, COMMENT_WIDTH).map((line) => `// ${line}`.trimEnd()).join("\n");
}

/** The question in comments: in `language`, or else in each one that it was written in. */
function questionComments(exercise: Exercise, language?: Language): string[] {
  const { name, title } = exercise;
  const statement = editorStatement(exercise);
  const questions = (language ? [language] : LANGUAGES).map((one) =>
    `${textIn(one, title).toUpperCase()}\n\n${textIn(one, statement)}`
  );
  const [first, ...others] = new Set(questions);
  const help = textIn(language ?? "en", [
    `Check: deno task exercises ${name}\nStuck: deno task exercises hint ${name}`,
    `Pour vérifier : deno task exercises ${name}\nPour un indice : deno task exercises hint ${name}`,
  ]);
  return [`${first}\n\n${help}`, ...others].map(comment);
}

/** A learner's file before any work: the question, by default in both languages, then the blank. */
export function learnerFile(exercise: Exercise, source: string, language?: Language): string {
  const { blank, solution, fromKit, imports } = excerptsOf(exercise, source, language);
  const code = [solution, ...imports, ...fromKit].join("\n");
  const offered = mentions(blank, "Maze") ? MAZE_NAMES : [];
  const marks = offered.filter((mark) => !mentions(code, mark));
  const placeholders = exercise.types ? ["type Todo", "todo"] : ["todo"];
  const entries = [...new Set([...fromKit, ...marks, ...placeholders])];

  const note = `${textIn(language ?? "en", STANDARD_NOTE)}\n`;
  const others = imports.map((line) => line.includes("/support/std.ts") ? note + line : line);
  const importLines = [kitImport(entries), ...others].join("\n");
  const sections = [...questionComments(exercise, language), importLines, `${blank}\n`];
  // What the solution needs is imported ahead of its use.
  const isUnused = (entry: string): boolean => !mentions(blank, entry.split(" ").at(-1)!);
  if (imports.length > 0 || entries.some(isUnused)) sections.unshift(LINT_NOTE);
  return sections.join("\n\n");
}

/** A learner's file with the solution in place of the blank. */
export function solvedFile(exercise: Exercise, source: string): string {
  const { solution, blank } = excerptsOf(exercise, source);
  // Given as a function, so that a `$` in the solution is taken as it stands.
  return learnerFile(exercise, source).replace(blank, () => solution);
}
