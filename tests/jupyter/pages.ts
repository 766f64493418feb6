// The pages and the pictures that --out writes, in a real browser.
import { boardGame } from "../../lib/draw/board.ts";
import { debuggerFigure } from "../../lib/draw/debugger.ts";
import { mazePicture } from "../../lib/draw/maze.ts";
import { mazeGame } from "../../lib/draw/maze_player.ts";
import type { Recording } from "../../lib/draw/page/steps.ts";
import { COLOURS, DARK, LIGHT } from "../../lib/draw/palette.ts";
import type { Figure } from "../../lib/draw/picture.ts";
import { generationPlayer, race, resultPicture, searchPlayer } from "../../lib/draw/results.ts";
import { goalBoard } from "../../lib/taquin/goal.ts";
import { parse } from "../../lib/typescript/parse.ts";
import { Scopes } from "../../lib/typescript/scopes.ts";
import { Source } from "../../lib/typescript/source.ts";
import {
  generateBoard,
  generateMaze,
  MAZE_GRIDS,
  readBoard,
  readMaze,
  solveMaze,
  solveTaquin,
} from "../../mod.ts";
import { A4, KEYS, LETTER, openBrowser, until } from "../support/browser.ts";
import { effort } from "../support/effort.ts";
import { badControls, TEXT_CONTRAST, unreadableTexts } from "../support/looks.ts";
import { range } from "../support/oracles.ts";
import { contrast } from "../support/pixels.ts";
import { scratch } from "../support/run.ts";
import { assert, assertEquals, assertMatch } from "../support/assert.ts";

const solved = (seed: number) =>
  resultPicture(solveTaquin(generateBoard({ rows: 3, cols: 4, seed })), {});

Deno.test("a player's script holds every function that it calls, once", async () => {
  const maze = readMaze("S.#\n#.E");
  const nothingRun: Recording = { texts: [""], listings: [], calls: [], steps: [] };
  const figures = [
    mazePicture(maze),
    searchPlayer(maze, {}),
    mazeGame(maze),
    solved(1),
    boardGame(readBoard("12/03")),
    debuggerFigure(nothingRun, { scene: undefined, opening: 0, deepest: undefined }),
  ];
  for (const figure of figures) {
    const page = await figure.toPage("title");
    for (const script of page.match(/(?<=<script>).*?(?=<\/script>)/gs)!) {
      const free = new Scopes(parse(new Source(script))).free.map(({ word }) => word);
      assertEquals(new Set(free.filter((name) => !(name in globalThis))), new Set(["document"]));
      const declared = script.match(/(?<=function\*? )\w+/g)!;
      assertEquals(declared, [...new Set(declared)]);
    }
  }
});

