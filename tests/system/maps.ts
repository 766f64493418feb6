// Prices, diagonals and the nearest cell, from the command line.
import { EXIT } from "../../scripts/support/terminal.ts";
import { scratch } from "../support/run.ts";
import { assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";

const FILES = {
  "marsh.txt": "1111\n9991\n#992\n",
  "island.txt": "S..#.\n...#E\n",
  "large.csv": "131,673,234\n201,96,342\n630,803,746\n",
};

Deno.test("JSON has a cost with prices or diagonals, and a nearest path if asked", async () => {
  using folder = scratch(FILES);
  const json = async (status: number, options: string) => {
    const { out } = await folder.exitsWith(status, ["solve", "--json", ...options.split(" ")]);
    return JSON.parse(out);
  };
  const priced = await json(EXIT.solved, "marsh.txt --weights --diagonal --letters udlr");
  assertEquals([priced.moves, priced.length, priced.cost], ["rr3d", 4, 4 + Math.SQRT2]);
  const plain = await json(EXIT.unsolvable, "island.txt");
  assertEquals(["cost" in plain, "nearest" in plain], [false, false]);
  const near = await json(EXIT.unsolvable, "island.txt --nearest --to 0,3 --letters udlr");
  assertEquals([near.status, near.moves, near.length], ["unsolvable", null, null]);
  assertEquals(near.nearest, { to: [0, 2], moves: "rr", length: 2, cost: 2 });
});

Deno.test("the terminal shows prices, the key of diagonals, and the nearest cell", async () => {
  using folder = scratch(FILES);
  const priced = await folder.succeeds(["solve", "marsh.txt", "--weights", "--diagonal"]);
  assertStringIncludes(priced.out, "OOO1\n999O\n#99O\n");
  assertMatch(priced.out, /3 down-right\):\ndd3b\nSolved in 4 steps, cost 5.414, the cheapest/);
  const near = await folder.exitsWith(EXIT.unsolvable, ["solve", "island.txt", "--nearest"]);
  assertStringIncludes(near.out, "The nearest cell within reach is 1,2: 3 steps.");
});

Deno.test("options that do not suit are refused, and a forgotten --weights is suggested", async () => {
  using folder = scratch(FILES);
  const refusals = [
    [["large.csv"], /add --weights/],
    [["marsh.txt", "--weights", "--algorithm", "jps"], /cannot count their prices/],
    [["island.txt", "--diagonal", "--mine"], /has no --diagonal/],
    [["123/046/758", "--nearest"], /--nearest is for mazes/],
    [["--weights"], /needs a table/],
  ] as const;
  for (const [options, message] of refusals) {
    const { err } = await folder.exitsWith(EXIT.error, ["solve", ...options]);
    assertMatch(err, message);
  }
});
