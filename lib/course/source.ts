/**
 * The texts that come from a reference answer's source: the solution, and the blank to fill in.
 *
 * @module
 */
import type { Exercise } from "./exercise.ts";

/** A top-level declaration with its comment. The source is formatted, so `}` alone ends it. */
export function declarationOf(source: string, name: string): string {
  const pattern =
    `^(?:/\\*\\*(?:(?!\\*/)[^])*\\*/\\n)?export (?:function|interface) ${name}\\b[^]*?^}$`;
  const [found] = source.match(new RegExp(pattern, "m")) ?? [];
  if (found === undefined) throw new Error(`Cannot find the declaration of ${name}`);
  return found;
}

/** The reference answer, as it could be pasted over the blank. */
export function solutionOf({ types = {}, reference }: Exercise, source: string): string {
  const text = source.replaceAll("\r\n", "\n");
  return Object.keys({ ...types, ...reference }).map((name) => declarationOf(text, name)).join(
    "\n\n",
  );
}

/** The first release's files have `return todo(…)` even where nothing is returned, and never change. */
const FIRST_RELEASE = /^(?!course\/testing)/;

/** The reference answer's signatures, with `todo` for every body. */
export function blankOf(exercise: Exercise, source: string, { isFile = false } = {}): string {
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
  "Maze",
  "PartTools",
  "Position",
  "QueueCell",
  "QueueMaker",
  "Random",
  "Region",
  "Search",
  "Todo",
  "Tools",
];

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

/** A learner's file as it is before any work: the question in both languages, then the blank. */
export function learnerFile(exercise: Exercise, source: string): string {
  const { name, title, statement, types = {} } = exercise;
  const blank = blankOf(exercise, source, { isFile: true });
  const solution = solutionOf(exercise, source);
  const standard = standardNames(solution);
  const mentions = (text: string, word: string): boolean => new RegExp(`\\b${word}\\b`).test(text);
  const names = [
    ...mentions(blank, "Maze") ? MAZE_NAMES : [],
    ...solution.includes("new Queue") ? ["Queue"] : [],
    "todo",
    ...TYPES.filter((type) => mentions(blank, type) && !(type in types)).map((type) =>
      `type ${type}`
    ),
  ];
  const key = (entry: string): string =>
    entry.replace("type ", "").toLowerCase() + +!entry.startsWith("type ");
  names.sort((a, b) => key(a) < key(b) ? -1 : 1);
  const oneLine = `import { ${names.join(", ")} } from "../../lib/course/kit.ts";`;
  const imports = oneLine.length <= 100
    ? oneLine
    : oneLine.replace(/\{ .* \}/, `{\n${names.map((entry) => `  ${entry},\n`).join("")}}`);
  const comment = (text: string): string =>
    wrap(text, 96).map((line) => `// ${line}`.trimEnd()).join("\n");
  return [
    // The marks and the assertions are imported ahead of their use.
    ...names.includes("WALL") || standard.length > 0
      ? ["// deno-lint-ignore-file no-unused-vars verbatim-module-syntax"]
      : [],
    comment(
      `${title[0].toUpperCase()}\n\n${
        statement[0]
      }\n\nCheck: deno task exercises ${name}\nStuck: deno task exercises hint ${name}`,
    ),
    comment(`${title[1].toUpperCase()}\n\n${statement[1]}`),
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
