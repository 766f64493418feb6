import { boardPicture } from "../../lib/draw/board.ts";
import { recordChanges } from "../../lib/draw/maze_recording.ts";
import { changedCode, changedIndex } from "../../lib/draw/page/changes.ts";
import { slideHome } from "../../lib/draw/page/slide.ts";
import { CLASSES, COLOURS, DARK, LIGHT, rgbOf } from "../../lib/draw/palette.ts";
import { queueText } from "../../lib/draw/queue.ts";
import { race } from "../../lib/draw/results.ts";
import { bundleOf, MAX_OUTPUT } from "../../lib/draw/shown.ts";
import { planMaze } from "../../lib/maze/generate.ts";
import { makesOpenSpaces, MAZE_GENERATORS } from "../../lib/maze/generators.ts";
import { MAZE_ALGORITHMS } from "../../lib/maze/solve.ts";
import { goalBoard } from "../../lib/taquin/goal.ts";
import {
  type Cell,
  draw,
  generateBoard,
  generateMaze,
  longestPath,
  playByHand,
  Queue,
  readBoard,
  readMaze,
  solveMaze,
  solveTaquin,
  watchSearch,
} from "../../mod.ts";
import { range } from "../support/oracles.ts";
import { contrast, decodePng } from "../support/pixels.ts";
import {
  assert,
  assertEquals,
  assertFalse,
  assertMatch,
  assertStringIncludes,
} from "../support/assert.ts";

const maze = generateMaze({ rows: 4, cols: 5, seed: 1 });
const board = readBoard("123/046/758");

/** Any web address but the name of SVG's own namespace. */
const WEB_ADDRESS = /https?:\/\/(?!www.w3.org\/2000\/svg)/;

/** The PNG that a value shows in a notebook. */
async function previewOf(value: object) {
  const bundle = await bundleOf(value)!;
  return await decodePng(Uint8Array.fromBase64(bundle["image/png"]));
}

Deno.test("values draw themselves, with alt text, two themes, a text form and no network", async () => {
  for (const value of [new Queue("ab"), board, maze, solveTaquin(board), solveMaze(maze)]) {
    const bundle = await bundleOf(value)!;
    assertMatch(bundle["text/html"], /<img alt="[^"]+" [^>]*src="data:image\/svg\+xml;base64,/);
    assert(bundle["text/plain"].includes("\n"));
    const preview = await previewOf(value);
    assert(preview.colours().size > 2);
    const svg = await draw(value).toSvg();
    assertStringIncludes(svg, "prefers-color-scheme:dark");
    assertEquals(svg.match(WEB_ADDRESS), null);
    assertEquals(bundle["text/html"].match(WEB_ADDRESS), null);
  }
});

