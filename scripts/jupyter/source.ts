/**
 * From a source in `notebooks/src/` to the cells of a notebook. A source is TypeScript, cut up by:
 *
 * - `// %%`: a cell of code, in which `say("English", "French")` becomes one of its two strings;
 * - `// %% unsaved`: the same, but its output is not saved, since it would answer a prediction;
 * - `// %% listing FILE NAME…`: functions of a file under `lib/`, to be read;
 * - a block comment opened by `md`: prose, with a line `--- fr` before the French. A line that starts
 *   with `??` asks for a prediction, and the next, `!!`, folds its answer away. One that starts with
 *   `>>` suggests a variation;
 * - `// %% question NAME`: the title and statement of an exercise;
 * - `// %% answer NAME`: its blank over its check, then its hints and solution. The code under this
 *   line only stands in for the learner's, for the type checker.
 *
 * @module
 */
import { exerciseNamed } from "../../lib/course/course.ts";
import { declarationNamed, treeOf } from "../../lib/course/declarations.ts";
import { excerptsOf } from "../../lib/course/excerpts.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { SHUFFLED_TASK, shuffledLines } from "../../lib/course/shuffled.ts";
import { blankOf, MAZE_NAMES, solutionOf } from "../../lib/course/source.ts";
import { wrap } from "../../lib/course/wrap.ts";
import { type Language, say, type Text, useLanguage } from "../../lib/language.ts";
import { referenceSource } from "../course/workspace.ts";

/** A cell, before it has run. */
export interface SourceCell {
  readonly type: "code" | "markdown";
  readonly text: string;
  readonly isUnsaved?: true;
  /** The exercise that it asks, or whose answer it holds or helps with. */
  readonly exercise?: Exercise;
  /** Whether it is the title and the statement of that exercise. */
  readonly isQuestion?: true;
}

/** Which notebook to make of a source. */
export interface Edition {
  readonly language: Language;
  /** `withheld` is `blank`, without the reference answer folded under each exercise. */
  readonly answers: "blank" | "reference" | "withheld";
}

/** The place before each line that opens a cell. */
const CELL_START = /^(?=\/\/ %%|\/\* md$)/m;
/** A line such as `// %% question concat`, with its two words. */
const EXERCISE_HEAD = /^\/\/ %% (question|answer) (\S+)$/;
const ANSWER_HEADS = /^\/\/ %% answer (\S+)/gm;

const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
/** A call such as `say("cells", "cases")`, with its two strings. */
const SAY = new RegExp(String.raw`say\(\s*(${STRING}),\s*(${STRING}),?\s*\)`, "g");
/** A key such as `["cells"]:`, which is what `[say(…)]:` becomes. */
const COMPUTED_KEY = new RegExp(String.raw`\[(${STRING})\]:`, "g");
/** The start of an import, with the list between its braces. */
const IMPORT = /^import \{([^}]*)\}/m;
/** A paragraph that starts with `!!`, with its text. It ends at a blank line or with the cell. */
const PREDICTION_ANSWER = /^!! ([^]*?)(?=\n\n|$(?![^]))/gm;

