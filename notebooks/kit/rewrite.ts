/**
 * What the relay sends to the kernel in place of a cell. `cells.ts` is the other end.
 *
 * @module
 */
import { compileCell, type Compiled } from "../../lib/runner/compile/compile.ts";
import { PREFIX } from "../../lib/runner/compile/printer.ts";
import { ParseError } from "../../lib/typescript/parser.ts";
import { Source } from "../../lib/typescript/source.ts";

/** The global that keeps the cells that have run. */
export const CELLS = `${PREFIX}Cells`;

/** Compiles the cell that is the `number`th to be run. Throws a `ParseError`. */
export function compiledCell(text: string, number: number): Compiled {
  return compileCell(new Source(text, "cell"), {
    siteList: `${CELLS}.sites[${number}]`,
    explain: `${CELLS}.explain`,
  });
}

/** Code that notes the cell's source and then does what the cell does; or says why it cannot. */
export function instrumentedCell(text: string, number: number): string {
  const module = JSON.stringify(import.meta.resolve("./cells.ts"));
  // The kernel holds a cell's value weakly. A cell that never waits leaves it exposed to the garbage
  // collector until the next turn of the event loop, and may fail with no reason given.
  const setUp = `await 0; if (!globalThis.${CELLS}) (await import(${module})).install();`;
  const cell = `${number}, ${JSON.stringify(text)}`;
  try {
    const { code, tree } = compiledCell(text, number);
    if (tree.children.length === 0) return text;
    // A cell's value is that of its last expression, which must not be one of the counters.
    const end = tree.children.at(-1)!.is("ExpressionStatement") ? "" : "void 0;";
    return `${setUp} ${CELLS}.begin(${cell}); ${code} ${end}`;
  } catch (error) {
    // The kernel also reads JSX, which the runner does not.
    if (!(error instanceof ParseError) || /<\/\w*>|\/>/.test(text)) return text;
    return `${setUp} ${CELLS}.refuse(${cell});`;
  }
}
