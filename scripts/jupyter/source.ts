/**
 * From a source in `notebooks/src/` to the cells of a notebook. A source is TypeScript, cut up by:
 *
 * - `// %%`: a cell of code, in which `say("English", "French")` becomes one of its two strings;
 * - `// %% unsaved`: the same, but its output is not saved, since it would answer a prediction;
 * - `// %% listing FILE NAME…`: functions of a file under `lib/`, to be read;
 * - a block comment opened by `md`: prose, with a line `--- fr` before the French. A line that starts
 *   with `??` asks for a prediction, and the next, `!!`, folds its answer away;
 * - `// %% question NAME`: the title and statement of an exercise;
 * - `// %% answer NAME`: its blank over its check, then its hints and solution. The code under this line only stands in
 *   for the learner's, for the type checker.
 *
 * @module
 */
import { exerciseNamed } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import {
  blankOf,
  declarationOf,
  MAZE_NAMES,
  solutionOf,
  standardImport,
  standardNames,
  wrap,
} from "../../lib/course/source.ts";
import { type Language, say, useLanguage } from "../../lib/language.ts";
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

const STRING = String.raw`"(?:[^"\\]|\\.)*"`;
const SAY = new RegExp(String.raw`say\(\s*(${STRING}),\s*(${STRING}),?\s*\)`, "g");
/** What the blanks and the checks use, and a learner may want. */
const LEARNERS_NAMES = ["check", "todo", "Queue"];

/** The cells of a source. */
export function cellsOf(source: string, edition: Edition): SourceCell[] {
  useLanguage(edition.language);
  return source.split(/^(?=\/\/ %%|\/\* md$)/m).flatMap((piece): SourceCell[] => {
    const [head, ...lines] = piece.trimEnd().split("\n");
    if (head === "/* md") return [{ type: "markdown", text: prose(lines.slice(0, -1).join("\n")) }];
    const cell = (): SourceCell => ({
      type: "code",
      text: code(lines.join("\n"), source, edition),
    });
    if (head === "// %%") return [cell()];
    if (head === "// %% unsaved") return [{ ...cell(), isUnsaved: true }];
    if (head.startsWith("// %% listing ")) return [listing(head.split(" ").slice(3))];
    const [, part, name] = head.match(/^\/\/ %% (question|answer) (\S+)$/) ?? [];
    if (part === undefined) throw new Error(`Cannot make a cell of the line ${head}`);
    const exercise = exerciseNamed(name);
    if (part === "question") return [{ ...question(exercise), exercise, isQuestion: true }];
    return answer(exercise, edition).map((one) => ({ ...one, exercise }));
  });
}

function listing([file, ...names]: string[]): SourceCell {
  const source = referenceSource({ source: file });
  const code = names.map((name) =>
    declarationOf(source, name).replace(/^\/\*\*[^]*?\*\/\nexport /, "")
  );
  return { type: "markdown", text: `\`\`\`typescript\n${code.join("\n\n")}\n\`\`\`` };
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
    .replace(
      /^!! ([^]*?)(?=\n\n|$(?![^]))/gm,
      (_, body) => `\n${folded(say("Answer", "Réponse"), body)}`,
    );
}

function code(text: string, source: string, { language }: Edition): string {
  return text
    .replace(SAY, (_, en, fr) => say(en, fr))
    .replace(new RegExp(String.raw`\[(${STRING})\]:`, "g"), "$1:")
    .replace('useLanguage("en")', `useLanguage("${language}")`)
    .replace(/^import \{([^}]*)\}/m, (_, list: string) => {
      const exercises = [...source.matchAll(/^\/\/ %% answer (\S+)/gm)].map(([, name]) =>
        exerciseNamed(name)
      );
      const names = new Set([
        ...list.match(/(type )?\w+/g)!.filter((name) =>
          name !== "say" && !name.startsWith("type ")
        ),
        ...exercises.length > 0 ? LEARNERS_NAMES : [],
        ...exercises.some(({ question }) => question.startsWith("maze")) ? MAZE_NAMES : [],
      ]);
      const sorted = [...names].sort((a, b) => a.toLowerCase() < b.toLowerCase() ? -1 : 1);
      return `import {\n${wrap(sorted.join(", "), 90).map((line) => `  ${line}\n`).join("")}}`;
    });
}

function question({ question, title, statement }: Exercise): SourceCell {
  const number = question === "extra"
    ? say("Extra", "En plus")
    : `Question ${question.split(".")[1]}`;
  return { type: "markdown", text: `## ${number} · ${say(...title)}\n\n${say(...statement)}` };
}

function answer(exercise: Exercise, { answers }: Edition): SourceCell[] {
  const source = referenceSource(exercise),
    bare = (text: string): string => text.replace(/^export /gm, "");
  const solution = bare(solutionOf(exercise, source));
  const help = exercise.hints.map((hint, i) =>
    folded(`${say("Hint", "Indice")} ${i + 1}`, say(...hint))
  );
  if (answers !== "withheld") {
    help.push(folded(say("Reference answer", "Corrigé"), `\`\`\`typescript\n${solution}\n\`\`\``));
  }
  const standard = standardNames(solution);
  // With the check in the answer's own cell, a syntax error cannot leave a verdict on older code.
  const check = `check("${exercise.name}", { ${Object.keys(exercise.reference).join(", ")} });`;
  return [
    ...standard.length > 0
      ? [{ type: "code" as const, text: standardImport(standard, "../../tests/support") }]
      : [],
    {
      type: "code",
      text: `${answers === "reference" ? solution : bare(blankOf(exercise, source))}\n\n${check}`,
    },
    { type: "markdown", text: help.join("\n") },
  ];
}
