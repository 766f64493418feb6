/**
 * The `.ipynb` format.
 *
 * @module
 */
import { hashOf } from "../../hash.ts";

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

/** Whether a cell is as the course gave it. Each notes the hash of its text. */
export function isUntouched(cell: Cell): boolean {
  return cell.metadata?.dedale === hashOf(textOf(cell));
}

/** The text of a notebook's file. */
export function serialise({ cells }: Notebook): string {
  const whole = { cells, metadata: METADATA, nbformat: 4, nbformat_minor: 5 };
  return `${JSON.stringify(whole, null, 1)}\n`;
}

/** The text of a notebook with its code alone, without prose or outputs. */
export function codeOnly({ cells }: Notebook): string {
  const code = cells.filter(({ cell_type }) => cell_type === "code");
  return JSON.stringify({
    cells: code.map(({ id, cell_type, source }) => ({ id, cell_type, source })),
  });
}
