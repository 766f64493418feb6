// Deno's standard library where JSR can be reached, and Deno's built-ins where it cannot.
import * as builtIn from "./built_in_assert.ts";

const found = (library: Promise<object>) => library.catch(() => undefined);
const asserts = await found(import("@std/assert"));
const mocks = await found(import("@std/testing/mock"));

/** The real library, if it can be had. */
export const REAL_STD = asserts && mocks && { ...asserts, ...mocks };
const library = (REAL_STD ?? builtIn) as typeof builtIn;

export const assert: typeof builtIn.assert = library.assert;
export const {
  assertEquals,
  assertFalse,
  assertMatch,
  assertNotEquals,
  assertRejects,
  assertSpyCalls,
  assertStrictEquals,
  assertStringIncludes,
  assertThrows,
  spy,
  stub,
} = library;
