/**
 * How a cell is handed to the runner. A kernel would take its types out and keep no source, so it
 * is sent a call to `notebooks/kernel.ts` instead, with the cell's text as data.
 *
 * @module
 */
import type { Language } from "../../language.ts";

/** A cell to run. */
export interface CellRequest {
  readonly text: string;
  /** The other cells of code in its notebook, in order, for the names that it takes from them. */
  readonly above: readonly string[];
  readonly below: readonly string[];
  /** What a kernel speaks until a cell chooses. */
  readonly language: Language;
}

/** The global by which Deno's kernel reaches the runner. */
export const RUNNER = "$dedaleRunner";

/** The code that loads the runner, from the address of `notebooks/kernel.ts`. */
export function loadingCode(address: string): string {
  return `globalThis.${RUNNER} ??= await import(${JSON.stringify(address)});`;
}

/** The code that runs a cell. Deno cannot interrupt code that has awaited: it awaits only if it must. */
export function runningCode(request: CellRequest): string {
  return `${RUNNER}.start(${JSON.stringify(request)}, (address) => import(address));
    if (${RUNNER}.waiting) await ${RUNNER}.waiting;
    ${RUNNER}.result();`;
}
