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
} from "../../lib/course/notebook/parsed_cell.ts";
import * as standard from "../../lib/course/std/std.ts";
import { specifierOf } from "../../lib/runner/program.ts";
import type { Source } from "../../lib/typescript/source.ts";
import type { Node } from "../../lib/typescript/tree.ts";
import { cells } from "./cell_history.ts";
import { ABSENT, copyOf, freeNames, isBuiltIn, isModule, lookUp } from "./kernel_scope.ts";

/** The global by which gathered code gets a value from the kernel. */
export const VALUE = "dedaleValue";
const LIBRARY_VALUES: ReadonlySet<unknown> = new Set(Object.values({ ...LIBRARY, ...standard }));
/** The names of the library's functions whose work is too long to be done again at each check. */
const ENGINE_NAME = /^(generate|solve|read|draw|closeWalls)/;
/** The start of `function f`, `async function* f` or `class C`, with that name. */
const DECLARATION = /^(?:async )?(?:function\*?|class) *([\w$]+)/;

function usesEngines(statement: Statement): boolean {
  return namesUsedBy(statement).some((name) => {
    const value = lookUp(name);
    return isModule(value) || (typeof value === "function" && ENGINE_NAME.test(name));
  });
}

/** Whether a name holds anything but a function of the learner's or the library's. */
function isData(name: string): boolean {
  const value = lookUp(name);
  return typeof value !== "function" || isBuiltIn(name, value);
}

/**
 * The source of some functions of the kernel. Each name that they use is met in one of three ways:
 * its statement is kept from its cell, its function is written out, or its value is borrowed.
 */
export class Gathering {
  /** What the source takes from the kernel. */
  readonly globals: Record<string, unknown> = {};
  /** The names that it needs, its own among them. */
  readonly names = new Set<string>();
  /** Whether a function came as the kernel keeps it, without its types. */
  isUntyped = false;
  readonly #isIsolated: boolean;
  /** The borrowed values, of which each run gets copies. */
  readonly #borrowed = new Map<string, unknown>();
  /** The statements that are kept of each cell, and the lines to put before and after them. */
  readonly #kept = new Map<ParsedCell, Set<Node>>();
  readonly #before: string[] = [];
  readonly #after: string[] = [];

