// The seeded fuzzers, far past the seeds that every change gets.
import { fuzz } from "../support/fuzz.ts";
import { assert } from "../support/assert.ts";

const ROUNDS = 30_000;

Deno.test("a great many mutated files give puzzles or a clear error", () => {
  const { read, refused } = fuzz(ROUNDS);
  assert(Math.min(read, refused) > ROUNDS / 10, `${read} read and ${refused} refused`);
});
