// Runs every notebook on the real kernel.
import { COURSE } from "../../lib/course/course.ts";
import { LANGUAGES } from "../../lib/language.ts";
import { NOTEBOOKS } from "../../scripts/jupyter/install.ts";
import {
  buildNotebook,
  execute,
  type Notebook,
  notebookNames,
  serialise,
  toSave,
} from "../../scripts/jupyter/notebook.ts";
import { FIRST_NOTEBOOKS, notebookOf } from "../support/first_notebooks.ts";
import { assert, assertEquals } from "../support/std.ts";

const shown = (cell: Notebook["cells"][0]) =>
  cell.outputs!.flatMap(({ data }) => data?.["text/plain"] ?? []).join("");
const verdicts = ({ cells }: Notebook) =>
  cells.filter(({ source }) => source.at(-1)!.startsWith("check(")).map((cell) => shown(cell)[0]);
/** A compressor may pack the same pixels differently on another processor. */
const comparable = (text: string) => text.replace(/image\/png;base64,[\w+/=]+/g, "").split("\n");

for (const name of notebookNames()) {
  for (const language of LANGUAGES) {
    Deno.test(`${language}/${name} runs with blank answers, and the saved one is fresh`, async () => {
      const notebook = await execute(buildNotebook(name, { language, answers: "blank" }));
      assertEquals(verdicts(notebook).filter((sign) => sign !== "·"), []);
      const saved = Deno.readTextFileSync(`${NOTEBOOKS}/${language}/${name}.ipynb`),
        savedLines = comparable(saved);
      const differs = comparable(serialise(toSave(notebook))).findIndex((line, i) =>
        line !== savedLines[i]
      );
      assertEquals(differs, -1, `Line ${differs + 1} is stale: run deno task notebooks`);
      assert(new TextEncoder().encode(saved).length < 1e6);
    });

    Deno.test(`${language}/${name} passes every check with the reference answers, each cell run twice`, async () => {
      const { cells } = buildNotebook(name, { language, answers: "reference" });
      const notebook = await execute({
        cells: cells.flatMap((cell) => [cell, { ...cell, id: `${cell.id}-again` }]),
      });
      assertEquals(verdicts(notebook).filter((sign) => sign !== "✓"), []);
      for (
        const cell of notebook.cells.filter(({ cell_type, source }) =>
          cell_type === "code" && /mine\(.*/.test(source.join(""))
        )
      ) {
        assert(!/^[✗·]|reference answer:|Le corrigé/.test(shown(cell)), shown(cell));
      }
    });
  }
}

Deno.test("the notebooks have every exercise", () => {
  const sources = notebookNames().flatMap((name) =>
    buildNotebook(name, { language: "en", answers: "blank" }).cells.map(({ source }) =>
      source.at(-1)!
    )
  );
  assertEquals(
    COURSE.map(({ name }) => name).filter((name) =>
      !sources.some((line) => line.startsWith(`check("${name}"`))
    ),
    [],
  );
});

for (const [name, cells] of Object.entries(FIRST_NOTEBOOKS)) {
  Deno.test(`a copy of the first release's ${name} still runs`, async () => {
    const notebook = await execute(notebookOf(cells));
    assertEquals(verdicts(notebook).filter((sign) => sign !== "·"), []);
  });
}
