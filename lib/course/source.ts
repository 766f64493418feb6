/**
 * The texts that come from a reference answer's source: the solution, and the blank to fill in.
 *
 * @module
 */
import type { Exercise } from "./exercise.ts";
import { type Excerpts, excerptsOf, mentions } from "./own/excerpts.ts";

/** A top-level declaration with its comment. The source is formatted, so `}` alone ends it. */
export function declarationOf(source: string, name: string): string {
  const pattern =
    `^(?:/\\*\\*(?:(?!\\*/)[^])*\\*/\\n)?export (?:function|interface) ${name}\\b[^]*?^}$`;
  const [found] = source.match(new RegExp(pattern, "m")) ?? [];
  if (found === undefined) throw new Error(`Cannot find the declaration of ${name}`);
  return found;
}

function ownExcerpts({ reference }: Exercise, source: string): Excerpts {
  return excerptsOf(source, Object.keys(reference)[0]);
}

/** The reference answer, as it could be pasted over the blank. */
export function solutionOf(exercise: Exercise, source: string): string {
  if (exercise.isOwn) return ownExcerpts(exercise, source).solution;
  const { types = {}, reference } = exercise;
  const text = source.replaceAll("\r\n", "\n");
  return Object.keys({ ...types, ...reference }).map((name) => declarationOf(text, name)).join(
    "\n\n",
  );
}

/** The first release's files have `return todo(…)` even where nothing is returned, and never change. */
const FIRST_RELEASE = /^(?!course\/testing|queue\/heap)/;

/** The reference answer's signatures, with `todo` for every body. */
export function blankOf(exercise: Exercise, source: string, { isFile = false } = {}): string {
  if (exercise.isOwn) return ownExcerpts(exercise, source).blank;
  const alwaysReturns = isFile && FIRST_RELEASE.test(exercise.source);
  return solutionOf(exercise, source)
    .replace(/^\/\*\*[^]*?\*\/\n/gm, "")
    .replace(/^export interface (\w+)(<T>)?[^]*?^}$/gm, "export type $1$2 = Todo$2;")
    .replace(
      /^(export function \w+(?:<T>)?\((.*)\):.*\{)$[^]*?^}$/gm,
      (_, signature, parameters: string) => {
        const names = [...parameters.matchAll(/(\w+):/g)].map(([, name]) => name);
        const keyword = signature.endsWith(": void {") && !alwaysReturns ? "" : "return ";
        return `${signature}\n  ${keyword}todo(${names.join(", ")});\n}`;
      },
    );
}

/** Breaks paragraphs into lines of at most `width` characters. A list item keeps its indent. */
export function wrap(text: string, width: number): string[] {
  return text.split("\n").flatMap((paragraph) => {
    const indent = paragraph.startsWith("- ") ? "  " : "", lines = [""];
    for (const word of paragraph.split(/ (?![:;?!»])(?<!« )/)) {
      const last = lines.length - 1;
      if (lines[last].length + word.length >= width) lines.push(indent + word);
      else lines[last] += lines[last] === "" ? word : ` ${word}`;
    }
    return lines;
  });
}

/** The marks that a maze exercise is given. */
export const MAZE_NAMES: readonly string[] = ["DEAD_END", "EMPTY", "MARKED", "PATH", "WALL"];
const TYPES = [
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

const LINE_WIDTH = 100;
const COMMENT_WIDTH = 96;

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

/** The statement that imports these entries of the kit, in the formatter's order. */
function kitImport(entries: readonly string[]): string {
  const key = (entry: string): string =>
    entry.startsWith("type ") ? `${nameIn(entry).toLowerCase()}0` : `${entry.toLowerCase()}1`;
  const sorted = entries.toSorted((a, b) => key(a) < key(b) ? -1 : 1);
  const oneLine = `import { ${sorted.join(", ")} } from "../../lib/course/kit.ts";`;
  if (oneLine.length <= LINE_WIDTH) return oneLine;
  return oneLine.replace(/\{ .* \}/, `{\n${sorted.map((entry) => `  ${entry},\n`).join("")}}`);
}

/** The name that an entry of an import declares. */
function nameIn(entry: string): string {
  return entry.replace(/^.* /, "");
}

function comment(text: string): string {
  return wrap(text, COMMENT_WIDTH).map((line) => `// ${line}`.trimEnd()).join("\n");
}

/** The question in comments: in both languages, unless it was written in one. */
function questionComments({ name, title, statement }: Exercise): string[] {
  const [english, french] = [0, 1].map((i) => `${title[i].toUpperCase()}\n\n${statement[i]}`);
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
  const kit = kitImport([...new Set([...fromKit, ...marks, "todo"])]);
  return [...questionComments(exercise), [kit, ...imports].join("\n"), `${blank}\n`].join("\n\n");
}

/** A learner's file as it is before any work: the question in both languages, then the blank. */
export function learnerFile(exercise: Exercise, source: string): string {
  if (exercise.isOwn) return ownLearnerFile(exercise, source);
  const { types = {} } = exercise;
  const blank = blankOf(exercise, source, { isFile: true });
  const solution = solutionOf(exercise, source);
  const standard = standardNames(solution);
  const names = [
    ...mentions(blank, "Maze") ? MAZE_NAMES : [],
    ...solution.includes("new Queue") ? ["Queue"] : [],
    ...solution.includes("new PriorityQueue") ? ["PriorityQueue"] : [],
    "todo",
    ...TYPES.filter((type) => mentions(blank, type) && !(type in types)).map((type) =>
      `type ${type}`
    ),
  ];
  const imports = kitImport(names);
  return [
    // The marks, the priority queue and the assertions are imported ahead of their use.
    ...names.includes("WALL") || names.includes("PriorityQueue") || standard.length > 0
      ? ["// deno-lint-ignore-file no-unused-vars verbatim-module-syntax"]
      : [],
    ...questionComments(exercise),
    standard.length > 0
      ? `${imports}\n${STANDARD_NOTE}\n${standardImport(standard, "../support")}`
      : imports,
    `${blank}\n`,
  ].join("\n\n");
}

/** A learner's file with the solution in place of the blank. */
export function solvedFile(exercise: Exercise, source: string): string {
  const solution = solutionOf(exercise, source);
  return learnerFile(exercise, source).replace(
    blankOf(exercise, source, { isFile: true }),
    () => solution,
  );
}