/** Code between backquotes, a line of an indented block, or else a sign that Markdown would act on. */
const CODE_OR_SIGN = /(`+)[^]*?\1|(?<=\n\n(?: {4}.*\n)*) {4}.*|([\\<>&*_[\]#~|$]|(?<=.)\n(?=.))/g;
/** The signs for which a character code is not enough. Lab takes a dollar for mathematics. */
const PLAIN_SIGNS: Readonly<Record<string, string>> = {
  "\n": "  \n",
  "$": '<span class="mathjax_ignore">&#36;</span>',
};
/** The start of an address such as `"../support/std.ts"`, which stays in `tests/`. */
const WITHIN_TESTS = /(?<=["'])\.\.\/(?!\.)/;

/** What the blanks and the checks use, and a learner may want. */
const LEARNERS_NAMES = ["check", "todo", "Queue"];
/** The width of the list of names in a notebook's import. */
const IMPORT_WIDTH = 90;

/** The cells of a source. It sets the current language to the edition's. */
export function cellsOf(source: string, edition: Edition): SourceCell[] {
  useLanguage(edition.language);
  return source.split(CELL_START).flatMap((piece) => cellsOfPiece(piece, source, edition));
}

function cellsOfPiece(piece: string, source: string, edition: Edition): SourceCell[] {
  const [head, ...lines] = piece.trimEnd().split("\n");
  if (head === "/* md") {
    const text = lines.slice(0, -1).join("\n");
    return [{ type: "markdown", text: prose(text) }];
  }
  if (head === "// %%" || head === "// %% unsaved") {
    const cell: SourceCell = { type: "code", text: code(lines.join("\n"), source, edition) };
    return [head === "// %%" ? cell : { ...cell, isUnsaved: true }];
  }
  if (head.startsWith("// %% listing ")) {
    const [file, ...names] = head.replace("// %% listing ", "").split(" ");
    return [listing(file, names)];
  }
  const [, part, name] = head.match(EXERCISE_HEAD) ?? [];
  if (part === undefined) throw new Error(`Cannot make a cell of the line ${head}`);
  const exercise = exerciseNamed(name);
  return part === "question" ? [question(exercise)] : answer(exercise, source, edition);
}

function fenced(code: string): string {
  return ["```typescript", code, "```"].join("\n");
}

function listing(file: string, names: readonly string[]): SourceCell {
  const tree = treeOf(referenceSource({ source: file }));
  const functions = names.map((name) => declarationNamed(tree, name)!.text);
  return { type: "markdown", text: fenced(functions.join("\n\n")) };
}

function folded(title: string, body: string): string {
  return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
}

function prose(text: string): string {
  const [en, fr] = text.split("\n--- fr\n");
  if (fr === undefined) throw new Error(`This text has no French: ${en.slice(0, 60)}`);
  return say(en, fr)
    .replace(/^\?\? /gm, `**${say("Predict.", "Prédisez.")}** `)
    .replace(/^>> /gm, `**${say("Vary.", "Variez.")}** `)
    .replace(PREDICTION_ANSWER, (_, body) => `\n${folded(say("Answer", "Réponse"), body)}`);
}

/** The names that the answers to a source's exercises may use. */
function namesForAnswers(source: string): string[] {
  const exercises = [...source.matchAll(ANSWER_HEADS)].map(([, name]) => exerciseNamed(name));
  if (exercises.length === 0) return [];
  const hasMazes = exercises.some(({ question, isOwn }) => isOwn || question.startsWith("maze"));
  return hasMazes ? [...LEARNERS_NAMES, ...MAZE_NAMES] : LEARNERS_NAMES;
}

/** The start of a notebook's import: no type and no `say`, and all that its answers may use. */
function importOf(list: string, source: string): string {
  const given = list.match(/(type )?\w+/g)!;
  const values = given.filter((name) => name !== "say" && !name.startsWith("type "));
  const names = [...new Set([...values, ...namesForAnswers(source)])];
  names.sort((a, b) => a.toLowerCase() < b.toLowerCase() ? -1 : 1);
  const lines = wrap(names.join(", "), IMPORT_WIDTH).map((line) => `  ${line}`);
  return ["import {", ...lines, "}"].join("\n");
}

function code(text: string, source: string, { language }: Edition): string {
  return text
    .replace(SAY, (_, en, fr) => say(en, fr))
    .replace(COMPUTED_KEY, "$1:")
    .replace('useLanguage("en")', `useLanguage("${language}")`)
    .replace(IMPORT, (_, list) => importOf(list, source));
}

/** A text of an exercise, in Markdown. A teacher's is plain text, but for its code. */
function markdownOf({ isOwn }: Exercise, text: Text): string {
  if (!isOwn) return say(...text);
  const plain = (sign: string): string => PLAIN_SIGNS[sign] ?? `&#${sign.charCodeAt(0)};`;
  return say(...text).replace(CODE_OR_SIGN, (code, _, sign) => sign ? plain(sign) : code);
}

function question(exercise: Exercise): SourceCell {
  const [sheet, number] = exercise.question.split(".");
  const label = sheet === "extra" ? say("Extra", "En plus") : `Question ${number}`;
  const title = markdownOf(exercise, exercise.title);
  const heading = exercise.isOwn ? title : `${label} · ${title}`;
  const text = `## ${heading}\n\n${markdownOf(exercise, exercise.statement)}`;
  return { type: "markdown", text, exercise, isQuestion: true };
}

function withoutExports(code: string): string {
  return code.replace(/^export /gm, "");
}

/** The hints, then the solution if there is one to show, shuffled and in order, each folded away. */
function help(exercise: Exercise, solution: string | undefined): string {
  const hints = exercise.hints.map((hint) => markdownOf(exercise, hint));
  const parts = hints.map((hint, i) => folded(`${say("Hint", "Indice")} ${i + 1}`, hint));
  const lines = solution && shuffledLines(exercise, solution);
  if (lines) {
    const title = say("Lines to put in order", "Lignes à remettre dans l’ordre");
    parts.push(folded(title, `${say(...SHUFFLED_TASK)}\n\n${fenced(lines)}`));
  }
  if (solution) parts.push(folded(say("Reference answer", "Corrigé"), fenced(solution)));
  return parts.join("\n");
}

/** The imports that an answer needs, besides the one at the top of its notebook. */
function importsFor(exercise: Exercise, source: string, notebook: string): string[] {
  const { fromKit, imports } = excerptsOf(exercise, source);
  const given = importOf(notebook.match(IMPORT)![1], notebook).match(/\w+/g)!;
  const values = fromKit.filter((entry) => !entry.startsWith("type ") && !given.includes(entry));
  const others = imports.map((line) => line.replace(WITHIN_TESTS, "../../tests/"));
  return [...values.map((entry) => `import { ${entry} } from "../kit.ts";`), ...others];
}

function answer(
  exercise: Exercise,
  notebook: string,
  { answers, language }: Edition,
): SourceCell[] {
  const source = referenceSource(exercise);
  const solution = withoutExports(solutionOf(exercise, source));
  const blank = withoutExports(blankOf(exercise, source, language));
  const given = answers === "reference" ? solution : blank;
  // With the check in the answer's own cell, a syntax error cannot leave a verdict on older code.
  const check = `check("${exercise.name}", { ${Object.keys(exercise.reference).join(", ")} });`;
  const cells: SourceCell[] = [
    { type: "code", text: importsFor(exercise, source, notebook).join("\n") },
    { type: "code", text: `${given}\n\n${check}` },
    { type: "markdown", text: help(exercise, answers === "withheld" ? undefined : solution) },
  ];
  return cells.filter(({ text }) => text !== "").map((cell) => ({ ...cell, exercise }));
}
