/**
 * The notebooks that the sources in `notebooks/src/` make.
 *
 * @module
 */
import {
  type Cell,
  linesOf,
  type Notebook,
  withoutOutputs,
} from "../../lib/course/notebook/ipynb.ts";
import { hashOf } from "../../lib/hash.ts";
import { NOTEBOOKS } from "./paths.ts";
import { cellsOf, type Edition, type SourceCell } from "./source.ts";

/** The names of the notebooks, in order. */
export function notebookNames(): string[] {
  const files = [...Deno.readDirSync(`${NOTEBOOKS}/src`)];
  return files.map(({ name }) => name.replace(/\.ts$/, "")).sort();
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
