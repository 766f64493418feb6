/**
 * `@std/assert`, as answers get it: see `std.ts`. Each function throws an {@link AssertionError}
 * unless what its name says is true. Its last argument is a note to put in that error.
 *
 * @module
 */
import { say } from "../../language.ts";
import { inspect } from "../../runner/inspect.ts";
import { equal, includes } from "./equal.ts";

/** Any class whose objects are of the type `T`. */
export type Class<T = unknown> = abstract new (...parameters: never[]) => T;

/** How far `assertAlmostEquals` lets a number stray by default, as a share of the one expected. */
const USUAL_TOLERANCE = 1e-7;

/** What a failed assertion throws. */
export class AssertionError extends Error {
  override readonly name = "AssertionError";
}

/** Throws, with the call that failed as it would be written. */
function refuse(name: string, values: readonly unknown[], note?: string): never {
  const call = `${name}(${values.map((value) => inspect(value)).join(", ")})`;
  const message = say(`${call} fails`, `${call} échoue`);
  throw new AssertionError(note ? `${message} (${note})` : message);
}

export function fail(note?: string): never {
  refuse("fail", [], note);
}

export function unreachable(note?: string): never {
  refuse("unreachable", [], note);
}

export function assert(condition: unknown, note?: string): asserts condition {
  if (!condition) refuse("assert", [condition], note);
}

export function assertFalse(condition: unknown, note?: string): void {
  if (condition) refuse("assertFalse", [condition], note);
}

export function assertExists<T>(value: T, note?: string): asserts value is NonNullable<T> {
  if (value === undefined || value === null) refuse("assertExists", [value], note);
}

export function assertEquals<T>(actual: T, expected: T, note?: string): void {
  if (!equal(actual, expected)) refuse("assertEquals", [actual, expected], note);
}

export function assertNotEquals<T>(actual: T, other: T, note?: string): void {
  if (equal(actual, other)) refuse("assertNotEquals", [actual, other], note);
}

export function assertStrictEquals<T>(actual: T, expected: T, note?: string): void {
  if (!Object.is(actual, expected)) refuse("assertStrictEquals", [actual, expected], note);
}

export function assertNotStrictEquals<T>(actual: T, other: T, note?: string): void {
  if (Object.is(actual, other)) refuse("assertNotStrictEquals", [actual, other], note);
}

export function assertAlmostEquals(
  actual: number,
  expected: number,
  tolerance: number = USUAL_TOLERANCE * (Number.isFinite(expected) ? Math.abs(expected) : 1),
  note?: string,
): void {
  const isNear = Object.is(actual, expected) || Math.abs(actual - expected) <= tolerance;
  if (!isNear) refuse("assertAlmostEquals", [actual, expected], note);
}

export function assertGreater<T>(actual: T, bound: T, note?: string): void {
  if (!(actual > bound)) refuse("assertGreater", [actual, bound], note);
}

export function assertGreaterOrEqual<T>(actual: T, bound: T, note?: string): void {
  if (!(actual >= bound)) refuse("assertGreaterOrEqual", [actual, bound], note);
}

export function assertLess<T>(actual: T, bound: T, note?: string): void {
  if (!(actual < bound)) refuse("assertLess", [actual, bound], note);
}

export function assertLessOrEqual<T>(actual: T, bound: T, note?: string): void {
  if (!(actual <= bound)) refuse("assertLessOrEqual", [actual, bound], note);
}

export function assertInstanceOf<T>(
  value: unknown,
  type: Class<T>,
  note?: string,
): asserts value is T {
  if (!(value instanceof type)) refuse("assertInstanceOf", [value, type], note);
}

export function assertNotInstanceOf(value: unknown, type: Class, note?: string): void {
  if (value instanceof type) refuse("assertNotInstanceOf", [value, type], note);
}

export function assertMatch(text: string, pattern: RegExp, note?: string): void {
  if (!pattern.test(text)) refuse("assertMatch", [text, pattern], note);
}

export function assertNotMatch(text: string, pattern: RegExp, note?: string): void {
  if (pattern.test(text)) refuse("assertNotMatch", [text, pattern], note);
}

export function assertStringIncludes(text: string, part: string, note?: string): void {
  if (!text.includes(part)) refuse("assertStringIncludes", [text, part], note);
}

export function assertArrayIncludes<T>(
  actual: ArrayLike<T>,
  expected: ArrayLike<T>,
  note?: string,
): void {
  const items = Array.from(actual);
  const isThere = (wanted: T): boolean => items.some((item) => equal(item, wanted));
  if (!Array.from(expected).every(isThere)) refuse("assertArrayIncludes", [actual, expected], note);
}

export function assertObjectMatch(actual: object, expected: object, note?: string): void {
  if (!includes(actual, expected)) refuse("assertObjectMatch", [actual, expected], note);
}

/** `value` must be an error: of that class, and with that in its message, if they are given. */
export function assertIsError<E extends Error>(
  value: unknown,
  type: Class<E | Error> = Error,
  text: string | RegExp = "",
  note?: string,
): asserts value is E {
  const hasText = ({ message }: Error): boolean =>
    typeof text === "string" ? message.includes(text) : text.test(message);
  const isRight = value instanceof Error && value instanceof type && hasText(value);
  if (!isRight) refuse("assertIsError", [value, type, text], note);
}

/** What `assertThrows` takes after its action: a note alone, or what `assertIsError` takes. */
type Wanted = [note?: string] | [type: Class<Error>, text?: string, note?: string];

function asWanted(error: unknown, [type, text, note]: Wanted): unknown {
  if (typeof type === "function") assertIsError(error, type, text, note);
  return error;
}

function noteOf([first, , note]: Wanted): string | undefined {
  return typeof first === "string" ? first : note;
}

/** `action` must throw. Returns what it threw. */
export function assertThrows(action: () => unknown, ...wanted: Wanted): unknown {
  try {
    action();
  } catch (error) {
    return asWanted(error, wanted);
  }
  refuse("assertThrows", [action], noteOf(wanted));
}

/** `action` must return a promise that is rejected. Gives the reason. */
export async function assertRejects(
  action: () => PromiseLike<unknown>,
  ...wanted: Wanted
): Promise<unknown> {
  let promise: PromiseLike<unknown> | undefined;
  try {
    promise = action();
    await promise;
  } catch (error) {
    if (promise !== undefined) return asWanted(error, wanted);
  }
  refuse("assertRejects", [action], noteOf(wanted));
}
