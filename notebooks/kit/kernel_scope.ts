/**
 * The names at the top of the kernel, which all the cells share, and what they hold.
 *
 * @module
 */
import { parse } from "../../lib/typescript/parse.ts";
import { Scopes } from "../../lib/typescript/scopes.ts";
import { Source } from "../../lib/typescript/source.ts";
import { withoutExport } from "../../lib/typescript/tree.ts";
import { cells } from "./cell_history.ts";

/** What {@link lookUp} gives for a name that nothing declares. */
export const ABSENT: unique symbol = Symbol("absent");

/** Data that is nested deeper than this may be circular, and is not copied. */
const MAX_DEPTH = 4;

/** What a name holds at the top of the kernel. On Deno's alone, only `eval` sees a `const`. */
export function lookUp(name: string): unknown {
  try {
    return globalThis.eval(name);
  } catch {
    return ABSENT;
  }
}

/** Whether `value` came with the kernel, under this name. */
export function isBuiltIn(name: string, value: unknown): boolean {
  if (cells.names.has(name)) return false;
  // A built-in can be deleted from the global object, and a cell's `function` cannot.
  const canBeDeleted = Object.getOwnPropertyDescriptor(globalThis, name)?.configurable ?? false;
  return canBeDeleted && Reflect.get(globalThis, name) === value;
}

/** Whether a cell has declared `name` with `function`, so that another can be put in its place. */
export function isCellFunction(name: string): boolean {
  const declaration = cells.declarationOf(name);
  if (declaration) return withoutExport(declaration.node).is("FunctionDeclaration");
  const { value } = Object.getOwnPropertyDescriptor(globalThis, name) ?? {};
  return typeof value === "function" && !isBuiltIn(name, value);
}

/** Whether a value is what `import * as` gives. */
export function isModule(value: unknown): boolean {
  return Object.prototype.toString.call(value) === "[object Module]";
}

function isPlainData(value: unknown, depth = 0): boolean {
  if (typeof value === "function") return false;
  if (typeof value !== "object" || value === null) return true;
  if (depth > MAX_DEPTH) return false;
  const isCollection = Array.isArray(value) || value instanceof Set || value instanceof Map;
  if (!isCollection && value.constructor !== Object) return false;
  const items = isCollection ? [...value.values()] : Object.values(value);
  return items.every((item) => isPlainData(item, depth + 1));
}

/** A copy of plain data. Anything else is shared: a copy would lose its methods. */
export function copyOf(value: unknown): unknown {
  return typeof value === "object" && isPlainData(value) ? structuredClone(value) : value;
}

/** The names that the text of a function takes from outside; nothing if it is not an expression. */
export function freeNames(text: string): string[] | undefined {
  try {
    const { free } = new Scopes(parse(new Source(`(${text})`)));
    return free.map(({ word }) => word);
  } catch {
    return undefined;
  }
}
