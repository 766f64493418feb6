/**
 * What a handout holds.
 *
 * @module
 */
import { COURSE } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { learnerFile } from "../../lib/course/source.ts";
import type { Language } from "../../lib/language.ts";
import { pathOf, referenceSource } from "../course/workspace.ts";
import {
  defaultTo,
  filmSealedAnswers,
  hideQuizzes,
  listOnly,
  refuseSolutions,
  SEALED,
} from "./edits.ts";
import { addModules, type Files, projectText, specifier } from "./files.ts";
import { sealModule } from "./seal_module.ts";

/** The tasks that students get. Each is `scripts/NAME.ts`. */
const TASKS = ["exercises", "lab", "solve", "generate", "sheet"];
const STARTING_POINTS = [
  ...TASKS.map((task) => `scripts/${task}.ts`),
  "lib/course/kit.ts",
  "notebooks/kit.ts",
  "tests/exercises/exercises.test.ts",
  "tests/support/std.ts",
];
const COPIED = [".gitignore", "LICENSE", "notebooks/environment.yml"];
const TEXTS = "tests/support/answers.ts";

/** The cases, the quizzes and the diagnoses: they hold parts of answers, and mended mistakes. */
const NEAR_SOLUTIONS = /^lib\/course\/(?!check\/|film\/|notebook\/)\w+\/.*\.ts$/;

function configuration(): string {
  const { name, version, exports, lock, imports, tasks, fmt, exclude } = JSON.parse(
    projectText("deno.json"),
  );
  const kept = {
    name,
    version,
    exports: exports["."],
    lock,
    imports,
    tasks: Object.fromEntries(TASKS.map((task) => [task, tasks[task]])),
    fmt,
    exclude,
  };
  return `${JSON.stringify(kept, null, 2)}\n`;
}

/** The module by which a bare `deno test` reads the answers. */
function textsModule(chosen: readonly Exercise[]): string {
  const imports = chosen.map((exercise, i) =>
    `import text${i} from "${specifier(TEXTS, pathOf(exercise))}" with { type: "text" };\n`
  );
  const names = chosen.map((_, i) => `text${i}`);
  return `${imports.join("")}\nexport const TEXTS = [${names.join(", ")}];\n`;
}

/** Seals every reference answer, chosen or not, and whatever comes near to one. */
function sealSolutions(files: Files): void {
  for (const [path, text] of files) {
    const answered = COURSE.filter(({ source }) => `lib/${source}` === path);
    if (answered.length === 0 && !NEAR_SOLUTIONS.test(path)) continue;
    const secretTypes = answered.flatMap(({ types = {} }) => Object.keys(types));
    files.set(path, sealModule(text, { support: specifier(path, SEALED), secretTypes }));
  }
  files.set(SEALED, projectText("scripts/handout/sealed.ts"));
}

/** The blanks and the code of a handout. With a language, its commands speak that by default. */
export function courseFiles(chosen: readonly Exercise[], language: Language | undefined): Files {
  const files: Files = new Map([[TEXTS, textsModule(chosen)]]);
  addModules(files, STARTING_POINTS);
  listOnly(files, chosen);
  refuseSolutions(files);
  hideQuizzes(files);
  filmSealedAnswers(files);
  if (language !== undefined) defaultTo(files, language);
  sealSolutions(files);
  for (const exercise of chosen) {
    files.set(pathOf(exercise), learnerFile(exercise, referenceSource(exercise)));
  }
  for (const path of COPIED) files.set(path, projectText(path));
  return files.set("deno.json", configuration());
}
