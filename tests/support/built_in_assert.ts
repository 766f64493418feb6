// node:assert and the mocks of node:test, under the names of @std/assert and @std/testing.
import node from "node:assert/strict";
import { mock } from "node:test";

type ErrorClass = abstract new (...parameters: never[]) => Error;
// deno-lint-ignore no-explicit-any -- a spy stands for any function
type Action = (...parameters: any[]) => any;

export const assert: (condition: unknown, message?: string) => asserts condition = node.ok;
export const assertEquals: <T>(actual: T, expected: T, message?: string) => void = node.deepEqual;
export const assertNotEquals = node.notDeepEqual;
export const assertStrictEquals: <T>(actual: T, expected: T, message?: string) => void = node.equal;
export const assertMatch = node.match;

export function assertFalse(condition: unknown, message?: string) {
  node.ok(!condition, message);
}

export function assertStringIncludes(text: string, part: string, message = "") {
  node.ok(text.includes(part), `Expected "${text}" to contain "${part}" ${message}`);
}

/** A judge of errors for node:assert, which keeps the one that it was shown. */
function wanting(kind: ErrorClass, text: string) {
  const judge = (error: Error) => {
    judge.error = error;
    return error instanceof kind && error.message.includes(text);
  };
  judge.error = new Error();
  return judge;
}

export function assertThrows(action: () => unknown, kind: ErrorClass = Error, text = "") {
  const judge = wanting(kind, text);
  node.throws(action, judge);
  return judge.error;
}

export async function assertRejects(action: () => Promise<unknown>, kind: ErrorClass, text = "") {
  const judge = wanting(kind, text);
  await node.rejects(action, judge);
  return judge.error;
}

function asSpy(mocked: ReturnType<typeof mock.fn<Action>>) {
  const restore = () => mocked.mock.restore();
  const calls = () =>
    mocked.mock.calls.map((call) => ({ args: call.arguments, returned: call.result }));
  const made = Object.assign((...args: unknown[]) => mocked(...args), { restore });
  Object.defineProperties(made, { calls: { get: calls }, [Symbol.dispose]: { value: restore } });
  return made as typeof made & Disposable & { calls: ReturnType<typeof calls> };
}

export function stub<Owner extends object>(owner: Owner, method: keyof Owner, fake?: Action) {
  return asSpy(mock.method(owner as Record<string, Action>, method as string, fake ?? (() => {})));
}

export function spy<Owner extends object>(target?: Owner, method?: keyof Owner) {
  if (target && method) return stub(target, method, target[method] as Action);
  return asSpy(mock.fn(target as Action));
}

export function assertSpyCalls({ calls }: { calls: unknown[] }, count: number) {
  node.equal(calls.length, count);
}
