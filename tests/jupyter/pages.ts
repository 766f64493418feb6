// The pages and the pictures that --out writes, in a real browser.
import { boardGame } from "../../lib/draw/board.ts";
import { mazePicture } from "../../lib/draw/maze.ts";
import { mazeGame } from "../../lib/draw/maze_player.ts";
import { COLOURS } from "../../lib/draw/palette.ts";
import type { Figure } from "../../lib/draw/picture.ts";
import { generationPlayer, race, resultPicture, searchPlayer } from "../../lib/draw/results.ts";
import { generateBoard, generateMaze, readBoard, readMaze, solveTaquin } from "../../mod.ts";
import { KEYS, openBrowser, until } from "../support/browser.ts";
import { badControls, unreadableTexts } from "../support/looks.ts";
import { range } from "../support/oracles.ts";
import { contrast } from "../support/pixels.ts";
import { scratch } from "../support/run.ts";
import { assert, assertEquals, assertMatch } from "../support/std.ts";

const solved = (seed: number) =>
  resultPicture(solveTaquin(generateBoard({ rows: 3, cols: 4, seed })), {});

Deno.test("pages and pictures", async (t) => {
  using folder = scratch();
  await using browser = await openBrowser();
  let count = 0;
  async function visit(content: string, ending: string) {
    const path = `${folder.path}/${count++}.${ending}`;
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

  for (const [theme, dark] of [false, true].entries()) {
    await t.step(
      `colours at the first and the last frame, ${dark ? "dark" : "light"}`,
      async () => {
        await browser.emulate({ dark, calm: true });
        for (const seed of range(12)) {
          await open(solved(seed));
          assertEquals(await unreadableTexts(browser), []);
          await browser.press(KEYS.end);
          assertEquals(await unreadableTexts(browser), []);
          assertEquals(
            new Set(
              (await fills("[data-tile] rect")).map((fill) =>
                contrast(fill, COLOURS.marked[theme])
              ),
            ),
            new Set([1]),
          );
        }
        await open(
          searchPlayer(generateMaze({ rows: 5, cols: 5, seed: 1 }), {
            algorithm: "dead-end-filling",
          }),
        );
        await browser.press(KEYS.end);
        const [wall] = await fills(".stage .wall");
        const beside = await fills(".stage :is(.paper, .marked, .dead, .path, .start, .goal)");
        assertEquals([beside.length > 5, beside.filter((fill) => contrast(fill, wall) < 3)], [
          true,
          [],
        ]);
      },
    );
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
        assertEquals([await badControls(browser), await unreadableTexts(browser)], [[], []]);
        const boxes: Record<string, number>[] = await browser.run(
          'return [...document.querySelectorAll("figure")].map((one) => one.getBoundingClientRect().toJSON())',
        );
        const extent = (low: string, high: string) =>
          Math.max(...boxes.map((box) => box[high])) - Math.min(...boxes.map((box) => box[low]));
        assert(
          extent("left", "right") > 0.8 * width || extent("top", "bottom") > 0.55 * height,
          figure.alt,
        );
        assert(width > 600 || boxes.every((box, i) => i === 0 || box.top >= boxes[i - 1].bottom));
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
    const over = async (tile: number) => {
      const { x, y, width } = await browser.run(
        `return document.querySelector('[data-tile="${tile}"]').getBoundingClientRect().toJSON()`,
      );
      return { type: "pointerMove", x: Math.round(x + width / 2), y: Math.round(y + width / 2) };
    };
    const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
    await browser.point("mouse", [await over(4), down, up, down, up]);
    await status(/^Moves: 1 r$/);
    const start = await over(2);
    await browser.point("touch", [start, down, { ...start, y: start.y + 80, duration: 50 }, up]);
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
      const faint = (await unreadableTexts(browser, "svg")).filter(({ colour, behind }) =>
        contrast(colour, behind) < 4.5
      );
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

  const boxOf = (selector: string): Promise<Record<string, number>> =>
    browser.run(
      "return document.querySelector(arguments[0]).getBoundingClientRect().toJSON()",
      selector,
    );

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
      assertEquals([overflow, await badControls(browser)], [[0, 0], []]);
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
    const { data } = await browser.devtools("Page.printToPDF", {
      paperWidth: 8.27,
      paperHeight: 11.69,
    });
    assertEquals(atob(data).match(/\/Type\s*\/Page\b/g)!.length, 1);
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
      for (const [paperWidth, paperHeight] of [[8.27, 11.69], [8.5, 11]]) {
        const { data } = await browser.devtools("Page.printToPDF", { paperWidth, paperHeight });
        assertEquals(atob(data).match(/\/Type\s*\/Page\b/g)!.length, 1);
      }
    }
    await browser.devtools("Emulation.setEmulatedMedia", { media: "print" });
    const stroke = await browser.run(
      'return getComputedStyle(document.querySelector(".stroke-wall")).stroke',
    );
    assertEquals([stroke, (await fills(".paper"))[0]], ["rgb(0, 0, 0)", "rgb(255, 255, 255)"]);
  });
});
