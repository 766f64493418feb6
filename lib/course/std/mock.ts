/**
 * `@std/testing/mock`, as answers get it: see `std.ts`.
 *
 * @module
 */
import { say, type Text } from "../../language.ts";
import { assert, assertEquals, assertIsError, type Class } from "./assert.ts";

type Action<P extends unknown[] = unknown[], R = unknown> = (...parameters: P) => R;

/** One call to a spy. It has either `returned` or `error`. */
export interface SpyCall<P extends unknown[] = unknown[], R = unknown> {
  args: P;
  self?: unknown;
  returned?: R;
  error?: unknown;
}

/** A function that notes its calls. */
export interface Spy<P extends unknown[] = unknown[], R = unknown> extends Disposable {
  (...parameters: P): R;
  readonly calls: SpyCall<P, R>[];
  readonly original: Action<P, R>;
  restored: boolean;
  /** Puts back the method that it has replaced. */
  restore(): void;
}

/** What is thrown when a spy is misused. */
export class MockError extends Error {
  override readonly name = "MockError";
}

const SPIES = new WeakSet<object>();

function refuse(...text: Text): never {
  throw new MockError(say(...text));
}

/** A spy that runs `action`. With `putBack`, it can be restored, once. */
function watching(action: Action, original: Action, putBack?: () => void): Spy {
  function noting(this: unknown, ...args: unknown[]): unknown {
    const call: SpyCall = this ? { args, self: this } : { args };
    try {
      call.returned = action.apply(this, args);
      return call.returned;
    } catch (error) {
      call.error = error;
      throw error;
    } finally {
      made.calls.push(call);
    }
  }

  function restore(): void {
    if (putBack === undefined || made.restored) {
      refuse("this spy has no method to put back", "cet espion n’a pas de méthode à rétablir");
    }
    putBack();
    made.restored = true;
  }

  const fields = { calls: [], original, restored: false, restore, [Symbol.dispose]: restore };
  const made: Spy = Object.assign(noting, fields);
  SPIES.add(made);
  return made;
}

/** Puts a spy in the place of a method. It runs `fake`, or else the method. */
function replace(owner: object, name: PropertyKey, fake?: Action): Spy {
  const original = Reflect.get(owner, name);
  const isNewStub = original === undefined && fake !== undefined;
  if (typeof original !== "function" && !isNewStub) {
    refuse(
      `there is no method ${String(name)} to spy on. Write its exact name, in quotes`,
      `il n’y a pas de méthode ${
        String(name)
      } à espionner. Écrivez son nom exact, entre guillemets`,
    );
  }
  if (SPIES.has(original)) {
    refuse(
      "this method has a spy already: restore that one first",
      "cette méthode a déjà un espion : appelez d’abord son restore",
    );
  }
  const before = Object.getOwnPropertyDescriptor(owner, name);
  const made = watching(fake ?? original, original, () => {
    if (before) Object.defineProperty(owner, name, before);
    else Reflect.deleteProperty(owner, name);
  });
  Object.defineProperty(owner, name, { value: made, configurable: true });
  return made;
}

/** A spy on a function; or on a method, which it replaces in its object. */
export function spy<P extends unknown[], R>(action?: Action<P, R>): Spy<P, R>;
export function spy<Owner extends object>(owner: Owner, method: keyof Owner): Spy;
export function spy(target: object = () => {}, method?: PropertyKey): Spy {
  if (method !== undefined) return replace(target, method);
  return watching(target as Action, target as Action);
}

/** Replaces a method by a spy that runs `fake` instead. */
export function stub<Owner extends object>(
  owner: Owner,
  method: keyof Owner,
  fake: Action<never[]> = () => {},
): Spy {
  return replace(owner, method, fake as Action);
}

/** A function that returns each of `values` in turn, and throws those that are errors. */
export function returnsNext<R>(values: Iterable<R | Error>): () => R {
  const rest = values[Symbol.iterator]();
  return () => {
    const { done, value } = rest.next();
    if (done) refuse("there is no value left to return", "il ne reste aucune valeur à renvoyer");
    if (value instanceof Error) throw value;
    return value;
  };
}

type Watched = { readonly calls: readonly SpyCall[] };

/** What a call must have been. What is left out may be anything. */
interface ExpectedCall extends Partial<SpyCall> {
  error?: { Class?: Class<Error>; msgIncludes?: string };
}

function callOf({ calls }: Watched, index: number): SpyCall {
  assert(index < calls.length, `calls.length = ${calls.length}`);
  return calls[index];
}

/** The spy must have been called `count` times. */
export function assertSpyCalls({ calls }: Watched, count: number): void {
  assertEquals(calls.length, count, "assertSpyCalls");
}

/** The call number `index`, from 0, must have been made, and as `expected` says. */
export function assertSpyCall(watched: Watched, index: number, expected: ExpectedCall = {}): void {
  const call = callOf(watched, index);
  if (expected.args) assertEquals(call.args, expected.args);
  if ("self" in expected) assertEquals(call.self, expected.self);
  if ("returned" in expected) {
    assertEquals(call.error, undefined);
    assertEquals(call.returned, expected.returned);
  }
  if (expected.error) assertIsError(call.error, expected.error.Class, expected.error.msgIncludes);
}

/** The argument number `place` of that call must be `expected`. */
export function assertSpyCallArg(
  watched: Watched,
  index: number,
  place: number,
  expected: unknown,
): void {
  assertEquals(callOf(watched, index).args[place], expected);
}

/** The arguments of that call must be `expected`: all, or those from a start to an end. */
export function assertSpyCallArgs(
  watched: Watched,
  index: number,
  ...boundsThenExpected: [...number[], unknown[]]
): void {
  const [start, end] = boundsThenExpected.slice(0, -1) as number[];
  assertEquals(callOf(watched, index).args.slice(start, end), boundsThenExpected.at(-1));
}
