// Cells, as the runner runs them for any kernel.
import { InputError } from "../../lib/errors.ts";
import type { Language } from "../../lib/language.ts";
import { kernelProgram } from "../../scripts/jupyter/install.ts";
import { notebookNames, sourceCells } from "../../scripts/jupyter/notebook.ts";
import { assert, assertEquals, assertMatch, assertRejects, stub } from "../support/assert.ts";
import { effort } from "../support/effort.ts";
import { withoutSelfContained } from "../support/self_contained.ts";
import { restart, runAt } from "../support/runner_kernel.ts";

for (const language of effort<Language[]>(["fr"], ["en", "fr"])) {
  for (const name of notebookNames()) {
    Deno.test(`each cell of ${language}/${name} shows the same alone as in its turn`, async () => {
      const cells = sourceCells(name, { language, answers: "reference" });
      const all = cells.filter(({ type }) => type === "code").map(({ text }) => text);
      const texts = effort(withoutSelfContained(all), all);
      const inTurn = [];
      restart();
      for (const place of texts.keys()) inTurn.push(await runAt(texts, place, language));
      for (const [place, expected] of inTurn.entries()) {
        assert(!/^threw/m.test(expected), expected.slice(0, 500));
        restart();
        const alone = await runAt(texts, place, language);
        assert(alone === expected, `${texts[place]}\n\nshows, alone:\n${alone.slice(0, 500)}`);
      }
    });
  }
}

/** What each cell shows, when they are run in turn in a new kernel. */
async function inTurn(...texts: string[]) {
  restart();
  const shown = [];
  for (const place of texts.keys()) shown.push(await runAt(texts, place));
  return shown;
}

/** What the last cell shows, when it is the first to be run. */
function lastAlone(...texts: string[]) {
  restart();
  return runAt(texts, texts.length - 1);
}

Deno.test("a name means its latest declaration, and a constant stays one", async () => {
  const shown = await inTurn(
    "function f() { return 1; } const g = () => f() + n; let n = 10; g()",
    "function f() { return 2; } n++; g()",
    "const { a, b: [c] } = { a: 1, b: [2] }; class K { x = c } enum E { A } ({ a, k: new K().x, e: E.A })",
    "a = 2;",
    "const a = await Promise.resolve(5); a",
    'import { basename } from "node:path"; basename("a/b")',
  );
  assertMatch(shown.splice(3, 1)[0], /^threw ✗ .*const/);
  assertEquals(shown, ["11", "13", "{ a: 1, k: 2, e: 0 }", "5", '"b"']);
});

Deno.test("a handout's cell finds a reference answer, wherever its file was then", async () => {
  const cell = 'import { concat } from "../../lib/taquin/sheet/gone.ts"; concat("g", "d")';
  assertEquals(await lastAlone(cell), '"gd"');
});

Deno.test("a cell run alone takes each name from the nearest cell above", async () => {
  assertEquals(
    await lastAlone("const closed = 1;", "const closed = 2; console.log(0);", "closed"),
    "2",
  );
  assertEquals(await lastAlone("let n = 1; n++; n++", "const m = n * 10;", "m"), "20");
});

Deno.test("the fault of an earlier cell is called that cell's", async () => {
  const other = /In another cell, which declares `a`:[^]*line 2/;
  assertMatch(await lastAlone("const a = 1;\nnull.x; a", "a"), other);
  assertMatch(await lastAlone("const a = 1;\n)", "a"), other);
});

Deno.test("a new kernel speaks the notebook's language, whatever the cell", async () => {
  restart();
  assertMatch(await runAt(["const = 1"], 0, "fr"), /Erreur de syntaxe/);
});

Deno.test("a cell shows the start of what it prints, however it prints", async () => {
  const [many, long] = await inTurn(
    "for (let i = 0; i < 1000; i++) console.log(i);",
    'for (;;) try { console.log("x".repeat(1000)); } catch {}',
  );
  assertMatch(many, /^0\n1\n[^]*\n199\n… \(1,000 prints in all\)\nundefined$/);
  assertMatch(long, /threw ✗ This cell printed/);
  assert(long.length < 110_000);
});

Deno.test("a Deno whose kernel shows nothing is not used", async () => {
  using _nothingInstalled = stub(Deno, "statSync", () => {
    throw new Deno.errors.NotFound();
  });
  assertEquals(await kernelProgram("2.8.1"), Deno.execPath());
  await assertRejects(() => kernelProgram("2.8.3"), InputError, "deno upgrade");
});

Deno.test("a check lends the kit's names as it does outside the kernel", async () => {
  const imports = 'import { check, closeTools, drawQueue, heapOf, readBoard } from "../kit.ts";';
  const verdictWith = (use: string) =>
    lastAlone(
      imports,
      `const concat = (a, b) => { ${use}; return a + b; }; check("concat", { concat })`,
    );
  assertMatch(await verdictWith("heapOf(1); drawQueue({ head: null, tail: null })"), /✓/);
  assertMatch(await verdictWith('readBoard("12/30")'), /✗[^]*readBoard/);
  assertMatch(await verdictWith("closeTools()"), /✗[^]*closeTools/);
});
