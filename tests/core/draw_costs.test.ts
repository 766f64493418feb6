import { draw, readMaze, solveMaze, watchSearch } from "../../mod.ts";
import { race } from "../../lib/draw/results.ts";
import { assertEquals, assertMatch, assertStringIncludes } from "../support/assert.ts";

const marsh = readMaze("111\n991\n#92", { weights: true });

Deno.test("a picture writes each price, and draws a diagonal path as one line", async () => {
  const svg = await draw(solveMaze(marsh, { diagonal: true })).toSvg();
  const digits = [...svg.matchAll(/>(\d)<\/text>/g)].map(([, digit]) => digit);
  assertEquals(digits.join(""), "11199192");
  assertStringIncludes(svg, 'd="M0.5 0.5L1.5 0.5L2.5 1.5L2.5 2.5"');
  assertStringIncludes(svg, "cost 4.414, the cheapest");
});

Deno.test("a race tells the cost of each path, and carries the colours of prices", async () => {
  const html = await race(marsh, "dfs", "dijkstra").toHtml();
  assertStringIncludes(html, "Dijkstra: 4 steps, cost 5");
  assertMatch(html, /depth-first search: \d steps, cost \d\d/);
  assertStringIncludes(html, ".price11{");
});

Deno.test("a player names jump points, and shows the path to the nearest cell", async () => {
  const maze = readMaze("S..#.\n...#E");
  const html = await watchSearch(maze, { algorithm: "jps", diagonal: true, nearest: true })
    .toHtml();
  assertStringIncludes(html, "jump point<");
  assertMatch(html, /"route":\[0,[16],7\]/);
});
