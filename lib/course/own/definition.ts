/**
 * What a teacher writes to make an exercise, and the checks that it is whole.
 *
 * @module
 */
import { InputError, nearest, quote } from "../../errors.ts";
import { say, type Text } from "../../language.ts";
import type { Random } from "../../random.ts";

/** One text for both languages, or the English then the French. */
export type Wording = string | Text;

/** Any function. */
export type Reference = (...parameters: never[]) => unknown;

/** Looser than a tuple, which a list that `map` builds would not be taken for. */
type Arguments<F extends Reference> = readonly Parameters<F>[number][];

/** The arguments of a call; or those, and the result that is wanted. */
export type OwnCase<F extends Reference> =
  | Arguments<F>
  | { readonly given: Arguments<F>; readonly expected: ReturnType<F> };

/** A call to a learner's function, for a judge to look at. */
export interface Attempt<F extends Reference> {
  /** What it returned. A wrong answer may not respect the type. */
  readonly got: ReturnType<F>;
  /** The result that the case gives, or else the reference answer's. */
  readonly expected: ReturnType<F>;
  /** The arguments as they were before the call. */
  readonly given: Parameters<F>;
  /** The arguments as the call left them. */
  readonly after: Parameters<F>;
}

/** A function that an exercise asks for, and how to check it. */
export interface OwnFunction<F extends Reference = Reference> {
  /** A function declared in the same file. */
  readonly reference: F;
  /** Smallest first. A function is called again with other numbers, for more cases. */
  readonly cases: readonly OwnCase<NoInfer<F>>[] | ((random: Random) => OwnCase<NoInfer<F>>[]);
  /** For answers that are not unique: true if this one is right; else false, or what is wrong. */
  judge?(attempt: Attempt<NoInfer<F>>): boolean | Wording;
  readonly mistakes?: readonly OwnMistake<NoInfer<F>>[];
}

/** What to tell a learner whose function behaves like one of these wrong ones. */
export interface OwnMistake<F extends Reference> {
  readonly explanation: Wording;
  readonly programs: readonly ((...parameters: Parameters<F>) => unknown)[];
}

/** What a teacher may ask of the code, besides right results. */
const RULE_NAMES = ["recursive", "in-place", "no-array"] as const;
export type RuleName = typeof RULE_NAMES[number];

/** An exercise of one's own: see docs/own-exercises.md. */
export interface OwnExercise<F extends Reference = Reference> extends OwnFunction<F> {
  readonly title: Wording;
  readonly statement: Wording;
  readonly hints?: readonly Wording[];
  readonly rules?: readonly RuleName[];
}

/** What a field must hold. */
interface Field {
  readonly wanted: Text;
  allows(value: unknown): boolean;
}

const WORDING: Field = {
  wanted: ["a text, or [English, French]", "un texte, ou [anglais, français]"],
  allows: isWording,
};

/** The fields of an {@link OwnFunction}. */
export const FUNCTION_FIELDS: Readonly<Record<keyof OwnFunction, Field>> = {
  reference: {
    wanted: ["a function of this file", "une fonction de ce fichier"],
    allows: (value) => typeof value === "function",
  },
  cases: {
    wanted: ["a list, or a function that gives one", "une liste, ou une fonction qui en donne une"],
    allows: (value) => Array.isArray(value) || typeof value === "function",
  },
  judge: {
    wanted: ["a function", "une fonction"],
    allows: (value) => value === undefined || typeof value === "function",
  },
  mistakes: {
    wanted: [
      "a list of { explanation: text, programs: [wrong functions] }",
      "une liste de { explanation: texte, programs: [fonctions fausses] }",
    ],
    allows: (value) => isOptionalList(value, isMistake),
  },
};

/** The fields of an {@link OwnExercise}. */
export const EXERCISE_FIELDS: Readonly<Record<keyof OwnExercise, Field>> = {
  title: WORDING,
  statement: WORDING,
  hints: {
    wanted: ["a list of texts", "une liste de textes"],
    allows: (value) => isOptionalList(value, isWording),
  },
  rules: {
    wanted: [
      `a list taken from ${JSON.stringify(RULE_NAMES)}`,
      `une liste prise dans ${JSON.stringify(RULE_NAMES)}`,
    ],
    allows: (value) => isOptionalList(value, (name) => RULE_NAMES.includes(name as RuleName)),
  },
  ...FUNCTION_FIELDS,
};

function isOptionalList(value: unknown, isItem: (item: unknown) => boolean): boolean {
  return value === undefined || (Array.isArray(value) && value.every(isItem));
}

function isMistake(value: unknown): boolean {
  const { explanation, programs } = Object(value);
  const areFunctions = isOptionalList(programs, (program) => typeof program === "function");
  return isWording(explanation) && areFunctions && programs?.length > 0;
}

function isFilled(value: unknown): boolean {
  return typeof value === "string" && value.trim() !== "";
}

/** Whether `value` is a text, or a pair of them. */
export function isWording(value: unknown): value is Wording {
  return isFilled(value) || (Array.isArray(value) && value.length === 2 && value.every(isFilled));
}

/** A wording in both languages. */
export function textOf(wording: Wording): Text {
  const [en, fr] = typeof wording === "string" ? [wording, wording] : wording;
  return [en.trim(), fr.trim()];
}

/** Throws an `InputError` if a field is unknown, missing, or of the wrong kind. */
export function checkFields(definition: object, known: Readonly<Record<string, Field>>): void {
  const fields: Record<string, unknown> = { ...definition };
  const names = Object.keys(known);
  const unknown = Object.keys(fields).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const meant = nearest(unknown, names) ?? names.join(", ");
    throw new InputError(say(
      `unknown field ${quote(unknown)}: write ${meant}`,
      `le champ ${quote(unknown)} est inconnu : écrivez ${meant}`,
    ));
  }
  for (const [name, { wanted, allows }] of Object.entries(known)) {
    if (allows(fields[name])) continue;
    if (fields[name] === undefined) {
      throw new InputError(say(
        `the field ${name} is missing: give ${wanted[0]}`,
        `le champ ${name} manque : donnez ${wanted[1]}`,
      ));
    }
    throw new InputError(say(
      `the field ${name} must be ${wanted[0]}`,
      `le champ ${name} doit être ${wanted[1]}`,
    ));
  }
}