  /** If it is isolated, the source gets variables of its own, in place of the kernel's. */
  constructor(functions: Answer, { isIsolated }: { isIsolated: boolean }) {
    this.#isIsolated = isIsolated;
    this.globals[VALUE] = (name: string) => copyOf(this.#borrowed.get(name));
    for (const name of Object.keys(functions)) this.names.add(name);
    for (const [name, value] of Object.entries(functions)) {
      if (typeof value === "function") this.#addFunction(name, value);
    }
  }

  /** Adds the declarations of these types. */
  addTypes(names: readonly string[]): void {
    for (const name of names) {
      const statement = cells.declarationOf(name);
      this.names.add(name);
      if (statement && !statement.node.is("Import")) this.#keep(statement);
    }
  }

  /** All that has been gathered, as one module. */
  get source(): Source {
    const used = cells.history.filter((cell) => this.#kept.has(cell));
    const excerpts = used.map((cell) => excerpt(cell, this.#kept.get(cell)!));
    return joinedSource([...this.#before, ...excerpts, ...this.#after], "cell");
  }

  /** Provides for a name that is used by some code, which is in the cell `user` if it is in any. */
  #need(name: string, user?: ParsedCell): void {
    if (this.names.has(name) || name === "arguments" || name === "undefined") return;
    this.names.add(name);
    const statement = cells.declarationOf(name);
    if (statement && this.#shouldRunAgain(statement, user)) this.#keep(statement);
    else this.#addValue(name, this.#isLent(name, statement) ? LIBRARY[name] : lookUp(name));
  }

  /** A check takes the kit's names from the library, so that it judges as it will outside the kernel. */
  #isLent(name: string, statement: Statement | undefined): boolean {
    if (!this.#isIsolated || !statement?.node.is("Import")) return false;
    return specifierOf(statement.node) === "../kit.ts" && Object.hasOwn(LIBRARY, name);
  }

  /** An isolated answer makes the variables of its own cell afresh, unless that would be slow. */
  #shouldRunAgain(statement: Statement, user: ParsedCell | undefined): boolean {
    const isOfSameCell = statement.cell === user && !statement.node.is("Import");
    return this.#isIsolated && isOfSameCell && !usesEngines(statement);
  }

  #addValue(name: string, value: unknown): void {
    if (value === ABSENT || isBuiltIn(name, value)) return;
    if (LIBRARY_VALUES.has(value) || isModule(value)) {
      this.globals[name] = value;
    } else if (name === "mine") {
      // In a check, no reference answer may stand in for a blank.
      this.globals[name] = this.#isIsolated ? (written: unknown) => written : value;
    } else if (typeof value === "function") {
      this.#addFunction(name, value);
    } else if (this.#isIsolated) {
      this.#borrow(name, value);
    }
  }

  #borrow(name: string, value: unknown): void {
    if (isReference(value)) {
      this.globals[`${VALUE}_${name}`] = value;
      this.#before.push(`const ${name} = ${VALUE}_${name};`);
    } else {
      this.#borrowed.set(name, value);
      this.#before.push(`let ${name} = ${VALUE}("${name}");`);
    }
  }

  #addFunction(name: string, value: object): void {
    if (LIBRARY_VALUES.has(value)) {
      this.isUntyped = true;
      this.#borrow(name, value);
      return;
    }
    const origin = cells.origin(value);
    if (origin) this.#addFromCell(name, value, origin);
    else this.#addFromKernel(name, value);
  }

  #addFromCell(name: string, value: object, { cell, node }: Statement): void {
    // The last of the ancestors is the whole cell.
    const statement = [node, ...node.ancestors()].at(-2)!;
    const declared = namesDeclaredBy(statement).find((other) => lookUp(other) === value);
    const isNameFree = (other: string): boolean =>
      other === name || !this.names.has(other) || this.#isKept({ cell, node: statement });
    if (declared !== undefined && isNameFree(declared)) {
      this.names.add(declared);
      this.#keep({ cell, node: statement });
      if (declared !== name) this.#after.push(`const ${name} = ${declared};`);
      return;
    }
    const standsAlone = node.owner() === undefined && !node.is("Method");
    if (standsAlone) this.#writeOut(name, node.text);
    else this.#borrow(name, value);
  }

  /** On Deno's kernel alone, its text for a function is all that there is. */
  #addFromKernel(name: string, value: object): void {
    if (cells.history.length === 0) this.isUntyped = true;
    const text = Function.prototype.toString.call(value);
    const global = Object.getOwnPropertyDescriptor(globalThis, Reflect.get(value, "name"));
    const isGlobal = global?.value === value;
    // A name that the kernel lacks may belong to a function around this one, which is out of reach.
    const isInReach = (other: string): boolean =>
      isGlobal || other === name || lookUp(other) !== ABSENT;
    if (freeNames(text)?.every(isInReach)) this.#writeOut(name, text);
    else this.#borrow(name, value);
  }

  #writeOut(name: string, text: string): void {
    const declaresName = text.match(DECLARATION)?.[1] === name;
    for (const other of freeNames(text) ?? []) this.#need(other);
    this.#before.push(declaresName ? text : `const ${name} = ${text};`);
  }

  #isKept({ cell, node }: Statement): boolean {
    return this.#kept.get(cell)?.has(node) ?? false;
  }

  #keep(statement: Statement): void {
    if (this.#isKept(statement)) return;
    const { cell, node } = statement;
    if (!this.#kept.has(cell)) this.#kept.set(cell, new Set());
    this.#kept.get(cell)!.add(node);
    for (const name of namesDeclaredBy(node)) this.names.add(name);
    for (const name of namesUsedBy(statement)) this.#need(name, cell);
    const declaresType = node.isErased || node.find("value")?.isErased;
    if (declaresType) this.addTypes(typesUsedBy(node));
    if (!this.#isIsolated) return;
    for (const filler of fillersOf(statement, isData)) this.#keep(filler);
  }
}
