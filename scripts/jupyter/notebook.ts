import { hashOf } from "../../lib/draw/player.ts";
import { InputError } from "../../lib/errors.ts";
import { jupyter, LOCAL, NOTEBOOKS } from "./install.ts";
import { cellsOf, type Edition, type SourceCell } from "./source.ts";

/** What a cell showed. */
export interface Output {
  output_type: string;
  text?: string[];
  traceback?: string[];
  data?: Record<string, string[]>;
}

/** The parts of the `.ipynb` format that are used here. */
export interface Notebook {
  cells: {
    cell_type: string;
    id: string;
    /** `dedale` is the hash of its text as the course gave it; `isUnsaved` keeps its output out of the file. */
    metadata: { dedale?: string; isUnsaved?: true };
    execution_count?: number | null;
    source: string[];
    outputs?: Output[];
  }[];
}

const METADATA = {
  kernelspec: { display_name: "Deno", language: "typescript", name: "deno" },
  language_info: { file_extension: ".ts", mimetype: "text/x.typescript", name: "typescript" },
};

/** How nbclient's report ends when a cell has failed with no message, a rare fault of Deno's kernel. */
const LOST_VALUE = /\n-{18}\s*$/;

/** The names of the notebooks, in order. */
export function notebookNames(): string[] {
  return [...Deno.readDirSync(`${NOTEBOOKS}/src`)].map(({ name }) => name.replace(/\.ts$/, ""))
    .sort();
}

/** The text of a notebook's file. */
export function serialise({ cells }: Notebook): string {
  return `${
    JSON.stringify({ cells, metadata: METADATA, nbformat: 4, nbformat_minor: 5 }, null, 1)
  }\n`;
}

/** The cells of the notebook of this name, from its source. */
export function sourceCells(name: string, edition: Edition): SourceCell[] {
  return cellsOf(Deno.readTextFileSync(`${NOTEBOOKS}/src/${name}.ts`), edition);
}

/** A notebook that has not run. */
export function buildNotebook(name: string, edition: Edition): Notebook {
  return notebookFrom(sourceCells(name, edition));
}

/** The notebook that these cells make. */
export function notebookFrom(cells: readonly SourceCell[]): Notebook {
  return {
    cells: cells.map(({ type, text, isUnsaved }, i) => ({
      cell_type: type,
      id: `cell-${i}`,
      metadata: { dedale: hashOf(text), ...isUnsaved && { isUnsaved } },
      source: text.split(/(?<=\n)/),
      ...type === "code" ? { execution_count: null, outputs: [] } : {},
    })),
  };
}

/** Runs a notebook on the real kernel, with nbclient. It throws if a cell does, unless told not to. */
export async function execute(
  notebook: Notebook,
  { plain = false, allowErrors = false } = {},
): Promise<Notebook> {
  const command = await jupyter("execute", { pinned: true, plain });
  // The folder is beside `en/` and `fr/`, so the notebooks' imports lead to the same place.
  const path = `${LOCAL}/${crypto.randomUUID()}.ipynb`;
  Deno.writeTextFileSync(path, serialise(notebook));
  try {
    const attempt = command({
      args: ["--inplace", "--timeout=120", ...allowErrors ? ["--allow-errors"] : [], path],
      env: { NO_COLOR: "1" },
    });
    let { success, stderr } = await attempt.output();
    if (!success && LOST_VALUE.test(new TextDecoder().decode(stderr))) {
      console.warn("The kernel failed a cell with no reason given: running the notebook again.");
      ({ success, stderr } = await attempt.output());
    }
    if (!success) {
      throw new InputError(`a cell failed: ${new TextDecoder().decode(stderr).slice(-900)}`);
    }
    const { cells }: Notebook = JSON.parse(Deno.readTextFileSync(path));
    return {
      cells: cells.map((cell, i) => ({
        ...cell,
        metadata: notebook.cells[i].metadata,
        ...cell.outputs && { outputs: tidy(cell.outputs) },
      })),
    };
  } finally {
    Deno.removeSync(path);
  }
}

/** A notebook that has run, without the outputs that would give a prediction away. */
export function toSave({ cells }: Notebook): Notebook {
  return {
    cells: cells.map(({ metadata: { isUnsaved, ...metadata }, ...cell }) => (
      { ...cell, metadata, ...isUnsaved && { outputs: [], execution_count: null } }
    )),
  };
}

/** The kernel cuts printed text into pieces at random: join them. */
function tidy(outputs: Output[]): Output[] {
  const streams = outputs.filter(({ output_type }) => output_type === "stream");
  const text = streams.flatMap((stream) => stream.text).join("").split(/(?<=\n)/);
  return [
    ...streams.slice(0, 1).map((first) => ({ ...first, text })),
    ...outputs.filter((one) => !streams.includes(one)),
  ];
}
