/**
 * From functions in the kernel back to source, so that they run as a file's would: with what they
 * use from other cells, and nothing else.
 *
 * @module
 */
import { isReference, LIBRARY } from "../../lib/course/check/library.ts";
import type { Answer } from "../../lib/course/exercise.ts";
import {
  excerpt,
  fillersOf,
  joinedSource,
  namesDeclaredBy,
  namesUsedBy,
  type ParsedCell,
  type Statement,
  typesUsedBy,
} from "../../lib/course/notebook/cells.ts";
import { parse } from "../../lib/typescript/parse.ts";
import { Scopes } from "../../lib/typescript/scopes.ts";
import { Source } from "../../lib/typescript/source.ts";
import type { Node } from "../../lib/typescript/tree.ts";
import { cells } from "./cells.ts";

/** The global by which gathered code gets a value from the kernel. */
export const VALUE = "dedaleValue";
const ABSENT = Symbol("absent");
const LIBRARY_VALUES: ReadonlySet<unknown> = new Set(Object.values(LIBRARY));

/** What a name holds at the top of the kernel. */
export function lookUp(name: string): unknown {
  try {
    return globalThis.eval(name);
  } catch {
    return ABSENT;
  }
}

/** A cell's `function` cannot be deleted from the global object, and a built-in can. */
function isBuiltIn(name: string, value: unknown): boolean {
  const property = Object.getOwnPropertyDescriptor(globalThis, name);
  const isOwn = typeof value === "function" && cells.origin(value) !== undefined;
  return !isOwn && (property?.configurable ?? false) && Reflect.get(globalThis, name) === value;
}

function isModule(value: unknown): boolean {
  return Object.prototype.toString.call(value) === "[object Module]";
}

/** A copy of plain data. Anything else is shared: a copy would lose its methods. */
function copyOf(value: unknown): unknown {
  const isPlain = (part: unknown, depth: number): boolean => {
    if (typeof part !== "object" || part === null) return typeof part !== "function";
    const isCollection = Array.isArray(part) || part instanceof Set || part instanceof Map;
    if (depth > 4 || (!isCollection && part.constructor !== Object)) return false;
    const inner = isCollection ? [...part.values()] : Object.values(part);
    return inner.every((item) => isPlain(item, depth + 1));
  };
  return typeof value === "object" && isPlain(value, 0) ? structuredClone(value) : value;
}

/** The source of some functions of the kernel. */
export class Gathering {
  /** What the source takes from the kernel. */
  readonly globals: Record<string, unknown> = {};
  /** The names that it needs, its own among them. */
  readonly names = new Set<string>();
  /** Whether a function came as the kernel keeps it, without its types. */
  isUntyped = false;
  readonly #values = new Map<string, unknown>();
  readonly #kept = new Map<ParsedCell, Set<Node>>();
  readonly #before: string[] = [];
  readonly #after: string[] = [];

