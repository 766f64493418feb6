// What the tests use of @std/assert and @std/testing, over node:assert.
import { deepStrictEqual, fail, match, ok } from "node:assert";
import { type Spy, spy } from "../../lib/course/testing/offline.ts";

export {
  assertFalse,
  assertNotEquals,
  assertSpyCalls,
  assertStrictEquals,
  spy,
} from "../../lib/course/testing/offline.ts";

type ErrorClass = abstract new (...parameters: never[]) => Error;

export function assert(condition: unknown, message = ""): asserts condition {
  ok(condition, message);
}

export function assertEquals<T>(actual: T, expected: T, message?: string): void {
  if (message === undefined) deepStrictEqual(actual, expected);
  else deepStrictEqual(actual, expected, message);
}

export function assertMatch(actual: string, expected: RegExp): void {
  match(actual, expected);
}

export function assertStringIncludes(actual: string, expected: string): void {
  ok(actual.includes(expected), `Expected "${actual}" to contain "${expected}"`);
}

function expected(error: unknown, kind: ErrorClass, text: string): Error {
  ok(error instanceof kind, `Expected a ${kind.name}, not ${error}`);
  assertStringIncludes(error.message, text);
  return error;
}

export function assertThrows(action: () => unknown, kind: ErrorClass = Error, text = ""): Error {
  try {
    action();
  } catch (error) {
    return expected(error, kind, text);
  }
  fail("Expected the function to throw");
}

export async function assertRejects(
  action: () => Promise<unknown>,
  kind: ErrorClass,
  text = "",
): Promise<Error> {
  try {
    await action();
  } catch (error) {
    return expected(error, kind, text);
  }
  fail("Expected the function to reject");
}

/** Puts `fake` in the place of a method, and spies on it, until it is restored or disposed of. */
export function stub<Owner extends object>(
  owner: Owner,
  method: keyof Owner,
  fake: (...parameters: never[]) => unknown = () => {},
): Spy {
  const original = owner[method];
  const watched = spy(fake as (...parameters: unknown[]) => unknown);
  Reflect.set(owner, method, watched);
  const restore = (): void => {
    Reflect.set(owner, method, original);
  };
  return Object.assign(watched, { restore, [Symbol.dispose]: restore });
}