Deno.test("an image moves only for readers who have not asked for reduced motion", async () => {
  const html = await draw(solveTaquin(board)).toHtml();
  const [, image] = html.match(/base64,([^"]+)/)!;
  const [before, after] = atob(image).split("prefers-reduced-motion:no-preference");
  assertFalse(before.includes("animation"));
  assertStringIncludes(after, "animation");
});

Deno.test("a user's text stays text", async () => {
  const hostile = '</title><script>alert("&")</script>\0';
  const page = await boardPicture(board).toPage(hostile);
  const svg = await draw(new Queue(["<b>&\0"])).toSvg();
  for (const markup of [page, svg]) {
    assertEquals(["<script>alert", "<b>", "\0"].filter((piece) => markup.includes(piece)), []);
    assertStringIncludes(markup, "&#60;");
  }
  assertEquals((await playByHand(board).toHtml()).match(/<\/script/g)!.length, 1);
});

Deno.test("ink has a contrast of 4.5 on what it is written on, and a wall of 3 with what lies beside it", () => {
  const shades = [...CLASSES.keys()].filter((name) => name.startsWith("shade"));
  for (const theme of [LIGHT, DARK]) {
    const weak = (colour: readonly string[], others: string[], least: number) =>
      others.filter((name) => contrast(colour[theme], CLASSES.get(name)![theme]) < least);
    assertEquals(weak(COLOURS.ink, ["paper", "faint", "tile", "marked", "dead", "path"], 4.5), []);
    assertEquals(
      weak(COLOURS.wall, ["paper", "marked", "dead", "path", "start", "goal", ...shades], 3),
      [],
    );
    assertEquals(weak(COLOURS.line, ["paper"], 4.5), []);
  }
});

Deno.test("a PNG has a square of the right colour for each cell", async () => {
  const result = solveMaze(generateMaze({ rows: 70, cols: 90, seed: 1 }));
  const png = await decodePng(await draw(result, { width: 400 }).toPng());
  const [left, top] = png.corner(rgbOf("wall"));
  const onPath = new Set([...result.path()].map(String));
  // The signs of the ends cover cells of the first rows and of the last.
  const inner = [...result.maze.allCells()].filter(([row]) => row > 6 && row < 134);
  const colourOf = (cell: Cell) => {
    if (onPath.has(`${cell}`)) return "path";
    return result.maze.at(cell) === "#" ? "wall" : "paper";
  };
  for (const cell of inner) {
    const [row, col] = cell;
    assertEquals(png.at(left + 2 * col, top + 2 * row), rgbOf(colourOf(cell)).toHex());
  }
});

Deno.test("every still marks the ends, and in 3D the stairs and the levels", async () => {
  const sizes = [{ rows: 3, cols: 4 }, { rows: 60, cols: 60 }, { rows: 4, cols: 4, levels: 3 }];
  for (const size of sizes) {
    const picture = draw(generateMaze({ ...size, seed: 1, algorithm: "backtracker" }));
    const png = await decodePng(await picture.toPng());
    const svg = await picture.toSvg();
    for (const end of ["start", "goal"]) {
      // One is in the legend.
      assertEquals(png.patches(rgbOf(end)), 2);
      assertEquals(svg.match(new RegExp(`class="${end}"`, "g"))?.length, 2);
    }
    assertEquals(svg.match(/(?<=>level )\d/g), size.levels ? ["1", "2", "3"] : null);
    assertEquals(/data-stairs="" class="ink" d="M/.test(svg), size.levels !== undefined);
  }
});

// Looking through the whole maze for each level would take a time that grows as their square.
Deno.test("each level is drawn from its own cells alone", async () => {
  const twoLevels = readMaze("2 2 3\nS.#\n#..\n\n...\n..E");
  const svg = await draw(twoLevels).toSvg();
  assertEquals(svg.match(/<path [^>]*class="wall"/g)?.length, 1);
});

Deno.test("a huge maze is averaged, with no band, and keeps its path; no output is too large", async () => {
  const huge = generateMaze({ rows: 500, cols: 500, algorithm: "backtracker", seed: 1 });
  const png = await previewOf(huge);
  const redAt = (x: number, y: number) => parseInt(png.at(x, y).slice(0, 2), 16);
  const inside = range(400, 60);
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value) / values.length;
  const columns = inside.map((x) => mean(inside.map((y) => redAt(x, y))));
  const rows = inside.map((y) => mean(inside.map((x) => redAt(x, y))));
  // A band would be a row or a column that is much lighter or darker than the others.
  const spread = Math.max(...columns, ...rows) - Math.min(...columns, ...rows);
  assert(spread < 30);

  const raced = await bundleOf(race(huge, "dfs", "bfs"))!;
  assertStringIncludes(raced["text/html"], "Too large to play");
  const racePng = await decodePng(Uint8Array.fromBase64(raced["image/png"]));
  assert(racePng.patches(rgbOf("path")) > 2);

  const others = [
    watchSearch(generateMaze({ rows: 157, cols: 157, seed: 1 })),
    generateBoard({ rows: 80, cols: 80 }),
  ];
  const bundles = await Promise.all(others.map((value) => bundleOf(value)!));
  for (const bundle of [raced, ...bundles]) {
    assert(Object.values(bundle).join("").length < 1.05 * MAX_OUTPUT);
  }
});

Deno.test("a picture says what it shows", async () => {
  const solved = await draw(solveTaquin(board), { letters: "udlr" }).toSvg();
  assertEquals(solved.match(/(?<=>)\d\. \w(?=<)/g), ["1. r", "2. d", "3. r"]);
  assertMatch(`${draw(solveTaquin(readBoard("21/30")))}`, /No solution: .*parity/);
  assertMatch(`${draw(longestPath(maze))}`, /They are \d+ steps apart/);
  assertStringIncludes(await watchSearch(maze, { algorithm: "astar" }).toHtml(), "A*");
});

Deno.test("a still shows the goal only if it is not the usual one", async () => {
  const showsGoal = async (goal: string): Promise<boolean> =>
    (await boardPicture(board, { goal: readBoard(goal) }).toSvg()).includes(">goal<");
  assertEquals([await showsGoal("123/804/765"), await showsGoal("123/456/780")], [true, false]);
});

Deno.test("the boards along a long solution say which move they follow", async () => {
  const solved = solveTaquin(generateBoard({ rows: 10, cols: 10, seed: 1 }), { timeLimit: 0.1 });
  assertMatch(await draw(solved).toSvg(), />move \d+</);
});

Deno.test("the page's own solver reaches any goal, on any shape", () => {
  const shapes = [[2, 2], [3, 3], [2, 14], [13, 2], [6, 5], [9, 9]];
  for (const [seed, [rows, cols]] of shapes.entries()) {
    for (const name of ["blank-last", "blank-first", "snail"] as const) {
      const start = generateBoard({ rows, cols, seed, goal: name });
      const goal = goalBoard(start, name);
      const moves = [...slideHome({ tiles: start.tiles, goal: goal.tiles, cols })];
      assert(start.play(moves.map((move) => "hbgd"[move]).join("")).equals(goal));
    }
  }
});

Deno.test("the recording of every generator replays to its maze", () => {
  for (const algorithm of MAZE_GENERATORS) {
    const braid = makesOpenSpaces(algorithm) ? 0 : 0.5;
    const options = { rows: 5, cols: 6, algorithm, seed: 1, braid };
    const { maze: start, build } = planMaze(options);
    const { before, changes } = recordChanges(start, build);
    for (const change of changes) before.put(changedIndex(change), changedCode(change));
    assertEquals(`${before}`, `${generateMaze(options)}`);
  }
});

Deno.test("every search has a player", async () => {
  for (const algorithm of MAZE_ALGORITHMS) {
    assertMatch(await watchSearch(maze, { algorithm }).toHtml(), /"changes":\[\d+,/);
  }
});

Deno.test("a queue whose links loop is still drawn", () => {
  const queue = new Queue("ab");
  queue.tail!.next = queue.head;
  assertEquals(queueText(queue), "tail → [b] → [a] → …\nhead → [a] → [b] → …");
});