  /** @param isolated Whether it gets variables of its own, in place of the kernel's. */
  constructor(functions: Answer, readonly isolated: boolean) {
    this.globals[VALUE] = (name: string) => copyOf(this.#values.get(name));
    for (const name of Object.keys(functions)) this.names.add(name);
    for (const [name, value] of Object.entries(functions)) {
      if (typeof value === "function") this.#function(name, value);
    }
  }

  /** Adds the declarations of these types. */
  addTypes(names: readonly string[]): this {
    for (const name of names) {
      const statement = cells.declarationOf(name);
      this.names.add(name);
      if (statement && !statement.node.is("Import")) this.#keep(statement);
    }
    return this;
  }

  get source(): Source {
    const used = cells.history.filter((cell) => this.#kept.has(cell));
    const excerpts = used.map((cell) => excerpt(cell, this.#kept.get(cell)!));
    return joinedSource([...this.#before, ...excerpts, ...this.#after], "cell");
  }

  #need(name: string, from?: ParsedCell): void {
    if (this.names.has(name) || name === "arguments" || name === "undefined") return;
    this.names.add(name);
    const value = lookUp(name);
    const statement = cells.declarationOf(name);
    const isOwn = statement !== undefined && statement.cell === from &&
      !statement.node.is("Import");
    if (isOwn && this.isolated && !this.#usesEngines(statement)) return this.#keep(statement);
    if (value === ABSENT || isBuiltIn(name, value)) return;
    if (LIBRARY_VALUES.has(value) || isModule(value)) this.globals[name] = value;
    else if (name === "mine") this.globals[name] = this.isolated ? (own: unknown) => own : value;
    else if (typeof value === "function") this.#function(name, value);
    else if (this.isolated) this.#borrow(name, value);
  }

  #usesEngines(statement: Statement): boolean {
    return namesUsedBy(statement).some((name) => {
      const value = lookUp(name);
      return isModule(value) ||
        (typeof value === "function" && /^(generate|solve|read|draw|closeWalls)/.test(name));
    });
  }

  #borrow(name: string, value: unknown): void {
    if (isReference(value)) {
      this.globals[`${VALUE}_${name}`] = value;
      this.#before.push(`const ${name} = ${VALUE}_${name};`);
    } else {
      this.#values.set(name, value);
      this.#before.push(`let ${name} = ${VALUE}("${name}");`);
    }
  }

  #function(name: string, value: object): void {
    if (LIBRARY_VALUES.has(value)) {
      this.isUntyped = true;
      return this.#borrow(name, value);
    }
    const origin = cells.origin(value);
    if (origin === undefined) return this.#fromKernel(name, value);
    const { cell, node } = origin;
    const top = [node, ...node.ancestors()].at(-2)!;
    const declared = namesDeclaredBy(top).find((other) => lookUp(other) === value);
    if (
      declared !== undefined &&
      (declared === name || !this.names.has(declared) || this.#kept.get(cell)?.has(top))
    ) {
      this.names.add(declared);
      this.#keep({ cell, node: top });
      if (declared !== name) this.#after.push(`const ${name} = ${declared};`);
    } else if (node.owner() === undefined && !node.is("Method")) {
      this.#written(name, node.text);
    } else {
      this.#borrow(name, value);
    }
  }

  /** With no relay, the kernel's own text for a function is all that there is. */
  #fromKernel(name: string, value: object): void {
    this.isUntyped ||= cells.history.length === 0;
    const text = Function.prototype.toString.call(value);
    const isDeclared =
      Object.getOwnPropertyDescriptor(globalThis, Reflect.get(value, "name"))?.value === value;
    const free = freeNames(text);
    // A name that the kernel lacks may belong to a function around this one, which is out of reach.
    const isWhole = free?.every((other) =>
      isDeclared || other === name || lookUp(other) !== ABSENT
    );
    if (isWhole) this.#written(name, text);
    else this.#borrow(name, value);
  }

  #written(name: string, text: string): void {
    const isDeclaration = text.match(/^(?:async )?(?:function\*?|class) *([\w$]+)/)?.[1] === name;
    for (const other of freeNames(text) ?? []) this.#need(other);
    this.#before.push(isDeclaration ? text : `const ${name} = ${text};`);
  }

  #keep(statement: Statement): void {
    const { cell, node } = statement;
    const kept = this.#kept.get(cell) ?? new Set();
    if (kept.has(node)) return;
    this.#kept.set(cell, kept.add(node));
    for (const name of namesDeclaredBy(node)) this.names.add(name);
    for (const name of namesUsedBy(statement)) this.#need(name, cell);
    if (node.isErased || node.find("value")?.isErased) this.addTypes(typesUsedBy(node));
    if (!this.isolated) return;
    const isData = (name: string): boolean =>
      typeof lookUp(name) !== "function" || isBuiltIn(name, lookUp(name));
    for (const filler of fillersOf(statement, isData)) this.#keep(filler);
  }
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
