// Worksheets, printed by a real browser.
import { A4, LETTER, openBrowser } from "../support/browser.ts";
import { scratch } from "../support/run.ts";
import { assertEquals } from "../support/assert.ts";

/** Options, and the pages that they fill with the key. */
const SHEETS = {
  "maze --count 7 --per-page 6": 4,
  "maze --count 2 --per-page 1 --rows 40 --cols 9": 4,
  "maze --count 4 --per-page 4 --rows 4 --levels 3 --lang fr": 2,
  "taquin --count 12 --per-page 12 --rows 4 --moves 20": 3,
};
/** A script that counts the boxes that overlap an earlier one by more than a pixel. */
const COLLISIONS = `
  const boxes = [...document.querySelectorAll("header, figure:not(header *), .answer")]
    .map((one) => one.getBoundingClientRect());
  const meet = (a, b) =>
    a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
  return boxes.filter((a, i) => boxes.slice(0, i).some((b) => meet(a, b))).length`;
const COLOURS = `
  const { color, backgroundColor } = getComputedStyle(document.documentElement);
  return [color, backgroundColor]`;

Deno.test("a worksheet fits A4 and Letter, black on white", async () => {
  using folder = scratch();
  await using browser = await openBrowser();
  await browser.emulate({ dark: true });
  for (const [i, [options, pages]] of Object.entries(SHEETS).entries()) {
    const args = [...options.split(" "), "--seed", "1", "--out", `${i}.html`];
    await folder.succeeds(["worksheet", ...args]);
    await browser.visit(`file://${folder.path}/${i}.html`);
    assertEquals(await browser.run(COLLISIONS), 0, options);
    assertEquals(await browser.run(COLOURS), ["rgb(0, 0, 0)", "rgb(255, 255, 255)"]);
    for (const paper of [A4, LETTER]) {
      assertEquals(await browser.printedPages(paper), pages, options);
    }
  }
});
