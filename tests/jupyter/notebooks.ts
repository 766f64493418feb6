// Runs every notebook on the real kernel.
import { COURSE } from "../../lib/course/course.ts";
import { LANGUAGES } from "../../lib/language.ts";
import { execute } from "../../scripts/jupyter/execute.ts";
import {
  buildNotebook,
  type Notebook,
  notebookNames,
  serialise,
  textOf,
  toSave,
} from "../../scripts/jupyter/notebook.ts";
import { NOTEBOOKS } from "../../scripts/jupyter/paths.ts";
import { FIRST_NOTEBOOKS, notebookOf } from "../support/first_notebooks.ts";
import { shownBy } from "../support/kernel.ts";
import { assert, assertEquals } from "../support/assert.ts";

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

for (const name of notebookNames()) {
  for (const language of LANGUAGES) {
    Deno.test(`${language}/${name} runs with blank answers, and the saved one is fresh`, async () => {
      const notebook = await execute(buildNotebook(name, { language, answers: "blank" }));
      expectVerdicts(notebook, "·");
      const saved = Deno.readTextFileSync(`${NOTEBOOKS}/${language}/${name}.ipynb`);
      const savedLines = comparable(saved);
      const freshLines = comparable(serialise(toSave(notebook)));
      const differs = freshLines.findIndex((line, i) => line !== savedLines[i]);
      assertEquals(differs, -1, `Line ${differs + 1} is stale: run deno task notebooks`);
      assert(new TextEncoder().encode(saved).length < MAX_NOTEBOOK_BYTES);
    });

    Deno.test(`${language}/${name} passes every check with the reference answers, each cell run twice`, async () => {
      const { cells } = buildNotebook(name, { language, answers: "reference" });
      const notebook = await execute({
        cells: cells.flatMap((cell) => [cell, { ...cell, id: `${cell.id}-again` }]),
      });
      expectVerdicts(notebook, "✓");
      const codeCells = notebook.cells.filter(({ cell_type }) => cell_type === "code");
      const usingMine = codeCells.filter((cell) => textOf(cell).includes("mine("));
      for (const { text } of usingMine.map(shownBy)) assert(!NOT_LEARNERS_SUCCESS.test(text), text);
    });
  }
}

Deno.test("the notebooks have every exercise", () => {
  const edition = { language: "en", answers: "blank" } as const;
  const cells = notebookNames().flatMap((name) => buildNotebook(name, edition).cells);
  const lastLines = cells.map(({ source }) => source.at(-1)!);
  const isChecked = (name: string) => lastLines.some((line) => line.startsWith(`check("${name}"`));
  const names = COURSE.map(({ name }) => name);
  assertEquals(names.filter((name) => !isChecked(name)), []);
});

for (const [name, cells] of Object.entries(FIRST_NOTEBOOKS)) {
  Deno.test(`a copy of the first release's ${name} still runs`, async () => {
    const notebook = await execute(notebookOf(cells));
    expectVerdicts(notebook, "·");
  });
}
