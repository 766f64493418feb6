/**
 * Adds a teacher's exercise to the course.
 *
 * @module
 */
import { InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import type { Host } from "../check/host.ts";
import { addToCourse, COURSE, exerciseOf, OWN_PREFIX } from "../course.ts";
import { type Exercise, exercise } from "../exercise.ts";
import { casesOf } from "./cases.ts";
import { checkFields, type OwnExercise, textOf } from "./definition.ts";

/** The folder of a teacher's files, from the project's. */
export const OWN_FOLDER = "tests/own";

/** What a command would not take for an exercise's name. */
const RESERVED = ["extra", "film", "hint", "maze", "own", "queue", "reset", "solution", "taquin"];

/** A name that needs no quoting in a command or an address, such as `dead-ends`. */
const PLAIN_NAME = /^[a-z][\w-]*$/i;

/** Adds the exercise of the file `name.ts`. Throws an `InputError` if it is faulty. */
export function register(name: string, definition: OwnExercise): Exercise {
  checkName(name);
  checkFields(definition);
  const { title, statement, hints = [], reference } = definition;
  const rival = exerciseOf(reference.name);
  if (rival) {
    throw new InputError(say(
      `the exercise ${rival.name} already asks for a function ${reference.name}: rename yours`,
      `l’exercice ${rival.name} demande déjà une fonction ${reference.name} : renommez la vôtre`,
    ));
  }
  const made = exercise({
    name,
    question: "own",
    isOwn: true,
    title: textOf(title),
    statement: textOf(statement),
    hints: hints.map(textOf),
    reference: { [reference.name]: reference },
    source: `../${OWN_FOLDER}/${name}.ts`,
    cases: () => casesOf(definition),
  });
  addToCourse(made);
  return made;
}

function checkName(name: string): void {
  if (!PLAIN_NAME.test(name)) {
    throw new InputError(say(
      "rename the file: a letter, then only letters without accents, digits, - and _",
      "renommez le fichier : une lettre, puis seulement des lettres sans accent, des chiffres, - et _",
    ));
  }
  const taken = [...RESERVED, ...COURSE.map((other) => other.name.toLowerCase())];
  if (taken.includes(name.toLowerCase()) || name.startsWith(OWN_PREFIX)) {
    throw new InputError(say(
      `the course already uses the name ${quote(name)}: rename the file`,
      `le cours emploie déjà le nom ${quote(name)} : renommez le fichier`,
    ));
  }
}

function isOwnFile(url: string): boolean {
  const folder = url.slice(0, url.lastIndexOf("/") + 1);
  return folder.endsWith(`/${OWN_FOLDER}/`);
}

/** The same host, which lets no answer read a teacher's file. */
export function withoutOwnFiles(host: Host): Host {
  return { ...host, read: (url) => isOwnFile(url) ? undefined : host.read(url) };
}
