import { GlibcRandom, SeededRandom, shuffle } from "../../lib/random.ts";
import { chiSquare, range } from "../support/oracles.ts";
import { assert, assertEquals } from "../support/assert.ts";

Deno.test("GlibcRandom gives glibc's sequence, and takes the seed 0 as 1", () => {
  for (const random of [new GlibcRandom(1), new GlibcRandom(0)]) {
    assertEquals(range(3).map(() => random.rand()), [1804289383, 846930886, 1681692777]);
  }
});

Deno.test("a number and its text are one seed", () => {
  assertEquals(new SeededRandom(7).bits(), new SeededRandom("7").bits());
  assert(new SeededRandom(7).bits() !== new SeededRandom(8).bits());
});

Deno.test("shuffles are uniform, even from consecutive seeds", () => {
  const orders = range(4800).map((seed) => shuffle(range(4), new SeededRandom(seed)).join());
  const { kinds, statistic } = chiSquare(orders, 24);
  assertEquals(kinds, 24);
  assert(statistic < 49.7, `χ² = ${statistic} is past the 0.1% point for 23 degrees of freedom`);
});
