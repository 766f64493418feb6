// Runs every notebook on the real kernel.
import { COURSE } from "../../lib/course/course.ts";
import { type Cell, type Notebook, serialise, textOf } from "../../lib/course/notebook/ipynb.ts";
import { type Language, LANGUAGES } from "../../lib/language.ts";
import { execute } from "../../scripts/jupyter/execute.ts";
import { buildNotebook, notebookNames, toSave } from "../../scripts/jupyter/notebook.ts";
import { NOTEBOOKS } from "../../scripts/jupyter/paths.ts";
import { assert, assertEquals } from "../support/assert.ts";
import { openBrowser } from "../support/browser.ts";
import { effort, IS_RELEASE } from "../support/effort.ts";
import { FIRST_NOTEBOOKS, notebookOf } from "../support/first_notebooks.ts";
import { shownBy } from "../support/kernel.ts";
import { withoutSelfContained } from "../support/self_contained.ts";
import { siteHost } from "../support/site.ts";

const MAX_NOTEBOOK_BYTES = 1_000_000;
/** What a cell shows if the learner's function has failed, or has not been the one to run. */
const NOT_LEARNERS_SUCCESS = /^[✗·]|reference answer:|Le corrigé/;

/** A line that calls `check`. */
const CHECK_LINE = /^check\(/m;

/** Throws unless every check of a notebook shows this sign. */
function expectVerdicts({ cells }: Notebook, sign: string) {
  const checks = cells.filter((cell) => CHECK_LINE.test(textOf(cell)));
  // The verdict is the cell's value, which comes after anything that it has printed.
  const values = checks.map(({ outputs }) =>
    outputs!.flatMap(({ data }) => data?.["text/plain"] ?? [])
  );
  const verdicts = values.map((lines) => lines.join(""));
  assertEquals(verdicts.filter((verdict) => !verdict.startsWith(sign)), []);
}

/** The lines of a file, without its images: another processor may pack the same pixels differently. */
function comparable(text: string) {
  return text.replace(/image\/png;base64,[\w+/=]+/g, "").split("\n");
}

/** The cells of a notebook that has run after others, numbered as if it had been the first. */
function renumbered(cells: Cell[]): Cell[] {
  const before = cells.find((cell) => cell.execution_count)!.execution_count! - 1;
  const renumber = (key: string, value: number) =>
    key === "execution_count" ? value - before : value;
  return JSON.parse(JSON.stringify(cells), renumber);
}

/** Runs notebooks one after the other on one kernel, and returns each with its outputs. */
async function executeAll(notebooks: Notebook[]): Promise<Notebook[]> {
  const all = notebooks.flatMap(({ cells }) => cells);
  const ran = await execute({ cells: all.map((cell, i) => ({ ...cell, id: `cell-${i}` })) });
  return notebooks.map(({ cells }) => {
    const part = ran.cells.splice(0, cells.length);
    return { cells: renumbered(part).map((cell, i) => ({ ...cell, id: cells[i].id })) };
  });
}

function expectFresh(path: string, notebook: Notebook) {
  expectVerdicts(notebook, "·");
  const saved = Deno.readTextFileSync(`${NOTEBOOKS}/${path}.ipynb`);
  const savedLines = comparable(saved);
  const freshLines = comparable(serialise(toSave(notebook)));
  const differs = freshLines.findIndex((line, i) => line !== savedLines[i]);
  assertEquals(differs, -1, `Line ${differs + 1} of ${path} is stale: run deno task notebooks`);
  assert(new TextEncoder().encode(saved).length < MAX_NOTEBOOK_BYTES);
}

/** A notebook with the reference answers, in which each cell that shares state is run twice. */
function answered(name: string, language: Language): Notebook {
  const { cells } = buildNotebook(name, { language, answers: "reference" });
  const texts = cells.filter(({ cell_type }) => cell_type === "code").map(textOf);
  const again = effort(withoutSelfContained(texts), texts);
  return { cells: cells.flatMap((cell) => again.includes(textOf(cell)) ? [cell, cell] : [cell]) };
}

function expectPassed(notebook: Notebook) {
  expectVerdicts(notebook, "✓");
  const codeCells = notebook.cells.filter(({ cell_type }) => cell_type === "code");
  const usingMine = codeCells.filter((cell) => textOf(cell).includes("mine("));
  for (const { text } of usingMine.map(shownBy)) assert(!NOT_LEARNERS_SUCCESS.test(text), text);
}

/** Runs cells in a new worker of the site, and gives the text that each ends on. */
const RUN_IN_SITE = `const [address, texts] = arguments;
  return import(address + "app/notebooks/site/work.js").then(async ({ courseInWorker }) => {
    const course = courseInWorker();
    const shown = [];
    for (const text of texts) {
      const request = { text, above: [], below: [], language: "en" };
      const { value } = await course.call("runCell", request, new Map());
      shown.push(value.error ?? (value.bundle?.["text/html"] ? value.bundle["text/plain"] : ""));
    }
    course.stop();
    return shown;
  });`;

/** The text of a cell's verdict or picture. Each kernel has its own way to write a bare value. */
function pictureText({ outputs = [] }: Cell) {
  const data = outputs.find(({ data }) => data?.["text/html"])?.data;
  return data?.["text/plain"].join("") ?? "";
}

Deno.test("each notebook, on Deno's kernel and on the site's", async (t) => {
  await using host = await siteHost();
  const address = await host.build("site");
  await using browser = await openBrowser();
  await browser.visit(address);

  async function expectSameOnSite({ cells }: Notebook) {
    const code = cells.filter(({ cell_type }) => cell_type === "code");
    const shown: string[] = await browser.run(RUN_IN_SITE, address, code.map(textOf));
    for (const [i, cell] of code.entries()) assertEquals(shown[i], pictureText(cell));
  }

  for (const name of notebookNames()) {
    await t.step(`${name} is saved as it runs with blanks, and passes when answered`, async () => {
      const blanks = LANGUAGES.map((language) =>
        buildNotebook(name, { language, answers: "blank" })
      );
      const [english, french, solved] = await executeAll([...blanks, answered(name, "fr")]);
      expectFresh(`en/${name}`, english);
      expectFresh(`fr/${name}`, french);
      expectPassed(solved);
      const firstRuns = solved.cells.filter(({ id }, i) => id !== solved.cells[i - 1]?.id);
      await expectSameOnSite({ cells: firstRuns });
      if (!IS_RELEASE) return;
      await expectSameOnSite(english);
      const [alone] = await executeAll([answered(name, "en")]);
      expectPassed(alone);
    });
  }
});

Deno.test("the notebooks have every exercise", () => {
  const edition = { language: "en", answers: "blank" } as const;
  const cells = notebookNames().flatMap((name) => buildNotebook(name, edition).cells);
  const lastLines = cells.map(({ source }) => source.at(-1)!);
  const isChecked = (name: string) => lastLines.some((line) => line.startsWith(`check("${name}"`));
  const names = COURSE.map(({ name }) => name);
  assertEquals(names.filter((name) => !isChecked(name)), []);
});

Deno.test("copies of the first release's notebooks still run", async () => {
  const notebooks = Object.values(FIRST_NOTEBOOKS).map(notebookOf);
  // On a kernel of its own, a notebook cannot be helped by what another has imported.
  const kernels = effort([notebooks], notebooks.map((notebook) => [notebook]));
  for (const together of kernels) {
    for (const notebook of await executeAll(together)) expectVerdicts(notebook, "·");
  }
});
