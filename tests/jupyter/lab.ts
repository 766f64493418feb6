// Drives real JupyterLab in a real browser.
import { BUILT_IN } from "../../lib/course/course.ts";
import { KEYS, openBrowser, until } from "../support/browser.ts";
import { labProject, openLab } from "../support/lab.ts";
import { assertEquals } from "../support/assert.ts";

const concat = (body: string) => `function concat(a, b) { ${body} } check("concat", { concat });`;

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
      "return b + a;": /✗ The move comes before.*expected/s,
      "for (;;);": /✗ The loop at line 1/,
      "return a + b;": /✓ Right/,
      "int n = 0; return a + b;": /^[^✓]*`?let n = 0[^✓]*$/,
    };
    for (const [body, feedback] of Object.entries(attempts)) {
      await runCell(answer, concat(body));
      await browser.sees(`${answer} .jp-OutputArea`, feedback);
    }
  });
});

Deno.test("a learner stops Lab, and comes back to their work", async (t) => {
  using folder = await labProject();
  await using browser = await openBrowser();

  await t.step("an answer is saved as it is typed", async () => {
    await using lab = await openLab(folder.path, browser, ["--lang", "fr"]);
    const answer = await lab.cell('check("concat"');
    await lab.runCell(answer, concat("return a + b + '';"));
    await browser.sees(`${answer} .jp-OutputArea`, /✓/);
    const isSaved = () => folder.read("notebooks/work-fr/00-tour.ipynb").includes("b + ''");
    await until("the answer in its file", () => Promise.resolve(isSaved()));
  });
  await t.step("Lab reopens in French, beside the progress, and any cell runs", async () => {
    // Lab goes to a cell only with its usual settings, which are what a learner has.
    Deno.removeSync(`${folder.path}/settings`, { recursive: true });
    await using lab = await openLab(folder.path, browser, []);
    await browser.sees(".jp-MarkdownViewer", new RegExp(`1 .*sur ${BUILT_IN.length}`));
    const isInView = `const cell = document.querySelector(".jp-Cell.jp-mod-active");
      const { top, bottom } = cell.getBoundingClientRect();
      return cell.textContent.includes("b + ''") && bottom > 0 && top < innerHeight`;
    await until("the last answer, in view", () => browser.run(isInView));
    const answer = await lab.cell("b + ''");
    await lab.runCell(answer, concat("return b + a;"));
    await browser.sees(`${answer} .jp-OutputArea`, /✗ Le coup/);
  });
});
