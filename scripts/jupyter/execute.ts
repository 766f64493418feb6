/**
 * Runs a notebook on the real kernel, with nbclient.
 *
 * @module
 */
import {
  type Cell,
  linesOf,
  type Notebook,
  type Output,
  serialise,
  textOf,
} from "../../lib/course/notebook/ipynb.ts";
import { loadingCode, runningCode } from "../../lib/course/notebook/request.ts";
import { InputError } from "../../lib/errors.ts";
import { jupyter } from "./install.ts";
import { LOCAL, RUNNER_ADDRESS } from "./paths.ts";

/** How to run a notebook. */
export interface ExecuteOptions {
  /** Whether cells go to Deno's kernel as they are, as in VS Code, and not through the runner. */
  readonly plain?: boolean;
  /** Whether to go on after a cell that throws. */
  readonly allowErrors?: boolean;
}

const MAX_SECONDS_PER_CELL = 120;
/** How much of the end of a report is quoted, in characters. */
const REPORT_LENGTH = 900;

/** The notebook with, in place of each cell's code, what Lab's extension would send for it. */
function throughRunner(notebook: Notebook): Notebook {
  const cells = notebook.cells.map((cell) => {
    if (cell.cell_type !== "code") return cell;
    const request = { text: textOf(cell), above: [], below: [], language: "en" } as const;
    return { ...cell, source: [loadingCode(RUNNER_ADDRESS), runningCode(request)] };
  });
  return { cells };
}

async function cellsAfterRun(notebook: Notebook, options: ExecuteOptions): Promise<Cell[]> {
  const command = await jupyter("execute", { pinned: true });
  // The folder is beside `en/` and `fr/`, so the notebooks' imports lead to the same place.
  const path = `${LOCAL}/${crypto.randomUUID()}.ipynb`;
  const args = ["--inplace", `--timeout=${MAX_SECONDS_PER_CELL}`, path];
  if (options.allowErrors) args.unshift("--allow-errors");
  Deno.writeTextFileSync(path, serialise(options.plain ? notebook : throughRunner(notebook)));
  try {
    const { success, stderr } = await command({ args, env: { NO_COLOR: "1" } }).output();
    const report = new TextDecoder().decode(stderr);
    if (!success) throw new InputError(`a cell failed: ${report.slice(-REPORT_LENGTH)}`);
    const { cells }: Notebook = JSON.parse(Deno.readTextFileSync(path));
    return cells;
  } finally {
    Deno.removeSync(path);
  }
}

/** The kernel cuts printed text into pieces at random: this joins them, ahead of the rest. */
function withStreamsJoined(outputs: Output[]): Output[] {
  const streams = outputs.filter(({ output_type }) => output_type === "stream");
  if (streams.length === 0) return outputs;
  const text = streams.flatMap((stream) => stream.text).join("");
  const others = outputs.filter((output) => !streams.includes(output));
  return [{ ...streams[0], text: linesOf(text) }, ...others];
}

/** The notebook with its outputs. Throws an `InputError` if a cell throws, unless told not to. */
export async function execute(notebook: Notebook, options: ExecuteOptions = {}): Promise<Notebook> {
  const cells = await cellsAfterRun(notebook, options);
  for (const [i, cell] of cells.entries()) {
    // nbclient has added the times of the run, which would differ at each build.
    cell.metadata = notebook.cells[i].metadata;
    cell.source = notebook.cells[i].source;
    if (cell.outputs) cell.outputs = withStreamsJoined(cell.outputs);
  }
  return { cells };
}
