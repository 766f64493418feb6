/**
 * What the cases of all exercises share: comparing, and showing what came.
 *
 * @module
 */
import { sideBySide } from "../draw/text.ts";
import { say } from "../language.ts";
import { isEndless } from "../runner/fault.ts";
import { inspect } from "../runner/inspect.ts";
import { Mistake } from "./exercise.ts";

/** Any value, briefly, as it would be written in code. Unlike `inspect`, it can be given to `map`. */
export function shown(value: unknown): string {
  return inspect(value);
}

/** How many characters of two values are compared: far more than the input of any case takes. */
const COMPARED_LENGTH = 2000;

/** Whether two small values have the same contents. */
export function areAlike(a: unknown, b: unknown): boolean {
  return inspect(a, COMPARED_LENGTH) === inspect(b, COMPARED_LENGTH);
}

/** Two drawings side by side: what was expected, and what came. */
export function contrast(expected: string, got: string): string {
  return sideBySide([[say("expected", "attendu"), expected], [say("got", "obtenu"), got]]);
}

/** Two drawings side by side: an input before a call, and after it. */
export function beforeAndAfter(before: string, after: string): string {
  return sideBySide([
    [say("before the call", "avant l’appel"), before],
    [say("after the call", "après l’appel"), after],
  ]);
}

/** One drawing: what came, with nothing expected beside it. */
export function gotOnly(got: string): string {
  return `${say("got", "obtenu")}\n${got}`;
}

/** Throws if a function that should return something did not. */
export function expectReturn(got: unknown): void {
  if (got !== undefined) return;
  throw new Mistake(null, [
    "The function gave undefined, where it should return a result.",
    "La fonction a donné undefined, alors qu’elle doit renvoyer un résultat.",
  ]);
}

/** Throws unless `got` is the simple value `expected`. */
export function expectValue(got: unknown, expected: unknown): void {
  if (got === expected) return;
  expectReturn(got);
  const evidence = contrast(shown(expected), shown(got));
  if (typeof expected === "boolean" && (got === 0 || got === 1)) {
    throw new Mistake("not-boolean", [
      "Return true or false: they are not 1 and 0 here, as they are in C.",
      "Renvoyez true ou false : ce ne sont pas 1 et 0 ici, contrairement au C.",
    ], evidence);
  }
  if (typeof expected !== "string" && got === String(expected)) {
    throw new Mistake("quoted-value", [
      `The result is the text ${shown(got)}. Write it without quotes.`,
      `Le résultat est le texte ${shown(got)}. Écrivez-le sans guillemets.`,
    ], evidence);
  }
  throw new Mistake(null, [
    `The result should be ${shown(expected)}, and is ${shown(got)}.`,
    `Le résultat devrait être ${shown(expected)}, et vaut ${shown(got)}.`,
  ]);
}

/** Calls `use` on a copy of `input`, and throws if it changes that copy. */
export function leavingUnchanged<Input, Result>(
  name: string,
  input: Input,
  use: (copy: Input) => Result,
): Result {
  const copy = structuredClone(input);
  const result = use(copy);
  if (areAlike(copy, input)) return result;
  throw new Mistake("input-changed", [
    `Your code changed \`${name}\`, which belongs to the caller. Arrays and objects are shared, not copied, when they are passed.`,
    `Votre code a modifié \`${name}\`, qui appartient à l’appelant. Les tableaux et les objets passés en paramètre sont partagés, pas copiés.`,
  ], beforeAndAfter(shown(input), shown(copy)));
}

/** Calls an answer. If it runs away, `explain` may name the cause. */
export function unlessRunaway<T>(call: () => T, explain: () => Mistake | undefined): T {
  try {
    return call();
  } catch (error) {
    const mistake = isEndless(error) ? explain() : undefined;
    if (mistake === undefined) throw error;
    mistake.cause = error;
    throw mistake;
  }
}

/** The result of one more call, made to tell two mistakes apart. A call that fails tells nothing. */
export function experiment<T>(call: () => T): T | undefined {
  try {
    return call();
  } catch {
    return undefined;
  }
}
