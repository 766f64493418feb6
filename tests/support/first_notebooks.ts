// The code cells of the notebooks of the first release, in English. Learners keep copies of them.
import type { Notebook } from "../../lib/course/notebook/ipynb.ts";
import codes from "./first_notebooks.json" with { type: "json" };

export const FIRST_NOTEBOOKS: Record<string, string[]> = codes;

/** A notebook made of cells of code. */
export function notebookOf(codes: string[]): Notebook {
  const cells = codes.map((code, i) => ({
    cell_type: "code",
    id: `cell-${i}`,
    metadata: {},
    source: [code],
    outputs: [],
    execution_count: null,
  }));
  return { cells };
}
