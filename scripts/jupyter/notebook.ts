/**
 * The `.ipynb` format, and the notebooks that the sources in `notebooks/src/` make.
 *
 * @module
 */
import { hashOf } from "../../lib/draw/player.ts";
import { NOTEBOOKS } from "./paths.ts";
import { cellsOf, type Edition, type SourceCell } from "./source.ts";

/** What a cell showed. */
export interface Output {
  output_type: string;
  text?: string[];
  traceback?: string[];
  data?: Record<string, string[]>;
}

/** The parts of a cell that are used here. */
export interface Cell {
  cell_type: string;
  id: string;
  metadata: {
    /** The hash of its text as the course gave it. */
    dedale?: string;
    /** Keeps its output out of the file. */
    isUnsaved?: true;
  };
  execution_count?: number | null;
  source: string[];
  outputs?: Output[];
}

/** The part of a notebook that is used here. */
export interface Notebook {
  cells: Cell[];
}

const METADATA = {
  kernelspec: { display_name: "Deno", language: "typescript", name: "deno" },
  language_info: { file_extension: ".ts", mimetype: "text/x.typescript", name: "typescript" },
};

/** A text as the format holds it: in lines, each with its line break. */
export function linesOf(text: string): string[] {
  return text.split(/(?<=\n)/);
}

/** The text of a cell. Other programs may have saved it as one string. */
export function textOf({ source }: Cell): string {
  return [source].flat().join("");
}

/** A cell of code as it is before it has run. */
export function withoutOutputs(cell: Cell): Cell {
  return { ...cell, execution_count: null, outputs: [] };
}

/** The names of the notebooks, in order. */
export function notebookNames(): string[] {
  const files = [...Deno.readDirSync(`${NOTEBOOKS}/src`)];
  return files.map(({ name }) => name.replace(/\.ts$/, "")).sort();
}

/** The text of a notebook's file. */
export function serialise({ cells }: Notebook): string {
  const whole = { cells, metadata: METADATA, nbformat: 4, nbformat_minor: 5 };
  return `${JSON.stringify(whole, null, 1)}\n`;
}

/** The cells of the notebook of this name, from its source. */
export function sourceCells(name: string, edition: Edition): SourceCell[] {
  return cellsOf(Deno.readTextFileSync(`${NOTEBOOKS}/src/${name}.ts`), edition);
}

/** A notebook that has not run. */
export function buildNotebook(name: string, edition: Edition): Notebook {
  return notebookFrom(sourceCells(name, edition));
}

function cellFrom({ type, text, isUnsaved }: SourceCell, index: number): Cell {
  const metadata: Cell["metadata"] = { dedale: hashOf(text) };
  if (isUnsaved) metadata.isUnsaved = true;
  const cell = { cell_type: type, id: `cell-${index}`, metadata, source: linesOf(text) };
  return type === "code" ? withoutOutputs(cell) : cell;
}

/** The notebook that these cells make. */
export function notebookFrom(cells: readonly SourceCell[]): Notebook {
  return { cells: cells.map(cellFrom) };
}

function cellToSave({ metadata: given, ...fields }: Cell): Cell {
  const { isUnsaved, ...metadata } = given;
  const cell = { ...fields, metadata };
  return isUnsaved ? withoutOutputs(cell) : cell;
}

/** A notebook that has run, without the outputs that would give a prediction away. */
export function toSave({ cells }: Notebook): Notebook {
  return { cells: cells.map(cellToSave) };
}
