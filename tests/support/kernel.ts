// Runs cells on the real kernel.
import type { Cell } from "../../lib/course/notebook/ipynb.ts";
import { execute } from "../../scripts/jupyter/execute.ts";
import { assertMatch } from "./assert.ts";
import { notebookOf } from "./first_notebooks.ts";

/** A cell's code, and a pattern for the text of what it shows. */
export type Script = [code: string, shows?: RegExp][];

type Shown = ReturnType<typeof shownBy>;

/** Deno puts a heading over every error. The Lab extension takes it off. */
const isShown = (line: string) => line !== "Stack trace:";

/** What a cell that has run shows: as text, and as a page. */
export function shownBy({ outputs = [] }: Cell) {
  const texts = outputs.flatMap(({ data, text, traceback }) =>
    data?.["text/plain"] ?? text ?? traceback?.filter(isShown) ?? []
  );
  const pages = outputs.flatMap(({ data }) => data?.["text/html"] ?? []);
  const hasThrown = outputs.some(({ output_type }) => output_type === "error");
  return { text: texts.join(""), html: pages.join(""), hasThrown };
}

/** Runs cells in turn, after one that imports the kit, and returns what each shows. */
async function runCells(codes: string[], { plain = false } = {}) {
  const imports = `import { buildTools, check, closedMaze, EMPTY, film, filmQueue, filmSolution,
    filmTree, generateMaze, MARKED, mine, Queue, readBoard, reference, safely, SeededRandom, todo,
    useLanguage, wholeRegion } from "../kit.ts";`;
  const ran = await execute(notebookOf([imports, ...codes]), { plain, allowErrors: true });
  return ran.cells.slice(1).map(shownBy);
}

/**
 * One kernel for several tests, since it is slow to start. The function returned declares a test,
 * which holds what each of its cells shows to its pattern; a cell that has none must not throw.
 * `examine` may then look further. With `plain`, the kernel runs without the runner.
 */
export function sharedKernel({ plain = false } = {}) {
  const codes: string[] = [];
  let running: Promise<Shown[]> | undefined;
  return (name: string, script: Script, examine?: (shown: Shown[]) => unknown) => {
    const first = codes.length;
    codes.push(...script.map(([code]) => code));
    Deno.test(`${name}${plain ? ", without the runner" : ""}`, async () => {
      running ??= runCells(codes, { plain });
      const shown = (await running).slice(first, first + script.length);
      for (const [i, [code, pattern]] of script.entries()) {
        const { text, hasThrown } = shown[i];
        if (pattern) assertMatch(text, pattern);
        else if (hasThrown) throw new Error(`${code} threw: ${text}`);
      }
      await examine?.(shown);
    });
  };
}
