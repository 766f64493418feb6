// Mazes in the shape of a mask, from the command line.
import { generateMaze } from "../../mod.ts";
import { EXIT } from "../../scripts/support/terminal.ts";
import { scratch } from "../support/run.ts";
import { assertEquals, assertMatch } from "../support/assert.ts";

const LETTERS = "#.#..###\n###...#.\n#.#..###\n";

Deno.test("generate and worksheet follow a mask, and say that they join its pieces", async () => {
  using folder = scratch({ "hi.txt": LETTERS });
  const options = ["maze", "--mask", "hi.txt", "--cols", "16", "--seed", "1"];
  const made = await folder.succeeds(["generate", ...options]);
  assertEquals(made.out.trimEnd(), `${generateMaze({ mask: LETTERS, cols: 16, seed: 1 })}`);
  assertMatch(made.err, /2 separate pieces/);
  await folder.succeeds(["worksheet", ...options]);
});

Deno.test("a bad mask is named, and a mask is never written over", async () => {
  using folder = scratch({ "blank.txt": "...\n", "hi.png": LETTERS });
  const refusals = [
    [["--mask", "blank.txt"], /blank.txt: the mask is empty/],
    [["--mask", "hi.png", "--out", "hi.png"], /is the input/],
    [["--algorithm", "cave", "--difficulty", "hard"], /open spaces/],
  ] as const;
  for (const [options, message] of refusals) {
    const { err } = await folder.exitsWith(EXIT.error, ["generate", "maze", ...options]);
    assertMatch(err, message);
  }
});
