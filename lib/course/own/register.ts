/**
 * Adds a teacher's exercise to the course.
 *
 * @module
 */
import { InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import type { Host } from "../check/host.ts";
import { addToCourse, COURSE, exerciseOf, OWN_PREFIX } from "../course.ts";
import {
  type Answer,
  type Case,
  type Exercise,
  exercise,
  inPart,
  type Misconception,
  type Rule,
} from "../exercise.ts";
import { QUEUE_LEGEND } from "../legends.ts";
import { inPlace, noArray, RECURSIVE } from "../rules.ts";
import { type Asked, drawnCasesOf, smallCasesOf } from "./cases.ts";
import {
  checkFields,
  EXERCISE_FIELDS,
  FUNCTION_FIELDS,
  type OwnExercise,
  type OwnFunction,
  type RuleName,
  textOf,
} from "./definition.ts";
import { isLinkedQueue } from "./queues.ts";
import { drawn } from "./values.ts";

/** The folder of a teacher's files, from the project's. */
export const OWN_FOLDER = "tests/own";

/** What a command would not take for an exercise's name. */
const RESERVED = ["extra", "film", "hint", "maze", "own", "queue", "reset", "solution", "taquin"];

/** A name that needs no quoting in a command or an address, such as `dead-ends`. */
const PLAIN_NAME = /^[a-z][\w-]*$/i;

/** Each rule, for the functions that have these names. */
const RULES: Readonly<Record<RuleName, (names: readonly string[]) => Rule>> = {
  "recursive": () => RECURSIVE,
  "in-place": inPlace,
  "no-array": noArray,
};

/** Adds the exercise of the file `name.ts`. Throws an `InputError` if it is faulty. */
export function register(
  name: string,
  definition: OwnExercise,
  others: readonly OwnFunction[] = [],
): Exercise {
  const made = exerciseFrom(name, definition, others);
  addToCourse(made);
  return made;
}

/** A teacher's exercise in the form of the course's. It may ask for `others` besides. */
export function exerciseFrom(
  name: string,
  definition: OwnExercise,
  others: readonly OwnFunction[] = [],
): Exercise {
  checkName(name);
  checkFields(definition, EXERCISE_FIELDS);
  for (const other of others) checkFields(other, FUNCTION_FIELDS);
  const { title, statement, hints = [], rules = [] } = definition;
  const isInPlace = rules.includes("in-place");
  const functions = [definition, ...others].map((one) => ({ ...one, isInPlace }));
  const names = functions.map(({ reference }) => reference.name);
  names.forEach(checkFunctionName);
  const inParts = (casesOf: (asked: Asked) => Case[]): Case[] => {
    if (others.length === 0) return casesOf(functions[0]);
    return functions.flatMap((asked) => inPart(asked.reference.name, casesOf(asked)));
  };
  return exercise<Answer>({
    name,
    question: "own",
    isOwn: true,
    title: textOf(title),
    statement: textOf(statement),
    hints: hints.map(textOf),
    reference: Object.fromEntries(functions.map(({ reference }) => [reference.name, reference])),
    source: `../${OWN_FOLDER}/${name}.ts`,
    legend: QUEUE_LEGEND,
    rules: [...new Set(rules)].map((rule) => RULES[rule](names)),
    mistakes: functions.flatMap(misconceptionsOf),
    cases: () => inParts(smallCasesOf),
    drawn: (random) => inParts((asked) => drawnCasesOf(asked, random)),
    behaviour(result, parameters): string {
      const changed = parameters.filter((one) =>
        result === undefined || isInPlace || isLinkedQueue(one)
      );
      return [result, ...changed].map(drawn).join();
    },
  });
}

function misconceptionsOf({ reference, mistakes = [] }: OwnFunction): Misconception[] {
  return mistakes.map(({ explanation, programs }) => ({
    diagnosis: "known-mistake",
    explanation: textOf(explanation),
    programs: programs.map((program) => ({ [reference.name]: program })),
  }));
}

function checkFunctionName(name: string): void {
  const rival = exerciseOf(name);
  if (rival === undefined) return;
  throw new InputError(say(
    `the exercise ${rival.name} already asks for a function ${name}: rename yours`,
    `l’exercice ${rival.name} demande déjà une fonction ${name} : renommez la vôtre`,
  ));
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
