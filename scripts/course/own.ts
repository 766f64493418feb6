/**
 * The exercises that a teacher has dropped in `tests/own/`: see docs/own-exercises.md.
 *
 * @module
 */
import { basename, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { guardRepeatable, TimeUp } from "../../lib/course/check/host.ts";
import { COURSE } from "../../lib/course/course.ts";
import { matching, programTrier } from "../../lib/course/diagnosis/misconceptions.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { checkArguments } from "../../lib/course/own/arguments.ts";
import { OWN_FOLDER } from "../../lib/course/own/register.ts";
import { solvedFile } from "../../lib/course/source.ts";
import { firstLine } from "../../lib/course/workspace/wording.ts";
import { InputError, refuse } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { parse } from "../../lib/typescript/parse.ts";
import { ParseError } from "../../lib/typescript/parser.ts";
import { Source } from "../../lib/typescript/source.ts";
import type { Node } from "../../lib/typescript/tree.ts";
import { statOf } from "../support/files.ts";
import { placeText } from "../support/terminal.ts";
import { HAS_SOLUTIONS } from "../../lib/course/edition.ts";
import { HOST } from "./host.ts";
import { readSource, ROOT } from "./project.ts";
import { checkReference } from "./workspace.ts";

const FOLDER = resolve(ROOT, OWN_FOLDER);
/** The name of a file of code that is not hidden. */
const MODULE_NAME = /^[^.].*\.ts$/;
/** The number in `line 12` or `ligne 12`. */
const LINE_NUMBER = /(?<=\b(?:line|ligne) )\d+/g;

/** Whether this process has the permission to look for a teacher's files. */
export function mayListOwnExercises(): boolean {
  return Deno.permissions.querySync({ name: "read", path: FOLDER }).state === "granted";
}

/** The absolute paths of the teacher's files, in the order of their names. */
export function ownExerciseFiles(): string[] {
  if (!statOf(FOLDER)?.isDirectory) return [];
  const names = [...Deno.readDirSync(FOLDER)].map(({ name }) => name);
  const modules = names.filter((name) => MODULE_NAME.test(name)).sort();
  return modules.map((name) => resolve(FOLDER, name));
}

/**
 * Adds the teacher's exercises to the course. Throws an `InputError` that names the first faulty
 * file. With a seed, each reference answer is also tried on the unseen cases.
 */
export async function loadOwnExercises(seed?: string): Promise<void> {
  for (const path of ownExerciseFiles()) {
    const name = basename(path, ".ts");
    try {
      const text = readSource(path);
      // Parsing first gives a syntax error its line, and a message in the user's language.
      checkAwaited(parse(new Source(text, path)));
      await import(pathToFileURL(path).href);
      await checkOwnExercise(addedExercise(name), text, seed);
    } catch (error) {
      throw faultIn(name, error);
    }
  }
}

/** Throws if the file calls `ownExercise` without `await`, or without `import.meta`. */
function checkAwaited(tree: Node): void {
  const calls = tree.code().filter((node) => node.is("Call"));
  const call = calls.find((node) => node.get("callee").word === "ownExercise");
  if (call === undefined) return;
  if (call.parent?.is("Await") && call.find("argument")?.is("ImportMeta")) return;
  throw missingCall(call.line);
}

function addedExercise(name: string): Exercise {
  const added = COURSE.find((exercise) => exercise.isOwn && exercise.name === name);
  if (added === undefined) throw missingCall();
  return added;
}

function missingCall(line?: number): InputError {
  const call = "await ownExercise(import.meta, {…})";
  return new InputError(say(`the file must call ${call}`, `le fichier doit appeler ${call}`), line);
}

/** Throws unless the cases can be made, and the reference answer in `text` passes them. */
export async function checkOwnExercise(
  exercise: Exercise,
  text: string,
  seed?: string,
): Promise<void> {
  // A sealed answer was checked before it was handed out, and cannot be afterwards.
  if (!HAS_SOLUTIONS) return;
  guardRepeatable(HOST, () => exercise.cases(seed));
  checkArguments(exercise, parse(new Source(text)), seed);
  const { status, message, replay } = await checkReference(exercise, { text, seed });
  if (status === "passed") return guardRepeatable(HOST, () => checkMistakes(exercise));
  const cause = withOwnLines(firstLine(message), solvedFile(exercise, text), text);
  let where = "";
  if (replay) {
    const number = exercise.cases(seed).indexOf(replay.testCase) + 1;
    const call = firstLine(replay.testCase.given);
    where = say(` on case ${number}, ${call}`, ` au cas ${number}, ${call}`);
  }
  refuse(`the reference answer fails${where}: ${cause}`, `le corrigé échoue${where} : ${cause}`);
}

/** Throws if a learner who wrote one of the wrong programs would not get its explanation. */
function checkMistakes(exercise: Exercise): void {
  for (const [i, mistake] of (exercise.mistakes ?? []).entries()) {
    for (const [j, program] of mistake.programs.entries()) {
      const which = say(
        `program ${j + 1} of mistake ${i + 1}`,
        `le programme ${j + 1} de l’erreur ${i + 1}`,
      );
      const fails = programTrier(exercise, program);
      const failing = exercise.cases().find(fails);
      if (failing === undefined) {
        refuse(
          `${which} passes every case: add one that it fails`,
          `${which} réussit tous les cas : ajoutez-en un où il échoue`,
        );
      }
      if (matching(exercise, fails, failing) === mistake) continue;
      refuse(
        `${which} only throws, or behaves like an earlier mistake: make it give a wrong result of its own`,
        `${which} ne fait que lever une erreur, ou agit comme une erreur précédente : faites-lui donner un résultat faux bien à lui`,
      );
    }
  }
}

/** A message about the `checked` text, with the line numbers of the teacher's `own`. */
function withOwnLines(message: string, checked: string, own: string): string {
  const ownLines = own.split("\n");
  const checkedLines = checked.split("\n");
  return message.replace(LINE_NUMBER, (number) => {
    const code = checkedLines[Number(number) - 1].trim().replace(/^export /, "");
    return String(ownLines.findIndex((line) => line.includes(code)) + 1);
  });
}

/** Whatever went wrong with the file `name.ts`, on one line that starts with that file. */
export function faultIn(name: string, error: unknown): InputError {
  const file = `${OWN_FOLDER}/${name}.ts`;
  const place = placeText(file, lineOf(error, file));
  return new InputError(`${place}: ${firstLine(causeOf(error))}`);
}

function lineOf(error: unknown, file: string): number | undefined {
  if (error instanceof InputError && error.line !== undefined) return error.line;
  if (error instanceof ParseError) return error.source.line(error.offset);
  if (!(error instanceof Error)) return undefined;
  // A line of the trace ends as in `tests/own/dead-ends.ts:12:5`.
  const afterFile = error.stack?.split(`${file}:`)[1];
  const digits = afterFile?.match(/^\d+/)?.[0];
  return digits === undefined ? undefined : Number(digits);
}

function causeOf(error: unknown): string {
  if (error instanceof ParseError) return say(...error.reason);
  if (error instanceof TimeUp) {
    return say(
      "making the cases or running a wrong program takes too long",
      "la fabrication des cas, ou un programme faux, prend trop de temps",
    );
  }
  return error instanceof Error ? error.message : String(error);
}
