/**
 * What checks share: showing what came, and stopping an answer that runs away.
 *
 * @module
 */
import { sideBySide } from "../draw/text.ts";
import { say } from "../language.ts";
import { Mistake } from "./exercise.ts";

/** Any value, briefly, as it would be written in code. */
export function shown(value: unknown): string {
  let text: string;
  try {
    text = typeof value === "number" ? `${value}` : JSON.stringify(value) ?? String(value);
  } catch {
    text = say("an object that links to itself", "un objet qui se contient lui-même");
  }
  return text.length > 120 ? `${text.slice(0, 120)}…` : text;
}

/** Two drawings side by side: what was expected, and what came. */
export function contrast(expected: string, got: string): string {
  return sideBySide([[say("expected", "attendu"), expected], [say("got", "obtenu"), got]]);
}

/** One drawing: what came. */
export function outcome(got: string): string {
  return `${say("got", "obtenu")}\n${got}`;
}

/** Throws if a function that should return something did not. */
export function expectReturn(got: unknown): void {
  if (got !== undefined) return;
  throw new Mistake("no-return", [
    "The function returned nothing. Does every way through it end with a return?",
    "La fonction ne renvoie rien. Chaque branche se termine-t-elle par un return ?",
  ]);
}

/** Throws unless `got` is the simple value `expected`. */
export function expectValue(got: unknown, expected: unknown): void {
  if (got === expected) return;
  expectReturn(got);
  if (typeof expected === "boolean" && got === +expected) {
    throw new Mistake("not-boolean", [
      "The idea is right, but return true or false: they are not 1 and 0 here.",
      "L’idée est juste, mais renvoyez true ou false : ce ne sont pas 1 et 0 ici.",
    ]);
  }
  throw new Mistake(
    "wrong-value",
    ["The result is not the expected one.", "Le résultat n’est pas celui attendu."],
    contrast(shown(expected), shown(got)),
  );
}

/** Thrown into an answer that has used up its steps. */
export class Runaway extends Error {}

/** A function to call at each step of an answer. It throws once there have been `steps` of them. */
export function stepCounter(steps: number): () => void {
  return () => {
    if (steps-- <= 0) throw new Runaway();
  };
}

/** Whether `error` is the engine's way to say that the call stack is full. */
export function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack|too much recursion/i.test(error.message);
}

/** Calls an answer. If it runs away, `explain` may name the likely cause. */
export function unlessRunaway<T>(
  call: () => T,
  explain: (error: unknown) => Mistake | undefined,
): T {
  try {
    return call();
  } catch (error) {
    throw (error instanceof Runaway || isStackOverflow(error)) && explain(error) || error;
  }
}
