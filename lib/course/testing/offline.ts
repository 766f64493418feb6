/**
 * What the exercises use of `@std/assert` and `@std/testing`, for machines that cannot reach them.
 *
 * @module
 */
import { inspect } from "../../runner/inspect.ts";

type ErrorClass = abstract new (...parameters: never[]) => Error;

/** What a failed assertion throws. */
export class AssertionError extends Error {
  override readonly name = "AssertionError";
}

function areEqual(a: unknown, b: unknown): boolean {
  const areObjects = typeof a === "object" && a !== null && typeof b === "object" && b !== null;
  // `===` takes 0 for -0, and `Object.is` takes NaN for NaN.
  if (!areObjects) return a === b || Object.is(a, b);
  if (Object.getPrototypeOf(a) !== Object.getPrototypeOf(b)) return false;
  if (a instanceof Set || a instanceof Map) return areEqual([...a], [...b as Set<unknown>]);
  if (Array.isArray(a) && a.length !== (b as unknown[]).length) return false;
  const keys = Object.keys({ ...a, ...b });
  return keys.every((key) => areEqual(Reflect.get(a, key), Reflect.get(b, key)));
}

/** Throws unless `condition` holds. */
export function assert(condition: unknown, message = ""): asserts condition {
  if (!condition) throw new AssertionError(message);
}

/** Throws if `condition` holds. */
export function assertFalse(condition: unknown, message = ""): void {
  assert(!condition, message);
}

/** Throws unless two values have the same contents. */
export function assertEquals<T>(actual: T, expected: T, message = ""): void {
  if (areEqual(actual, expected)) return;
  throw new AssertionError(
    `Values are not equal: ${inspect(actual)}, ${inspect(expected)} ${message}`.trim(),
  );
}

/** Throws if two values have the same contents. */
export function assertNotEquals<T>(actual: T, expected: T, message = ""): void {
  assert(!areEqual(actual, expected), `Values are equal: ${inspect(actual)} ${message}`.trim());
}

/** Throws unless two values are one and the same. */
export function assertStrictEquals<T>(actual: T, expected: T, message = ""): void {
  assert(
    Object.is(actual, expected),
    `Values differ: ${inspect(actual)}, ${inspect(expected)} ${message}`.trim(),
  );
}

/** Throws unless `action` throws; an error of that kind, with that text in it, if they are given. */
export function assertThrows(
  action: () => unknown,
  kind?: ErrorClass | string,
  text = "",
): unknown {
  try {
    action();
  } catch (error) {
    if (typeof kind !== "function") return error;
    assert(
      error instanceof kind && error.message.includes(text),
      `Expected a ${kind.name}, not ${inspect(error)}`,
    );
    return error;
  }
  throw new AssertionError("Expected function to throw");
}

/** A function that notes its calls. */
export interface Spy<Parameters extends unknown[] = unknown[], Result = unknown>
  extends Disposable {
  (...parameters: Parameters): Result;
  readonly calls: { args: Parameters; returned?: Result }[];
  /** Puts back the method that it has replaced. */
  restore(): void;
}

/** A spy on a function; or on a method, which it replaces in its object. */
export function spy<P extends unknown[], R>(action?: (...parameters: P) => R): Spy<P, R>;
export function spy<Owner extends object>(owner: Owner, method: keyof Owner): Spy;
export function spy(target: object = () => {}, method?: PropertyKey): Spy {
  const original = method === undefined ? target : Reflect.get(target, method);
  if (typeof original !== "function") {
    throw new Error('spy needs the name of a method, in quotes: spy(tools, "nextPosition")');
  }
  const calls: Spy["calls"] = [];
  function watched(this: unknown, ...args: unknown[]): unknown {
    const call: Spy["calls"][0] = { args };
    calls.push(call);
    call.returned = original.apply(this, args);
    return call.returned;
  }
  const restore = (): void => {
    if (method !== undefined) Reflect.set(target, method, original);
  };
  if (method !== undefined) Reflect.set(target, method, watched);
  return Object.assign(watched, { calls, restore, [Symbol.dispose]: restore });
}

/** Throws unless a spy has been called this many times. */
export function assertSpyCalls({ calls }: { calls: unknown[] }, count: number): void {
  assert(calls.length === count, `Spy called ${calls.length} times, not ${count}`);
}