Deno.test("pages and pictures", async (t) => {
  using folder = scratch();
  await using browser = await openBrowser();
  let count = 0;
  async function visit(content: string, ending: string) {
    count++;
    const path = `${folder.path}/${count}.${ending}`;
    Deno.writeTextFileSync(path, content);
    await browser.visit(`file://${path}`);
  }
  const open = async (figure: Figure) => visit(await figure.toPage("<b>title</b>"), "html");
  const fills = (selector: string): Promise<string[]> =>
    browser.run(
      "return [...document.querySelectorAll(arguments[0])].map((one) => getComputedStyle(one).fill)",
      selector,
    );
  const status = (pattern: RegExp) => browser.sees("[role=status]", pattern);

  const boxOf = (selector: string): Promise<Record<string, number>> =>
    browser.run(
      "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()",
      selector,
    );

  const down = { type: "pointerDown", button: 0 };
  const up = { type: "pointerUp", button: 0 };
  async function over(tile: number) {
    const { x, y, width } = await boxOf(`[data-tile="${tile}"]`);
    return { type: "pointerMove", x: Math.round(x + width / 2), y: Math.round(y + width / 2) };
  }
  async function drag(pointer: string, tile: number, [dx, dy]: number[]) {
    const start = await over(tile);
    const along = (share: number) => ({
      ...start,
      x: start.x + share * dx,
      y: start.y + share * dy,
    });
    await browser.point(pointer, [start, down, along(0.5), along(1), up]);
  }

  for (const [name, theme] of Object.entries({ light: LIGHT, dark: DARK })) {
    await t.step(`colours at the first and the last frame, ${name}`, async () => {
      await browser.emulate({ dark: theme === DARK, calm: true });
      for (const seed of range(effort(3, 12))) {
        await open(solved(seed));
        assertEquals(await unreadableTexts(browser), []);
        await browser.press(KEYS.end);
        assertEquals(await unreadableTexts(browser), []);
        // A colour has a contrast of 1 with itself.
        const tiles = await fills("[data-tile] rect");
        const contrasts = tiles.map((fill) => contrast(fill, COLOURS.marked[theme]));
        assertEquals(new Set(contrasts), new Set([1]));
      }
      const maze = generateMaze({ rows: 5, cols: 5, seed: 1 });
      await open(searchPlayer(maze, { algorithm: "dead-end-filling" }));
      await browser.press(KEYS.end);
      const [wall] = await fills(".stage .wall");
      const beside = await fills(".stage :is(.paper, .marked, .dead, .path, .start, .goal)");
      assert(beside.length > 5);
      assertEquals(beside.filter((fill) => contrast(fill, wall) < 3), []);
    });
  }

  await t.step("players fill the window, with controls and texts of a usable size", async () => {
    const figures = [
      resultPicture(solveTaquin(generateBoard({ rows: 4, cols: 4, seed: 1 })), {}),
      boardGame(generateBoard({ rows: 4, cols: 4, seed: 1 })),
      generationPlayer({ rows: 15, cols: 60, seed: 1 }),
      generationPlayer({ rows: 4, cols: 4, levels: 3, seed: 1 }),
      race(generateMaze({ rows: 2, cols: 2, seed: 1 }), "dfs", "bfs", "dead-end-filling"),
    ];
    for (const [width, height] of [[390, 844], [1366, 768], [1920, 1080]]) {
      await browser.emulate({ width, height });
      for (const figure of figures) {
        await open(figure);
        assertEquals(await badControls(browser), []);
        assertEquals(await unreadableTexts(browser), []);
        const boxes: Record<string, number>[] = await browser.run(
          'return [...document.querySelectorAll("figure")].map((one) => one.getBoundingClientRect().toJSON())',
        );
        const extent = (low: string, high: string) =>
          Math.max(...boxes.map((box) => box[high])) - Math.min(...boxes.map((box) => box[low]));
        const fillsWidth = extent("left", "right") > 0.8 * width;
        const fillsHeight = extent("top", "bottom") > 0.55 * height;
        assert(fillsWidth || fillsHeight, figure.alt);
        const isPhone = width <= 600;
        const isStacked = boxes.every((box, i) => i === 0 || box.top >= boxes[i - 1].bottom);
        if (isPhone) assert(isStacked, figure.alt);
      }
    }
    await browser.sees("h1", /<b>title<\/b>/);
  });

  await t.step(
    "keys work at once, but not with Alt, and a stair appears when it is dug",
    async () => {
      await open(generationPlayer({ rows: 3, cols: 3, levels: 2, seed: 1 }));
      const stairs = () =>
        browser.run('return document.querySelector("[data-stairs]").getAttribute("d")');
      assertEquals(await stairs(), "");
      await browser.press(KEYS.right + KEYS.right + "+");
      await browser.run(
        'document.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", altKey: true }))',
      );
      await status(/Step 2\//);
      assertEquals(await browser.run('return document.querySelector("select").value'), "2");
      await browser.press(`${KEYS.end}f`);
      assert((await stairs()).length > 0);
      await until("full screen", () => browser.run("return document.fullscreenElement !== null"));
    },
  );

  await t.step("a board by hand: double click, swipe, undo, hint, finish", async () => {
    await browser.emulate({ width: 390, height: 844, calm: true });
    await open(boardGame(readBoard("123/046/758"), { letters: "udlr" }));
    await browser.point("mouse", [await over(4), down, up, down, up]);
    await status(/^Moves: 1 r$/);
    await drag("touch", 2, [0, 80]);
    await status(/^Moves: 2 ru$/);
    await browser.press("uh");
    await status(/slide tile 5$/);
    await browser.press(`${KEYS.right}s`);
    await status(/^Finished for you in 5 moves: rrldr$/);
    await open(boardGame(readBoard("21/30")));
    await browser.press("h");
    await status(/no solution/);
    await open(boardGame(readBoard("12/30")));
    await status(/starts solved/);
  });

  await t.step("a drag moves the tile that it starts on, or none", async () => {
    await open(boardGame(readBoard("123/456/780"), { letters: "udlr" }));
    for (const pointer of ["mouse", "touch"]) {
      await drag(pointer, 1, [80, 0]);
      await drag(pointer, 7, [80, 0]);
      await drag(pointer, 8, [0, 80]);
    }
    await drag("mouse", 6, [0, 80]);
    await status(/^Moves: 1 u$/);
  });

  await t.step("a small phone has tiles for a finger, and pans a large board", async () => {
    await browser.emulate({ width: 375, height: 553, calm: true });
    for (const [side, least] of [[4, 44], [6, 36]]) {
      await open(boardGame(generateBoard({ rows: side, cols: side, seed: 1 })));
      assert((await boxOf("[data-tile]")).width >= least);
      assertEquals(await badControls(browser), []);
    }
    await open(boardGame(goalBoard({ rows: 20, cols: 20 }), { letters: "udlr" }));
    await drag("touch", 399, [40, 0]);
    await status(/^Moves: 1 l$/);
    const before = await boxOf("figure");
    await drag("touch", 315, [100, 100]);
    await until("the board to pan", async () => (await boxOf("figure")).left > before.left + 50);
    await status(/^Moves: 1 l$/);
  });

  await t.step("Space plays or pauses, and never repeats a click", async () => {
    const button = () => browser.run('return document.querySelector("[data-do=play]").ariaLabel');
    await open(solved(1));
    await browser.click("[data-do=forward]");
    await browser.press(" ");
    assertEquals(await button(), "Pause");
    await browser.type("select", " ");
    assertEquals(await button(), "Play");
    await open(boardGame(readBoard("123/046/758")));
    await browser.click("[data-do=restart]");
    await browser.press(`${KEYS.right} `);
    await status(/^Moves: 1/);
  });

  await t.step("a notebook that has not run keeps its digits readable in the dark", async () => {
    await browser.emulate({ dark: true });
    const saved = Deno.readTextFileSync(
      `${import.meta.dirname}/../../notebooks/en/05-beyond.ipynb`,
    );
    const addresses = saved.match(/data:image\/svg\+xml;base64,[\w+/=]+/g)!;
    const drawings = await Promise.all(
      addresses.map(async (one) => await (await fetch(one)).text()),
    );
    const boards = drawings.filter((drawing) => drawing.includes(">15</text>"));
    assert(boards.length > 0);
    for (const board of boards) {
      await visit(board, "svg");
      const texts = await unreadableTexts(browser, "svg");
      const faint = texts.filter(({ colour, behind }) => contrast(colour, behind) < TEXT_CONTRAST);
      assertEquals(faint, []);
    }
  });

  await t.step("a maze by hand", async () => {
    await open(mazeGame(readMaze("S.#\n#.E")));
    await browser.press(`${KEYS.down}${KEYS.right}h`);
    await status(/Hint: down/);
    await browser.press("s");
    await status(/Finished for you. Steps: 3/);
  });

  await t.step("the page of any maze is walked by keys, mouse and finger", async () => {
    await browser.emulate({ width: 1366, height: 650, calm: true });
    const told = (pattern: RegExp) => browser.sees(".game [role=status]", pattern);
    for (const grid of MAZE_GRIDS) {
      const options = { grid, rows: 4, cols: 6, seed: 2 };
      const { length } = solveMaze(generateMaze(options));
      await open(generationPlayer(options));
      await browser.press("p");
      await told(/^Click where/);
      for (let step = 1; step <= length!; step++) {
        await browser.press("h");
        const hint = await boxOf(".game [data-hint]");
        const [x, y] = [hint.x + hint.width / 2, hint.y + hint.height / 2].map(Math.round);
        const isByKey = step === 1 && grid === "square";
        if (isByKey) await browser.press(KEYS.down);
        else {await browser.point(step % 2 ? "mouse" : "touch", [
            { type: "pointerMove", x, y },
            down,
            up,
          ]);}
        await told(new RegExp(`Steps: ${step}$`));
      }
      await told(/^You are out/);
      await browser.press(`p${KEYS.right}`);
      await status(/^Step 1\//);
    }
    await open(mazeGame(readMaze("S...#\n###.#\n###.E")));
    const walker = await boxOf("[data-cursor]");
    const cell = walker.width / 0.6;
    const at = (row: number, col: number) => ({
      type: "pointerMove",
      x: Math.round(walker.x + walker.width / 2 + col * cell),
      y: Math.round(walker.y + walker.width / 2 + row * cell),
    });
    await browser.point("touch", [at(0, 0), down, at(0, 2), at(0, 3), at(1, 3), up]);
    await status(/^Steps: 4$/);
    await browser.point("touch", [at(2, 3), down, up, at(2, 4), down, up]);
    await status(/You are out! Steps: 6/);
    await open(mazeGame(generateMaze({ rows: 1, cols: 1, levels: 2 })));
    await browser.press(`${KEYS.down}+${KEYS.right}`);
    await status(/You are out! Steps: 4/);
  });

  await t.step("a board keeps its size until it is won", async () => {
    await browser.emulate({ width: 390, height: 600, calm: true });
    await open(boardGame(readBoard("123/456/708")));
    const before = await boxOf(".stage");
    await browser.press(KEYS.right);
    await status(/^Solved!/);
    assertEquals(await boxOf(".stage"), before);
  });

  await t.step("a phone on its side shows a whole board, and thin walls", async () => {
    await browser.emulate({ width: 844, height: 390 });
    for (const [rows, cols] of [[10, 10], [2, 9]]) {
      await open(boardGame(generateBoard({ rows, cols, seed: 1 })));
      const overflow = await browser.run(`const stage = document.querySelector(".stage");
        return [stage.scrollWidth - stage.clientWidth, stage.scrollHeight - stage.clientHeight]`);
      assertEquals(overflow, [0, 0]);
      assertEquals(await badControls(browser), []);
    }
    await open(generationPlayer({ rows: 110, cols: 110, seed: 1 }));
    assertEquals(
      await browser.run('return document.querySelector("[shape-rendering=crispEdges]")'),
      null,
    );
  });

  await t.step("a long maze and a deep one scroll to where the action is", async () => {
    await browser.emulate({ width: 390, height: 844 });
    for (const size of [{ rows: 4, cols: 90 }, { rows: 5, cols: 5, levels: 9 }]) {
      await open(searchPlayer(generateMaze({ ...size, seed: 1 }), { algorithm: "bfs" }));
      assert((await boxOf("figure")).height > 56);
      await browser.run(`const slider = document.querySelector("input");
        slider.value = Math.floor(slider.max / 2);
        do {
          slider.stepUp();
          slider.dispatchEvent(new Event("input"));
        } while (!document.querySelector("[data-cursor][d^=M]"));`);
      const stage = await boxOf(".stage");
      const dot = await boxOf("[data-cursor][d^=M]");
      assert(dot.left >= stage.left && dot.right <= stage.right);
      assert(dot.top >= stage.top && dot.bottom <= stage.bottom);
    }
  });

  await t.step("a film prints its finished maze on one page, then winds back", async () => {
    await open(generationPlayer({ rows: 5, cols: 5, levels: 9, seed: 1 }));
    await browser.run(`addEventListener("beforeprint", () => {
      window.printed = document.querySelector("[role=status]").textContent;
    })`);
    assertEquals(await browser.printedPages(A4), 1);
    assertMatch(await browser.run("return window.printed"), /Step (\d+)\/\1/);
    await status(/Step 0\//);
  });

  await t.step("an SVG prints on one page, black on white", async () => {
    await browser.emulate({ dark: true });
    const mazes = [[10, 30], [40, 12], [2, 2]].map(([rows, cols]) =>
      mazePicture(generateMaze({ rows, cols, seed: 1 }))
    );
    for (const figure of [solved(1), ...mazes]) {
      await visit(await figure.toSvg(), "svg");
      for (const paper of [A4, LETTER]) assertEquals(await browser.printedPages(paper), 1);
    }
    await browser.devtools("Emulation.setEmulatedMedia", { media: "print" });
    const stroke = await browser.run(
      'return getComputedStyle(document.querySelector(".stroke-wall")).stroke',
    );
    const [paper] = await fills(".paper");
    assertEquals(stroke, "rgb(0, 0, 0)");
    assertEquals(paper, "rgb(255, 255, 255)");
  });
});
