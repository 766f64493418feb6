/**
 * Runs a notebook on the real kernel, with nbclient.
 *
 * @module
 */
import { InputError } from "../../lib/errors.ts";
import { jupyter } from "./install.ts";
import { type Cell, linesOf, type Notebook, type Output, serialise } from "./notebook.ts";
import { LOCAL } from "./paths.ts";

/** How to run a notebook. */
export interface ExecuteOptions {
  /** Whether the kernel is Deno's alone, without the relay. */
  readonly plain?: boolean;
  /** Whether to go on after a cell that throws. */
  readonly allowErrors?: boolean;
}

const MAX_SECONDS_PER_CELL = 120;
/** How much of the end of a report is quoted, in characters. */
const REPORT_LENGTH = 900;

async function cellsAfterRun(notebook: Notebook, options: ExecuteOptions): Promise<Cell[]> {
  const command = await jupyter("execute", { pinned: true, plain: options.plain });
  // The folder is beside `en/` and `fr/`, so the notebooks' imports lead to the same place.
  const path = `${LOCAL}/${crypto.randomUUID()}.ipynb`;
  const args = ["--inplace", `--timeout=${MAX_SECONDS_PER_CELL}`, path];
  if (options.allowErrors) args.unshift("--allow-errors");
  Deno.writeTextFileSync(path, serialise(notebook));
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
    if (cell.outputs) cell.outputs = withStreamsJoined(cell.outputs);
  }
  return { cells };
}
