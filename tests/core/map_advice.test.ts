// What maps with prices or open borders say and show.
import { resultPicture } from "../../lib/draw/results.ts";
import { swatch } from "../../lib/draw/legend.ts";
import { mapEdge } from "../../lib/draw/map_edge.ts";
import { gridOf } from "../../lib/draw/maze_grid.ts";
import { withCode } from "../../lib/draw/svg.ts";
import { InputError, readMaze, solveMaze } from "../../mod.ts";
import { assertEquals, assertStringIncludes, assertThrows } from "../support/assert.ts";

Deno.test("a picture and the letter of an end are not prices", () => {
  const picture = new TextEncoder().encode("P1\n3 3\n1 0 1\n1 0 1\n1 0 1\n");
  assertThrows(() => readMaze(picture, { weights: true }), InputError, "picture has no prices");
  for (const text of ["S 2\n3 4", "1,2\n3,G"]) {
    assertThrows(() => readMaze(text, { weights: true }), InputError, "`from` and `to`");
  }
});

Deno.test("backticks become code, and markup stays text", () => {
  assertEquals(withCode("`a<b` c"), withCode("a<b c").replace(/^\S+/, "<code>$&</code>"));
  assertEquals(withCode("`<i>`").includes("<i>"), false);
});

Deno.test("only a map with an open border is given an edge", () => {
  const hasEdge = (text: string): boolean => {
    const maze = readMaze(text, { weights: true, from: [1, 1], to: [1, 1] });
    return mapEdge(maze, gridOf(maze, "blocks"), 0, 10) !== "";
  };
  assertEquals(["111\n111\n111", "#1#\n#1#\n#1#"].map(hasEdge), [true, false]);
});

Deno.test("the nearest cell has a ring, and a price's swatch a rim", async () => {
  const maze = readMaze("11#1\n11#1", { weights: true });
  const svg = await resultPicture(solveMaze(maze, { nearest: true }), {}).toSvg();
  assertEquals(svg.match(/class="stroke-goal"/g)?.length, 2);
  assertStringIncludes(swatch({ colour: "price0", shape: "square", text: "" }).body, '"wall"');
});
