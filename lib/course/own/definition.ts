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

/** An exercise of one's own: see docs/own-exercises.md. */
export interface OwnExercise<F extends Reference = Reference> {
  readonly title: Wording;
  readonly statement: Wording;
  readonly hints?: readonly Wording[];
  /** A function declared in the same file. */
  readonly reference: F;
  /** Smallest first. What is drawn from `random` changes with the seed of a marking. */
  readonly cases: readonly OwnCase<NoInfer<F>>[] | ((random: Random) => OwnCase<NoInfer<F>>[]);
  /** For answers that are not unique: true if this one is right; else false, or what is wrong. */
  judge?(attempt: Attempt<NoInfer<F>>): boolean | Wording;
}

/** What a field must hold. */
interface Rule {
  readonly wanted: Text;
  allows(value: unknown): boolean;
}

const WORDING: Rule = {
  wanted: ["a text, or [English, French]", "un texte, ou [anglais, français]"],
  allows: isWording,
};

const RULES: Readonly<Record<keyof OwnExercise, Rule>> = {
  title: WORDING,
  statement: WORDING,
  hints: {
    wanted: ["a list of texts", "une liste de textes"],
    allows: (value) => value === undefined || (Array.isArray(value) && value.every(isWording)),
  },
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
};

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
export function checkFields(definition: object): void {
  const fields: Record<string, unknown> = { ...definition };
  const names = Object.keys(RULES);
  const unknown = Object.keys(fields).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const meant = nearest(unknown, names) ?? names.join(", ");
    throw new InputError(say(
      `unknown field ${quote(unknown)}: write ${meant}`,
      `le champ ${quote(unknown)} est inconnu : écrivez ${meant}`,
    ));
  }
  for (const [name, { wanted, allows }] of Object.entries(RULES)) {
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
