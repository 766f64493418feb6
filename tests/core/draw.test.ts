import { DISPLAY, webPage } from "../../lib/draw/picture.ts";
import { queueText } from "../../lib/draw/queue.ts";
import { tapeOf } from "../../lib/draw/tape.ts";
import { GENERATORS, planMaze } from "../../lib/maze/generate.ts";
import { hasPath } from "../../lib/maze/sheet/search.ts";
import { MAZE_ALGORITHMS } from "../../lib/maze/solve.ts";
import {
  draw,
  generateMaze,
  playByHand,
  Queue,
  readBoard,
  readMaze,
  solveMaze,
  solveTaquin,
  watchSearch,
} from "../../mod.ts";
import { assert, assertEquals, assertMatch, assertStringIncludes } from "../support/std.ts";

const maze = generateMaze({ rows: 4, cols: 5, seed: 1 }), board = readBoard("123/046/758");

Deno.test("values draw themselves, with alt text, two themes, a text form and no network", async () => {
  for (const value of [new Queue("ab"), board, maze, solveTaquin(board), solveMaze(maze)]) {
    const bundle = await Reflect.get(value, DISPLAY).call(value);
    assertMatch(bundle["text/html"], /<img alt="[^"]+" [^>]*src="data:image\/svg\+xml;base64,/);
    assert(bundle["text/plain"].includes("\n"));
    const svg = await draw(value).toSvg();
    assertStringIncludes(svg, "prefers-color-scheme:dark");
    assertEquals(
      `${svg}${bundle["text/html"]}`.match(/https?:\/\/(?!www.w3.org\/2000\/svg)/),
      null,
    );
  }
});

Deno.test("an image moves only for readers who have not asked for reduced motion", async () => {
  const [before, after] = (await draw(solveTaquin(board)).toSvg()).split(
    "prefers-reduced-motion:no-preference",
  );
  assertEquals([before.includes("animation"), after.includes("animation")], [false, true]);
});

Deno.test("a user's text stays text", async () => {
  const hostile = '</title><script>alert("&")</script>\0';
  for (
    const markup of [await webPage(draw(board), hostile), await draw(new Queue(["<b>&\0"])).toSvg()]
  ) {
    assertEquals(["<script>alert", "<b>", "\0"].filter((piece) => markup.includes(piece)), []);
    assertStringIncludes(markup, "&#60;");
  }
  assertEquals((await playByHand(board).toHtml()).match(/<\/script/g)!.length, 1);
});

Deno.test("a PNG decodes to the maze, and a large maze is one", async () => {
  const large = generateMaze({ rows: 420, cols: 400, algorithm: "backtracker", seed: 1 });
  const png = await draw(large).toPng(), view = new DataView(png.buffer);
  assertEquals([view.getUint32(16), view.getUint32(20), png[24]], [801, 841, 1]);
  const data = 8 + 25 + 12 + view.getUint32(33),
    packed = png.slice(data + 8, data + 8 + view.getUint32(data));
  const lines = await new Response(
    new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate")),
  ).bytes();
  const pixel = (i: number) =>
    lines[Math.floor(i / 801) * 102 + 1 + (i % 801 >> 3)] >> 7 - i % 801 % 8 & 1;
  assert(large.cells.every((code, i) => code === pixel(i)));
  assertEquals(png.slice(-4).toHex(), "ae426082"); // The checksum that ends every PNG.
  assertMatch(
    await watchSearch(large).toHtml(),
    /^<div><img [^>]*src="data:image\/png[^>]*><div>[^<]*<\/div><\/div>$/,
  );
});

Deno.test("the tape of every generator replays to its maze", () => {
  for (const algorithm of GENERATORS) {
    const options = { rows: 5, cols: 6, algorithm, seed: 1, braid: 0.5 },
      { maze: start, build } = planMaze(options);
    const { before, changes } = tapeOf(start, build);
    for (const change of changes) before.put(change >> 3, change & 7);
    assertEquals(`${before}`, `${generateMaze(options)}`);
  }
});

Deno.test("every search has a player", async () => {
  for (const algorithm of MAZE_ALGORITHMS) {
    assertMatch(await watchSearch(maze, { algorithm }).toHtml(), /"changes":\[\d+,/);
  }
});

Deno.test("a tape sees the depth of a recursion", () => {
  const corridor = readMaze("S...E");
  assertEquals(tapeOf(corridor, (copy) => hasPath(copy, copy.entrance), { depths: true }).depths, [
    1,
    2,
    3,
    4,
    5,
  ]);
});

Deno.test("a queue whose links loop is still drawn", () => {
  const queue = new Queue("ab");
  queue.tail!.next = queue.head;
  assertEquals(queueText(queue), "tail → [b] → [a] → …\nhead → [a] → [b] → …");
});
