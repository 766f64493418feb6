/**
 * Runs one cell: its imports, then its code, which counts its steps.
 *
 * @module
 */
import { LIBRARY } from "../../lib/course/check/library.ts";
import { STANDARD } from "../../lib/course/check/resolve.ts";
import * as standard from "../../lib/course/std/std.ts";
import type { CellLink } from "../../lib/runner/compile/cell.ts";
import type { Compiled } from "../../lib/runner/compile/compile.ts";
import { type Exports, specifierOf } from "../../lib/runner/program.ts";
import * as support from "../../lib/runner/support.ts";
import type { Node } from "../../lib/typescript/tree.ts";
import * as dedale from "../../mod.ts";
import * as kit from "../kit.ts";
import * as own from "../own.ts";
import { CELL_CONSOLE } from "./cell_console.ts";
import { cells } from "./cell_history.ts";

/** Imports a module, from the notebook's folder. */
export type Importer = (address: string) => Promise<Exports>;

/** Work that pauses on each promise that it yields, and is given its result. */
export type Steps<T> = Generator<Promise<unknown>, T, unknown>;

/** The modules that are at hand, with no wait and no network, by the end of their address. */
const AT_HAND: readonly (readonly [RegExp, Exports])[] = [
  [/(^|\/)kit\.ts$/, kit],
  [/^(\.\.\/)+mod\.ts$|^@dedale\/dedale$/, dedale],
  [/^\.\.\/own\.ts$/, own],
  [STANDARD, standard],
  // As in an answer, it does not matter which of the library's files is named: they may move.
  [/^(\.\.\/)+lib\//, LIBRARY],
];

function declare(name: string, get: () => unknown, set?: (value: unknown) => void): void {
  Object.defineProperty(globalThis, name, { get, set, configurable: true });
}

function* importNames(statement: Node, load: Importer): Steps<void> {
  const address = specifierOf(statement)!;
  const atHand = AT_HAND.find(([pattern]) => pattern.test(address));
  const exports = atHand?.[1] ?? (yield load(address)) as Exports;
  for (const specifier of statement.all("item").filter((item) => !item.isErased)) {
    const { word } = specifier;
    // A name that the module lacks may be a type.
    if (word !== "*" && !(word in exports)) continue;
    declare(specifier.get("name").word, () => word === "*" ? exports : exports[word]);
  }
}

/** Runs a cell, and returns the value that it ends on, in a box since it may be a promise. */
export function* runCell(cell: Compiled, load: Importer): Steps<{ value?: unknown }> {
  cells.meter.restart();
  for (const statement of cell.tree.children.filter((node) => node.is("Import"))) {
    yield* importNames(statement, load);
  }
  const link: CellLink = { top: globalThis, declare, import: load };
  const body = new Function("console", `return ${cell.code}`)(CELL_CONSOLE);
  const waiting = body(cells.meter, cell.sites, support, link);
  if (waiting) yield waiting;
  return link;
}
