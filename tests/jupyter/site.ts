// A student on the site, from its first page to their mark.
import { LANGUAGES } from "../../lib/language.ts";
import { notebookNames, sourceCells } from "../../scripts/jupyter/notebook.ts";
import { assert, assertEquals, assertFalse, assertStringIncludes } from "../support/assert.ts";
import { openBrowser, until } from "../support/browser.ts";
import { notebookIn } from "../support/lab.ts";
import { siteHost } from "../support/site.ts";

const SITE = "cours d’été/2";
const MAX_BYTES = 10_000_000;
const concat = (body: string) => `function concat(a, b) { ${body} } check("concat", { concat });`;

Deno.test("a student's work on a site", async (t) => {
  await using host = await siteHost();
  const { folder } = host;
  const [, example] = folder.read("project/docs/own-exercises.md").match(/```ts\n([^]*?)```/)!;
  folder.write("project/tests/own/dead-ends.ts", example);
  const address = await host.build(SITE, "--only", "concat,own");
  await using browser = await openBrowser();
  await browser.emulate({ width: 1366, height: 650 });
  const { cell, runCell } = notebookIn(browser);
  const PANEL = "#dedale-progress";
  const WARNING = ".dedale-bar [role=status]";

  /** Runs `code` in the cell that has `text`, and waits for it to show `pattern`. */
  async function answer(text: string, code: string, pattern: RegExp) {
    const selector = await cell(text);
    await runCell(selector, code);
    return await browser.sees(`${selector} .jp-OutputArea`, pattern);
  }
  const beforeEachPage = (source: string) =>
    browser.devtools("Page.addScriptToEvaluateOnNewDocument", { source });
  await beforeEachPage("performance.setResourceTimingBufferSize(1e4)");

  await t.step("opened as a file, the first page says how to serve it", async () => {
    await browser.visit(`file://${folder.path}/www/${SITE}/index.html`);
    assertStringIncludes(await browser.run("return document.body.innerText"), "--serve");
  });
  await t.step("no notebook asks for a command, since there is no terminal", () => {
    for (const name of notebookNames()) {
      for (const language of LANGUAGES) {
        const cells = sourceCells(name, { language, answers: "blank" });
        assertEquals(cells.filter(({ text }) => /deno (task|test)/.test(text)), []);
      }
    }
  });
  await t.step("the first page solves a board, and names the fault of a bad one", async () => {
    await browser.visit(`${address}?lang=en`);
    await browser.click(".buttons button");
    const shown = "return document.querySelector('iframe').contentDocument.body.innerText";
    await until("a solution", async () => (await browser.run(shown)).includes("31 moves"));
    await browser.type("textarea", "1");
    await browser.click(".buttons button");
    await browser.sees(".solver [role=status]", /^Line \d/);
  });
  await t.step(
    "a wrong answer, then a right one, in under 10 MB from this host alone",
    async () => {
      await browser.click(".start");
      await answer('check("concat"', concat("return b + a;"), /✗ Two values are swapped/);
      await browser.sees(`${await cell('check("concat"')} .dedale [role=status]`, /Step/);
      await answer('check("concat"', concat("return a + b + '';"), /✓ Right/);
      await browser.sees(PANEL, /1 of 2 exercises/);
      await browser.sees(WARNING, /not been downloaded/);
      const loaded: [string, number][] = await browser.run(
        "return performance.getEntriesByType('resource').map((one) => [one.name, one.decodedBodySize])",
      );
      assertEquals(loaded.filter(([name]) => !name.startsWith(address)), []);
      const inWorkers = Deno.statSync(`${folder.path}/www/${SITE}/course/modules.bin`).size * 2;
      assert(loaded.reduce((sum, [, size]) => sum + size, inWorkers) < MAX_BYTES);
    },
  );
  await t.step("■ stops what the meter cannot, and the next cell runs", async () => {
    await answer(
      "first === second",
      'console.log("begun"); /(a*)*b/.test("a".repeat(60))',
      /begun/,
    );
    await browser.click('[data-command="notebook:interrupt-kernel"]');
    await browser.sees(`${await cell("begun")} .jp-OutputArea`, /■ You stopped this cell/);
    await answer("begun", "concat('still ', 'here')", /still here/);
  });
  await t.step("a reload keeps the work, and a second tab loses none of it", async () => {
    await browser.visit(address);
    await browser.sees(".progress", /1 of 2 exercises/);
    await browser.click(".start");
    await cell("b + ''");
    const first = await browser.openTab();
    await browser.visit(`${address}lab/index.html`);
    await answer("still ", "'second tab'", /second tab/);
    await browser.returnTo(first);
    await browser.run("dispatchEvent(new Event('focus'))");
    await cell("second tab");
    await answer("123/046/758", "'first tab'", /first tab/);
    await browser.run("location.reload()");
    for (const text of ["second tab", "first tab", "b + ''"]) await cell(text);
    assertFalse(await browser.run("return document.querySelector('.jp-Dialog')"));
  });
  await t.step("a teacher's own exercise has its notebook, and no solution is there", async () => {
    await browser.click(`${PANEL} button:last-of-type`);
    const code = `function countDeadEnds(maze) { return [...maze.allCells()].filter((cell) =>
      maze.at(cell) !== "#" && maze.neighbours(cell).filter((next) => maze.at(next) !== "#").length === 1).length; }
      check("dead-ends", { countDeadEnds });`.replace(/\n */g, " ");
    await answer("countDeadEnds", code, /✓ Right/);
    const notebook = folder.read(`www/${SITE}/course/en/00-tour.ipynb`);
    assertFalse(notebook.includes("solution + move"));
  });

  const zip = `${folder.path}/class/ariane/dedale.zip`;
  await t.step("the download is marked", async () => {
    const downloadPath = `${folder.path}/class/ariane`;
    await browser.devtools("Browser.setDownloadBehavior", { behavior: "allow", downloadPath });
    await browser.click(".dedale-bar button");
    await until("the zip", () => Deno.stat(zip));
    await until(
      "no warning",
      () => browser.run(`return !document.querySelector("${WARNING}").textContent`),
    );
    const marking = ["grade", `${folder.path}/class`, "--json", "--only", "concat,own"];
    const rows = (await host.task(...marking)).json();
    assertEquals(rows.map(({ status }) => status), ["passed", "passed"]);
  });
  await t.step("a new version of the site has its new exercise, and the old work", async () => {
    await host.build(SITE, "--only", "concat,is-won,own");
    await browser.visit(`${address}lab/index.html`);
    await browser.sees(PANEL, /2 of 3 exercises.*Is it won/s);
  });
  await t.step("another course on the host has none of that work, until it is loaded", async () => {
    Deno.symlinkSync(`${folder.path}/www/${SITE}`, `${folder.path}/www/other`);
    await browser.visit(`${new URL(address).origin}/other/?lang=fr`);
    await browser.sees(".dedale-bar", /Charger/);
    await browser.sees(".start", /Commencer/);
    await browser.type(".dedale-bar input", zip);
    await browser.sees(".progress", /2 of 3 exercises/);
  });
  await t.step("if storage is full or refused, the page says so, and work can go on", async () => {
    await browser.click(".start");
    await cell("check(");
    await browser.run(
      "IDBObjectStore.prototype.put = () => { throw new DOMException('', 'QuotaExceededError'); }",
    );
    await answer("check(", "'full'", /full/);
    await browser.sees(WARNING, /not keeping your work/);

    await browser.openTab();
    await beforeEachPage(
      `for (const name of ["indexedDB", "localStorage"]) Object.defineProperty(window, name, {
        get() { throw new DOMException("", "SecurityError"); } })`,
    );
    await browser.visit(`${address}lab/index.html?lang=en`);
    await browser.sees(WARNING, /not keeping your work/);
    await answer('check("concat"', concat("return a + b;"), /✓ Right/);
  });
});
