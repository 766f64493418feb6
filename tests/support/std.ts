// Deno's standard library where JSR can be reached, and a few lines of our own where it cannot.
// Learners' answers and notebooks import it too: keep its path and its names.
import type * as Offline from "./offline.ts";

type Mock = Pick<typeof Offline, "assertSpyCalls" | "spy" | "stub">;
type Asserts = Omit<typeof Offline, keyof Mock>;

const offline = () => import("./offline.ts");
const asserts = await import("@std/assert").catch(offline) as unknown as Asserts;
const mock = await import("@std/testing/mock").catch(offline) as unknown as Mock;

export const assert: typeof Offline.assert = asserts.assert;
export const {
  assertEquals,
  assertFalse,
  assertMatch,
  assertNotEquals,
  assertRejects,
  assertStrictEquals,
  assertStringIncludes,
  assertThrows,
} = asserts;
export const { assertSpyCalls, spy, stub } = mock;
