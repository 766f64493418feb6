/**
 * What the relay of `deno task lab` sends to the kernel in place of a cell. The other end, in the
 * kernel, is `notebooks/kit/cell_history.ts`.
 *
 * @module
 */
import { compileCell, type Compiled } from "../../runner/compile/compile.ts";
import { PREFIX } from "../../runner/compile/printer.ts";
import { ParseError } from "../../typescript/parser.ts";
import { Source } from "../../typescript/source.ts";

/** The global that keeps the cells that have run. */
export const CELLS = `${PREFIX}Cells`;

/** The end of an element of JSX, as in `</b>` and `<br/>`. */
const JSX = /<\/\w*>|\/>/;

/** Compiles the cell that is the `number`th to be run. Throws a `ParseError`. */
export function compiledCell(text: string, number: number): Compiled {
  return compileCell(new Source(text, "cell"), {
    siteList: `${CELLS}.sites[${number}]`,
    explain: `${CELLS}.explain`,
  });
}

/**
 * Code that notes the cell's source and then does what the cell does; or says why it cannot.
 * @param installer The address of the module whose `install` sets {@link CELLS} in the kernel.
 */
export function instrumentedCell(text: string, number: number, installer: string): string {
  const install = `(await import(${JSON.stringify(installer)})).install();`;
  // The kernel holds a cell's value weakly. A cell that never waits leaves it exposed to the garbage
  // collector until the next turn of the event loop, and may fail with no reason given.
  const setUp = `await 0; if (!globalThis.${CELLS}) ${install}`;
  const cell = `${number}, ${JSON.stringify(text)}`;
  try {
    const { code, tree } = compiledCell(text, number);
    if (tree.children.length === 0) return text;
    // A cell's value is that of its last expression, which must not be one of the counters.
    const end = tree.children.at(-1)!.is("ExpressionStatement") ? "" : "void 0;";
    return `${setUp} ${CELLS}.begin(${cell}); ${code} ${end}`;
  } catch (error) {
    // The kernel also reads JSX, which the runner does not.
    if (!(error instanceof ParseError) || JSX.test(text)) return text;
    return `${setUp} ${CELLS}.refuse(${cell});`;
  }
}
