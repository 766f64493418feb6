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

/** One run: its cells, or nbclient's report if a cell stopped it. */
type Attempt = { readonly cells: Cell[] } | { readonly report: string };

const MAX_SECONDS_PER_CELL = 120;
/** How much of the end of a report is quoted, in characters. */
const REPORT_LENGTH = 900;
/** A report ends on the error, under a rule of dashes. Here nothing is under the rule. */
const NO_REASON_GIVEN = /\n-{18}\s*$/;

async function attempt(notebook: Notebook, options: ExecuteOptions): Promise<Attempt> {
  const command = await jupyter("execute", { pinned: true, plain: options.plain });
  // The folder is beside `en/` and `fr/`, so the notebooks' imports lead to the same place.
  const path = `${LOCAL}/${crypto.randomUUID()}.ipynb`;
  const args = ["--inplace", `--timeout=${MAX_SECONDS_PER_CELL}`, path];
  if (options.allowErrors) args.unshift("--allow-errors");
  Deno.writeTextFileSync(path, serialise(notebook));
  try {
    const { success, stderr } = await command({ args, env: { NO_COLOR: "1" } }).output();
    if (!success) return { report: new TextDecoder().decode(stderr) };
    const { cells }: Notebook = JSON.parse(Deno.readTextFileSync(path));
    return { cells };
  } finally {
    Deno.removeSync(path);
  }
}

function isBlankError({ output_type, traceback = [] }: Output): boolean {
  return output_type === "error" && traceback.join("").trim() === "";
}

/** Deno's kernel now and then loses a cell's value, and fails the cell with no message. */
function hasLostValue(run: Attempt): boolean {
  if ("report" in run) return NO_REASON_GIVEN.test(run.report);
  return run.cells.some(({ outputs }) => outputs?.some(isBlankError));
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
  let run = await attempt(notebook, options);
  if (hasLostValue(run)) {
    console.warn("The kernel failed a cell with no reason given: running the notebook again.");
    run = await attempt(notebook, options);
  }
  if ("report" in run) throw new InputError(`a cell failed: ${run.report.slice(-REPORT_LENGTH)}`);
  for (const [i, cell] of run.cells.entries()) {
    // nbclient has added the times of the run, which would differ at each build.
    cell.metadata = notebook.cells[i].metadata;
    if (cell.outputs) cell.outputs = withStreamsJoined(cell.outputs);
  }
  return { cells: run.cells };
}
