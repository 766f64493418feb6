// Runs a handout's notebooks on the real kernel, with the handout's own code.
import { exerciseNamed } from "../../lib/course/course.ts";
import type { Notebook } from "../../lib/course/notebook/ipynb.ts";
import { LOCAL } from "../../scripts/jupyter/paths.ts";
import { assert, assertEquals, assertMatch } from "../support/assert.ts";
import { solution } from "../support/course.ts";
import { notebookOf } from "../support/first_notebooks.ts";
import { handout, solutionLinesIn } from "../support/handout.ts";
import { shownBy } from "../support/kernel.ts";
import { ROOT } from "../support/run.ts";

const EXECUTE = "scripts/jupyter/execute.ts";
const RUNNING = `import { execute } from "./${EXECUTE}";
  const notebook = JSON.parse(Deno.readTextFileSync("given.json"));
  Deno.writeTextFileSync("ran.json", JSON.stringify(await execute(notebook)));`;

/** Runs every cell, and returns the text and the page that each cell of code shows. */
async function runAll(copy: Awaited<ReturnType<typeof handout>>, notebook: Notebook) {
  Deno.mkdirSync(`${copy.path}/notebooks/.jupyter`, { recursive: true });
  Deno.symlinkSync(`${LOCAL}/env`, `${copy.path}/notebooks/.jupyter/env`);
  // No command of a handout runs a notebook, so it comes without that module.
  copy.write(EXECUTE, Deno.readTextFileSync(`${ROOT}/${EXECUTE}`));
  copy.write("given.json", JSON.stringify(notebook));
  await copy.deno("eval", RUNNING);
  const { cells }: Notebook = JSON.parse(copy.read("ran.json"));
  return cells.filter(({ outputs }) => outputs).map(shownBy);
}

Deno.test("a notebook that has lost most of its exercises runs, and shows no solution", async () => {
  using copy = await handout("--only", "show-path,three-dimensions");
  const { cells }: Notebook = JSON.parse(copy.read("notebooks/en/04-searching-mazes.ipynb"));
  const right = solution(exerciseNamed("show-path")).replace("export ", "");
  const asides = notebookOf([
    "console.log(String(reference.showPath), `${mine(showPath)}`)",
    "safely(() => mine(reference.hasPath)(maze, null))",
    "safely(() => mine(reference.remove)({ head: {}, tail: { next: null } }))",
    "safely(() => mine(reference.remove)({ head: {}, tail: { get next() { return this; } } }))",
    "safely(() => mine(reference.shortestPath)({ entrance: [0, 0], set() {} }))",
    `${right.replace("found ? PATH : DEAD_END", "PATH")}\ncheck("show-path", { showPath });`,
    `${right}\ncheck("show-path", { showPath });`,
  ]).cells.map((cell) => ({ ...cell, id: `aside-${cell.id}` }));
  const shown = await runAll(copy, { cells: [...cells, ...asides] });
  const [wrong, passed] = shown.splice(-2);
  assertMatch(wrong.text, /^✗/);
  assertMatch(passed.text, /^✓/);
  const texts = shown.map(({ text }) => text).join("\n");
  const lesson = shown.slice(0, cells.filter(({ outputs }) => outputs).length);
  assertEquals(lesson.flatMap(({ text }) => text.match(/^[·✗]/) ?? []), ["·", "·"]);
  assertMatch(texts, /The reference answer: showPath/);
  assert(shown.some(({ html }) => html.includes("Depth of recursion")));
  assertEquals(shown.flatMap(({ text, html }) => solutionLinesIn(text + html)), []);
  assertEquals(texts.match(/cell\.next|maze\.isExit/), null);
});
