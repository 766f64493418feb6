import { say, type Text } from "./language.ts";

/** Only this many characters of a user's text are quoted, or compared with a name. */
const MAX_QUOTED = 40;
/** A misspelling has up to this many wrong letters; in a long name, up to one in this many. */
const MAX_TYPOS = 2;
const LETTERS_PER_TYPO = 3;
/** Control characters such as `\x1b`, Unicode's two line breaks, and the two that XML forbids. */
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\ufffe\uffff]/gu;
const REPLACEMENT_CHARACTER = "\ufffd";

/** A mistake in what was given: a text, a board, an option. The message names the cause. */
export class InputError extends Error {
  /** Always `"InputError"`. */
  override readonly name = "InputError";
  /** The line of the text that is at fault, from 1, when there is one. */
  readonly line: number | undefined;

  /** Makes an error, about a line of text if `line` is given. */
  constructor(message: string, line?: number) {
    super(message);
    this.line = line;
  }
}

/** Throws an input error, in the current language. */
export function refuse(...message: Text): never {
  throw new InputError(say(...message));
}

/** Runs `action`, and gives `line` to any input error that does not know its place. */
export function atLine<T>(line: number, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof InputError) || error.line !== undefined) throw error;
    throw new InputError(error.message, line);
  }
}

/** Quotes a user's text for a message: short, on one line, with no control character. */
export function quote(text: string): string {
  const short = text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}…` : text;
  return `"${printable(short)}"`;
}

/** Replaces the characters that a terminal would obey or that XML forbids. */
export function printable(text: string): string {
  return text.toWellFormed().replace(UNPRINTABLE, REPLACEMENT_CHARACTER);
}

/** Returns `value` if it is a whole number in the range, and throws otherwise. */
export function wholeNumber(name: string, value: number, [min, max]: [number, number]): number {
  if (Number.isInteger(value) && value >= min && value <= max) return value;
  // Without its quotes, the text "5" would look like the number that is asked for.
  const given = typeof value === "string" ? quote(value) : value;
  throw new InputError(
    say(
      `${name} must be a whole number from ${min} to ${max}, not ${given}`,
      `${name} doit être un entier de ${min} à ${max}, et non ${given}`,
    ),
  );
}

/** Returns `name` if it is one of `names`, and otherwise throws with the nearest of them. */
export function oneOf<T extends string>(what: string, name: string, names: readonly T[]): T {
  const known = names.find((candidate) => candidate === name);
  if (known !== undefined) return known;
  const meant = nearest(name, names);
  const advice = meant
    ? say(`did you mean ${meant}?`, `vouliez-vous dire ${meant} ?`)
    : say(`choose from ${names.join(", ")}`, `choisissez parmi ${names.join(", ")}`);
  throw new InputError(
    say(`unknown ${what} ${quote(name)}: ${advice}`, `${quote(name)} est inconnu : ${advice}`),
  );
}

/** The options that are on or off, whichever function takes them. */
const SWITCHES = ["diagonal", "distances", "nearest", "weights"];

/** Throws if `options` has a field that is not one of `names`, which would be silently ignored. */
export function checkOptionNames<T extends object>(
  options: T,
  names: readonly (keyof T & string)[],
): void {
  if (typeof options !== "object" || options === null) {
    throw new InputError(say(
      `the options must be an object, with some of these fields: ${names.join(", ")}`,
      `les options doivent être un objet, avec des champs parmi ${names.join(", ")}`,
    ));
  }
  // An instance of a class has fields of its own: a board may be given for its rows and columns.
  if (options.constructor && options.constructor.name !== "Object") return;
  for (const [name, value] of Object.entries(options)) {
    oneOf("option", name, names);
    // The text "false" would count as true.
    if (!SWITCHES.includes(name) || typeof value !== "string") continue;
    throw new InputError(say(
      `the option ${name} must be true or false, not a text`,
      `l’option ${name} doit valoir true ou false, et non un texte`,
    ));
  }
}

/** The one of `names` that `name` may be a misspelling of. */
export function nearest(name: string, names: readonly string[]): string | undefined {
  const typed = name.slice(0, MAX_QUOTED);
  const distance = (candidate: string): number => editDistance(typed, candidate);
  const [best] = names.toSorted((a, b) => distance(a) - distance(b));
  if (!best) return undefined;
  const tolerance = Math.max(MAX_TYPOS, best.length / LETTERS_PER_TYPO);
  return distance(best) <= tolerance ? best : undefined;
}

/** Levenshtein's distance: the fewest letters to insert, delete or replace to turn `a` into `b`. */
function editDistance(a: string, b: string): number {
  // `above[j]` is the distance from the first i letters of `a` to the first j of `b`.
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const byInserting = row[j] + 1;
      const byDeleting = above[j + 1] + 1;
      const byReplacing = a[i] === b[j] ? above[j] : above[j] + 1;
      row.push(Math.min(byInserting, byDeleting, byReplacing));
    }
    above = row;
  }
  return above[b.length];
}
