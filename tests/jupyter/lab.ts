// Drives real JupyterLab in a real browser.
import { BUILT_IN } from "../../lib/course/course.ts";
import { KEYS, openBrowser, until } from "../support/browser.ts";
import { labProject, openLab } from "../support/lab.ts";
import { assert, assertEquals, assertFalse } from "../support/assert.ts";

const concat = (body: string) => `function concat(a, b) { ${body} } check("concat", { concat });`;

const WORK = "notebooks/work-en";

/** Holds back the reply to each save, and counts the saves at once and the dialogs. */
const SLOW_SAVES = `window.saves = { delay: 0, underWay: 0, most: 0, dialogs: 0 };
  const fetchNow = fetch;
  window.fetch = async (request, ...rest) => {
    const isSave = request.method === "PUT" && request.url.includes("/api/contents/");
    if (!isSave) return fetchNow(request, ...rest);
    saves.most = Math.max(saves.most, ++saves.underWay);
    const response = await fetchNow(request, ...rest);
    await new Promise((resolve) => setTimeout(resolve, saves.delay));
    saves.underWay--;
    return response;
  };
  setInterval(() => saves.dialogs += document.querySelectorAll(".jp-Dialog").length, 50);`;

Deno.test("the tour, in JupyterLab", async (t) => {
  using folder = await labProject();
  await using browser = await openBrowser();
  await using lab = await openLab(folder.path, browser, ["--lang", "en"]);
  const { cell, runCell } = lab;

  await t.step("pictures show before anything is trusted", async () => {
    await until(
      "a picture",
      () => browser.run('return document.querySelector(".jp-OutputArea img")?.naturalWidth'),
    );
    assertEquals(await browser.run('return document.querySelector(".dedale")'), null);
    await runCell(await cell("useLanguage"));
  });
  await t.step("tiles slide, by mouse and by keyboard", async () => {
    const game = await cell("123/046/758");
    await runCell(game);
    await browser.click(`${game} [data-tile="4"]`);
    await browser.sees(`${game} [role=status]`, /Moves: 1 d/);
    await browser.type(`${game} .dedale`, KEYS.down + KEYS.right);
    await browser.sees(`${game} [role=status]`, /Solved! Moves: 3 dbd/);
  });
  await t.step("a player steps and plays", async () => {
    const player = await cell("867/254/301");
    await runCell(player);
    await browser.click(`${player} [data-do=forward]`);
    await browser.sees(`${player} [role=status]`, /Step 1\/31/);
    await browser.click(`${player} [data-do=play]`);
    await browser.sees(`${player} [role=status]`, /Step [3-9]\/31/);
    await browser.type(`${player} .dedale`, KEYS.end + KEYS.left);
    await browser.sees(`${player} [role=status]`, /Step 30\/31/);
  });
  await t.step("wrong answers get their feedback, and never a verdict on older code", async () => {
    const answer = await cell('check("concat"');
    const attempts = {
      "return b + a;": /✗ Two values are swapped.*should be "gbd"/s,
      "for (;;);": /✗ The loop at line 1/,
      "return a + b;": /✓ Right/,
      "int n = 0; return a + b;": /^[^✓]*`?let n = 0[^✓]*$/,
    };
    for (const [body, feedback] of Object.entries(attempts)) {
      await runCell(answer, concat(body));
      await browser.sees(`${answer} .jp-OutputArea`, feedback);
    }
  });
  const answer = await cell('check("concat"');
  const shows = (pattern: RegExp) => browser.sees(`${answer} .jp-OutputArea`, pattern);
  await t.step("the panel follows the answers", async () => {
    await runCell(answer, concat("return a + b;"));
    await browser.sees("#dedale-progress", /1 of \d+ exercises.*✓ One more move/s);
  });
  await t.step("a loop that prints is cut short, stopped and explained", async () => {
    await runCell(answer, "let i = 0; while (i < 3) console.log(i);");
    const text = await shows(/prints in all.*✗ This cell printed 100,000 times/s);
    assert(text.length < 1000 && !text.includes("Stack trace"), text);
  });
  await t.step("■ stops a cell, whether it has awaited or not, and the next one runs", async () => {
    for (const start of ["", "await 0;"]) {
      await runCell(answer, `Deno.writeTextFileSync("begun", "${start}"); ${start} for (;;);`);
      await until("the loop", () => Promise.resolve(folder.read(`${WORK}/begun`) === start));
      await browser.click('[data-command="notebook:interrupt-kernel"]');
      assertFalse(/✗|struct/.test(await shows(/■ You stopped this cell/)));
      await runCell(answer, "'height ' + generateMaze({ rows: 1, cols: 1 }).height");
      await shows(/height 3/);
    }
  });
});

Deno.test("a learner stops Lab, and comes back to their work", async (t) => {
  using folder = await labProject();
  await using browser = await openBrowser();

  await t.step("slow saves raise no dialog, and lose nothing, even to a reload", async () => {
    await browser.devtools("Page.addScriptToEvaluateOnNewDocument", { source: SLOW_SAVES });
    await using lab = await openLab(folder.path, browser, ["--lang", "fr"]);
    await browser.sees("#jp-MainMenu", /Fichier.*Exécution/);
    const isSaved = (text: string) => folder.read("notebooks/work-fr/00-tour.ipynb").includes(text);
    const saved = (text: string) => until(text, () => Promise.resolve(isSaved(text)));
    const answer = await lab.cell('check("concat"');
    const typeDuringSave = async (text: string) => {
      await browser.click(`${answer} .cm-content`);
      await browser.press(`${KEYS.end} `);
      await until("a save", () => browser.run("return saves.underWay > 0"));
      await browser.press(text);
    };

    await browser.run("saves.delay = 1500");
    await lab.runCell(answer, concat("return a + b + '';"));
    await browser.sees(`${answer} .jp-OutputArea`, /✓/);
    assert(isSaved("b + ''"));
    await typeDuringSave("// first");
    await browser.type(`${answer} .cm-content`, `${KEYS.control}s`);
    await saved("// first");
    assertEquals(await browser.run("return [saves.most, saves.dialogs]"), [1, 0]);

    await browser.run("saves.delay = 60000");
    await typeDuringSave("second");
    assertFalse(isSaved("first second"));
    await browser.run("location.reload()");
    await saved("first second");
    assertEquals(folder.read("notebooks/work-fr/00-tour.ipynb").split("// first").length, 2);
  });
  await t.step("Lab reopens in French, beside the progress, and any cell runs", async () => {
    // Lab goes to a cell only with its usual settings, which are what a learner has.
    Deno.removeSync(`${folder.path}/settings`, { recursive: true });
    await using lab = await openLab(folder.path, browser, []);
    await browser.sees("#dedale-progress", new RegExp(`1 .*sur ${BUILT_IN.length}`));
    const isInView =
      `const cell = document.querySelector(".jp-NotebookPanel:not(.lm-mod-hidden) .jp-Cell.jp-mod-active");
      const { top, bottom } = cell.getBoundingClientRect();
      return cell.textContent.includes(arguments[0]) && bottom > 0 && top < innerHeight`;
    await until("the last answer, in view", () => browser.run(isInView, "b + ''"));
    const answer = await lab.cell("b + ''");
    await lab.runCell(answer, concat("return b + a;"));
    await browser.sees(`${answer} .jp-OutputArea`, /✗ Deux valeurs sont inversées/);
    await browser.click("#dedale-progress .notebook ~ .notebook + button");
    await browser.sees("#jp-main-dock-panel .lm-TabBar-tab.lm-mod-current", /01-queue/);
    await until("its first exercise, in view", () => browser.run(isInView, "queueOfTwo"));
  });
});
