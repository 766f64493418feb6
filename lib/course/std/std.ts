/**
 * What an answer gets when it imports `@std/assert` or `@std/testing/mock`. The real library comes
 * from the network, and a verdict must be the same with none, in a browser, and years later.
 * `tests/core/answer_std.test.ts` holds the two against each other.
 *
 * @module
 */
export * from "./assert.ts";
export { equal } from "./equal.ts";
export * from "./mock.ts";
