/**
 * The texts that come from a reference answer's source: the solution, and the blank to fill in.
 *
 * @module
 */
import { type Language, LANGUAGES, type Text } from "../language.ts";
import { Scopes } from "../typescript/scopes.ts";
import type { Node } from "../typescript/tree.ts";
import { blankFunction, blankType, commentOf, declarationNamed, treeOf } from "./declarations.ts";
import { editorStatement, type Exercise } from "./exercise.ts";
import { typesUsedBy } from "./notebook/parsed_cell.ts";
import { type Excerpts, excerptsOf, mentions } from "./own/excerpts.ts";
import * as standard from "./std/std.ts";
import { wrap } from "./wrap.ts";

/** What a learner sees of the file of a teacher's own exercise. */
export function ownExcerpts({ reference }: Exercise, source: string): Excerpts {
  return excerptsOf(source, Object.keys(reference)[0]);
}

/** What a built-in exercise asks for: its types, then its functions. */
function declarationsOf({ types, reference }: Exercise, source: string): Node[] {
  const tree = treeOf(source);
  return Object.keys({ ...types, ...reference }).map((name) => declarationNamed(tree, name)!);
}

/** The reference answer, as it could be pasted over the blank. */
export function solutionOf(exercise: Exercise, source: string): string {
  if (exercise.isOwn) return ownExcerpts(exercise, source).solution;
  const declarations = declarationsOf(exercise, source);
  return declarations.map((node) => `${commentOf(node)}export ${node.text}`).join("\n\n");
}

/** The reference answer's signatures, with `todo` for every body. */
export function blankOf(exercise: Exercise, source: string): string {
  if (exercise.isOwn) return ownExcerpts(exercise, source).blank;
  const blanks = declarationsOf(exercise, source).map((node) =>
    node.is("Interface") ? blankType(node) : blankFunction(node)
  );
  return blanks.map((blank) => `export ${blank}`).join("\n\n");
}

/** The values that some code uses and does not declare. */
function freeNamesOf(code: string): string[] {
  return new Scopes(treeOf(code)).free.map(({ word }) => word);
}

/** The marks that a maze exercise is given. */
export const MAZE_NAMES: readonly string[] = ["DEAD_END", "EMPTY", "MARKED", "PATH", "WALL"];
/** The types of the kit that a blank may need. */
const KIT_TYPES = [
  "BuildTools",
  "Cell",
  "CloseTools",
  "GuardedQueue",
  "HeapEntry",
  "Maze",
  "PartTools",
  "Position",
  "Problem",
  "QueueCell",
  "QueueMaker",
  "Random",
  "Region",
  "Route",
  "Search",
  "Todo",
  "Tools",
];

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

/** What a solution takes from the standard library. */
export function standardNames(solution: string): string[] {
  const used = freeNamesOf(solution);
  return Object.keys(standard).filter((name) => used.includes(name));
}

/** The line that imports them, given the way to `tests/support`. */
export function standardImport(names: readonly string[], folder: string): string {
  return `import { ${names.join(", ")} } from "${folder}/std.ts";`;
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

/** The learner's file for a teacher's own exercise. It imports all that the solution does. */
function ownLearnerFile(exercise: Exercise, source: string, language?: Language): string {
  const { blank, solution, fromKit, imports } = ownExcerpts(exercise, source);
  const code = [solution, ...imports, ...fromKit].join("\n");
  const offered = mentions(blank, "Maze") ? MAZE_NAMES : [];
  const marks = offered.filter((mark) => !mentions(code, mark));
  const entries = new Set([...fromKit, ...marks, "todo"]);
  const importLines = [kitImport([...entries]), ...imports];
  return [...questionComments(exercise, language), importLines.join("\n"), `${blank}\n`].join(
    "\n\n",
  );
}

/** What the file of a built-in exercise takes from the kit. */
function kitEntries({ types = {} }: Exercise, blank: string, solution: string): string[] {
  const named = typesUsedBy(treeOf(blank));
  const needed = KIT_TYPES.filter((type) => named.includes(type) && !(type in types));
  const used = freeNamesOf(solution);
  const classes = ["Queue", "PriorityQueue"].filter((name) => used.includes(name));
  const entries = ["todo", ...classes, ...needed.map((type) => `type ${type}`)];
  if (named.includes("Maze")) entries.push(...MAZE_NAMES);
  return entries;
}

/** A learner's file before any work: the question, by default in both languages, then the blank. */
export function learnerFile(exercise: Exercise, source: string, language?: Language): string {
  if (exercise.isOwn) return ownLearnerFile(exercise, source, language);
  const blank = blankOf(exercise, source);
  const solution = solutionOf(exercise, source);
  const fromKit = kitEntries(exercise, blank, solution);
  const standard = standardNames(solution);

  const importLines = [kitImport(fromKit)];
  if (standard.length > 0) {
    importLines.push(
      textIn(language ?? "en", STANDARD_NOTE),
      standardImport(standard, "../support"),
    );
  }
  const sections = [...questionComments(exercise, language), importLines.join("\n"), `${blank}\n`];
  // The marks, the priority queue and the assertions are imported ahead of their use.
  const hasUnusedImports = fromKit.includes("WALL") || fromKit.includes("PriorityQueue") ||
    standard.length > 0;
  if (hasUnusedImports) sections.unshift(LINT_NOTE);
  return sections.join("\n\n");
}

/** A learner's file with the solution in place of the blank. */
export function solvedFile(exercise: Exercise, source: string): string {
  const solution = solutionOf(exercise, source);
  const blank = blankOf(exercise, source);
  // Given as a function, so that a `$` in the solution is taken as it stands.
  return learnerFile(exercise, source).replace(blank, () => solution);
}
