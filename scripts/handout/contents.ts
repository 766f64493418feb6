/**
 * What a handout holds.
 *
 * @module
 */
import { COURSE } from "../../lib/course/course.ts";
import { OWN_FOLDER } from "../../lib/course/own/register.ts";
import { learnerFile } from "../../lib/course/source.ts";
import { answerPath } from "../../lib/course/workspace/answer_files.ts";
import { currentLanguage, type Language, useLanguage } from "../../lib/language.ts";
import { referenceSource } from "../course/workspace.ts";
import type { Choice } from "./choice.ts";
import { notebookFiles } from "./notebooks.ts";
import { readme } from "./readme.ts";
import { type Files, modulesFrom, projectText, specifier } from "./files.ts";
import { sealModule } from "./seal_module.ts";

/** The tasks that students get, with their descriptions in French. Each is `scripts/NAME.ts`. */
const TASKS = {
  exercises: "Vérifier vos réponses, et obtenir des indices",
  lab: "Ouvrir les carnets dans JupyterLab",
  solve: "Résoudre un taquin ou un labyrinthe",
  generate: "Créer un taquin ou un labyrinthe",
  sheet: "Lancer le programme d’origine du sujet sur les labyrinthes",
};
const STARTING_POINTS = [
  ...Object.keys(TASKS).map((task) => `scripts/${task}.ts`),
  "mod.ts",
  "lib/course/kit.ts",
  "notebooks/kit.ts",
  "notebooks/kernel.ts",
  "tests/exercises/exercises.test.ts",
  "tests/support/std.ts",
];
const COPIED = [".gitattributes", ".gitignore", "LICENSE", "notebooks/environment.yml"];
const SEALED = "lib/course/sealed.ts";

/** The folders of `lib/course/` that know nothing of any answer. */
const OPEN_FOLDERS = ["check", "film", "notebook", "std", "workspace"];

/** A module in a folder of the course, as in `lib/course/maze/clean.ts`, with that folder. */
const COURSE_MODULE = /^lib\/course\/(\w+)\/.*\.ts$/;

/** The cases, the quizzes and the diagnoses hold parts of answers, and mended mistakes. */
function isNearSolutions(path: string): boolean {
  const folder = path.match(COURSE_MODULE)?.[1];
  return folder !== undefined && !OPEN_FOLDERS.includes(folder);
}

/** The project's `deno.json`, with the students' tasks alone: no package, no rules of style. */
function configuration(language: Language | undefined): string {
  const settings = JSON.parse(projectText("deno.json"));
  delete settings.publish;
  delete settings.lint.plugins;
  const tasks: Record<string, object> = {};
  for (const [name, description] of Object.entries(TASKS)) {
    const task = settings.tasks[name];
    tasks[name] = language === "fr" ? { ...task, description } : task;
  }
  const forStudents = { ...settings, exports: settings.exports["."], tasks };
  return `${JSON.stringify(forStudents, null, 2)}\n`;
}

/** Seals every reference answer, chosen or not, and whatever comes near to one. */
function sealSolutions(files: Files): void {
  for (const [path, text] of files) {
    const answered = COURSE.filter(({ source }) => `lib/${source}` === path);
    const isTeachers = path.startsWith(`${OWN_FOLDER}/`) && path.endsWith(".ts");
    if (answered.length === 0 && !isTeachers && !isNearSolutions(path)) continue;
    const secretTypes = answered.flatMap(({ types = {} }) => Object.keys(types));
    const support = specifier(path, SEALED);
    files.set(path, sealModule(text, { support, secretTypes, keepsTypes: !isTeachers }));
  }
}

/** What a copy has in place of `lib/edition_data.ts`. */
function editionData({ language, solutions }: Choice, blanks: Record<string, string>): string {
  return `// What this copy offers. Ce que propose cette copie.
export const HAS_SOLUTIONS: boolean = ${solutions};
export const EDITION_LANGUAGE: "en" | "fr" | undefined = ${JSON.stringify(language)};
export const BLANKS: Record<string, string> | undefined = ${JSON.stringify(blanks, null, 2)};
`;
}

/** What a copy has in place of `notebooks/own.ts`. */
function ownImports({ exercises }: Choice): string {
  const own = exercises.filter(({ isOwn }) => isOwn);
  const imports = own.map(({ name }) => `import "../${OWN_FOLDER}/${name}.ts";\n`);
  return `// Your teacher's exercises. Les exercices de votre classe.\n${
    imports.join("")
  }export {};\n`;
}

/**
 * A whole copy of the course, with its notebooks. It also has the modules in `more`, with all that
 * they import. Those in `replaced` stand in for the project's.
 */
export function courseCopy(
  choice: Choice,
  more: readonly string[] = [],
  replaced: Files = new Map(),
): Files {
  const { exercises, language, solutions } = choice;
  const blanks: Record<string, string> = {};
  for (const exercise of exercises) {
    blanks[exercise.name] = learnerFile(exercise, referenceSource(exercise), language);
  }
  const standIns = new Map(replaced);
  standIns.set("lib/edition_data.ts", editionData(choice, blanks));
  standIns.set("notebooks/own.ts", ownImports(choice));
  const files = modulesFrom([...STARTING_POINTS, ...more], standIns);
  if (!solutions) sealSolutions(files);
  for (const exercise of exercises) files.set(answerPath(exercise), blanks[exercise.name]);
  for (const path of COPIED) files.set(path, projectText(path));
  files.set("deno.json", configuration(language));
  const before = currentLanguage();
  for (const [path, text] of notebookFiles(choice)) files.set(path, text);
  useLanguage(language ?? before);
  files.set("README.md", readme(exercises));
  useLanguage(before);
  return files;
}
