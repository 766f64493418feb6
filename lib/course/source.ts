/**
 * The texts that come from a reference answer's source: the solution, and the blank to fill in.
 *
 * @module
 */
import type { Exercise } from "./exercise.ts";
import { type Excerpts, excerptsOf, mentions } from "./own/excerpts.ts";

/** A doc comment, up to the end of its last line. */
const DOC_COMMENT = /\/\*\*(?:(?!\*\/)[^])*\*\/\n/;

/** A top-level declaration with its comment. The source is formatted, so `}` alone ends it. */
export function declarationOf(source: string, name: string): string {
  const declaration = `export (?:function|interface) ${name}\\b[^]*?^}$`;
  const pattern = new RegExp(`^(?:${DOC_COMMENT.source})?${declaration}`, "m");
  const found = source.match(pattern);
  if (found === null) throw new Error(`Cannot find the declaration of ${name}`);
  return found[0];
}

function ownExcerpts({ reference }: Exercise, source: string): Excerpts {
  return excerptsOf(source, Object.keys(reference)[0]);
}

/** The reference answer, as it could be pasted over the blank. */
export function solutionOf(exercise: Exercise, source: string): string {
  if (exercise.isOwn) return ownExcerpts(exercise, source).solution;
  const { types = {}, reference } = exercise;
  const text = source.replaceAll("\r\n", "\n");
  const names = Object.keys({ ...types, ...reference });
  return names.map((name) => declarationOf(text, name)).join("\n\n");
}

/**
 * The sources of the exercises that came after the first release. The learner's files of that
 * release have `return todo(…)` even where nothing is returned, and never change.
 */
const LATER_SOURCES = ["course/testing", "queue/heap"];

const TOP_LEVEL_COMMENTS = new RegExp(`^${DOC_COMMENT.source}`, "gm");
/** `export interface Box<T> {…}`: its name, then its parameter if it has one. */
const INTERFACES = /^export interface (\w+)(<T>)?[^]*?^}$/gm;
/** `export function f(a: A): B {…}`: its first line, then its parameters. */
const FUNCTIONS = /^(export function \w+(?:<T>)?\((.*)\):.*\{)$[^]*?^}$/gm;
/** The `a` and the `b` of `a: A, b: B`. */
const PARAMETER_NAMES = /\w+(?=:)/g;

/** The reference answer's signatures, with `todo` for every body. */
export function blankOf(exercise: Exercise, source: string, { isFile = false } = {}): string {
  if (exercise.isOwn) return ownExcerpts(exercise, source).blank;
  const isFirstRelease = !LATER_SOURCES.some((start) => exercise.source.startsWith(start));
  const alwaysReturns = isFile && isFirstRelease;
  const blankFunction = (_whole: string, firstLine: string, parameters: string): string => {
    const names = parameters.match(PARAMETER_NAMES) ?? [];
    const returns = alwaysReturns || !firstLine.endsWith(": void {");
    const keyword = returns ? "return " : "";
    return `${firstLine}\n  ${keyword}todo(${names.join(", ")});\n}`;
  };
  return solutionOf(exercise, source)
    .replace(TOP_LEVEL_COMMENTS, "")
    .replace(INTERFACES, "export type $1$2 = Todo$2;")
    .replace(FUNCTIONS, blankFunction);
}

/** A space where a line may end: not those that French puts inside « » and before : ; ? ! */
const BREAKING_SPACE = / (?![:;?!»])(?<!« )/;

function wrapParagraph(paragraph: string, width: number): string[] {
  const indent = paragraph.startsWith("- ") ? "  " : "";
  const lines: string[] = [];
  let line = "";
  for (const word of paragraph.split(BREAKING_SPACE)) {
    if (line.length + word.length >= width) {
      lines.push(line);
      line = indent + word;
    } else {
      line = line === "" ? word : `${line} ${word}`;
    }
  }
  return [...lines, line];
}

/** Breaks paragraphs into lines of at most `width` characters. A list item keeps its indent. */
export function wrap(text: string, width: number): string[] {
  return text.split("\n").flatMap((paragraph) => wrapParagraph(paragraph, width));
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

const STANDARD_NOTE =
  "// @std/assert and @std/testing, with a stand-in for where JSR cannot be reached.";

/** What a solution takes from the standard library. */
export function standardNames(solution: string): string[] {
  return ["assertEquals", "assertThrows", "spy"].filter((name) => solution.includes(`${name}(`));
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

/** The question in comments: in both languages, unless it was written in one. */
function questionComments({ name, title, statement }: Exercise): string[] {
  const english = `${title[0].toUpperCase()}\n\n${statement[0]}`;
  const french = `${title[1].toUpperCase()}\n\n${statement[1]}`;
  const help = `Check: deno task exercises ${name}\nStuck: deno task exercises hint ${name}`;
  const first = comment(`${english}\n\n${help}`);
  return french === english ? [first] : [first, comment(french)];
}

/** The learner's file for a teacher's own exercise. It imports all that the solution does. */
function ownLearnerFile(exercise: Exercise, source: string): string {
  const { blank, solution, fromKit, imports } = ownExcerpts(exercise, source);
  const code = [solution, ...imports, ...fromKit].join("\n");
  const offered = mentions(blank, "Maze") ? MAZE_NAMES : [];
  const marks = offered.filter((mark) => !mentions(code, mark));
  const entries = new Set([...fromKit, ...marks, "todo"]);
  const importLines = [kitImport([...entries]), ...imports];
  return [...questionComments(exercise), importLines.join("\n"), `${blank}\n`].join("\n\n");
}

/** What the file of a built-in exercise takes from the kit. */
function kitEntries({ types = {} }: Exercise, blank: string, solution: string): string[] {
  const needed = KIT_TYPES.filter((type) => mentions(blank, type) && !(type in types));
  const entries = ["todo", ...needed.map((type) => `type ${type}`)];
  if (mentions(blank, "Maze")) entries.push(...MAZE_NAMES);
  if (solution.includes("new Queue")) entries.push("Queue");
  if (solution.includes("new PriorityQueue")) entries.push("PriorityQueue");
  return entries;
}

/** A learner's file as it is before any work: the question in both languages, then the blank. */
export function learnerFile(exercise: Exercise, source: string): string {
  if (exercise.isOwn) return ownLearnerFile(exercise, source);
  const blank = blankOf(exercise, source, { isFile: true });
  const solution = solutionOf(exercise, source);
  const fromKit = kitEntries(exercise, blank, solution);
  const standard = standardNames(solution);

  const importLines = [kitImport(fromKit)];
  if (standard.length > 0) importLines.push(STANDARD_NOTE, standardImport(standard, "../support"));
  const sections = [...questionComments(exercise), importLines.join("\n"), `${blank}\n`];
  // The marks, the priority queue and the assertions are imported ahead of their use.
  const hasUnusedImports = fromKit.includes("WALL") || fromKit.includes("PriorityQueue") ||
    standard.length > 0;
  if (hasUnusedImports) sections.unshift(LINT_NOTE);
  return sections.join("\n\n");
}

/** A learner's file with the solution in place of the blank. */
export function solvedFile(exercise: Exercise, source: string): string {
  const solution = solutionOf(exercise, source);
  const blank = blankOf(exercise, source, { isFile: true });
  // Given as a function, so that a `$` in the solution is taken as it stands.
  return learnerFile(exercise, source).replace(blank, () => solution);
}
