/**
 * Watches a wrong answer on the case that it fails: which statements run, and what type of value each
 * expression has. Most changes can then be ruled out without being tried.
 *
 * @module
 */
import type { Edit } from "../../runner/compile/changes.ts";
import type { Compiled } from "../../runner/compile/compile.ts";
import { isWritten, type Node, unwrapped, wrapped } from "../../typescript/tree.ts";
import type { Answer } from "../exercise.ts";
import { type Facts, js, put } from "./rewrites/rewrite.ts";

/** Past this many values, an expression's type is taken as known. */
const VALUES_LOOKED_AT = 8;

function typeOfValue(value: unknown, depth = 2): string {
  if (value === undefined || value === null) return "";
  if (typeof value !== "object") return typeof value;
  if (!Array.isArray(value)) {
    return `object ${value.constructor?.name} ${Object.keys(value).sort()}`;
  }
  return depth === 0 ? "list of " : `list of ${typeOfValue(value[0], depth - 1)}`;
}

function isWatchedStatement(node: Node): boolean {
  return node.isStatement && !node.is("Block") &&
    ["item", "then", "else", "body"].includes(node.role!) && !node.parent!.is("Labelled");
}

/** What one run shows of a module. */
export class Survey implements Facts {
  readonly scopes;
  readonly nodes: Node[];
  readonly #visits = new Map<Node, number>();
  /** By expression, and by the identifier's binding. */
  readonly #types = new Map<object, string>();
  readonly #objects = new Map<object, Answer>();

  constructor({ tree, scopes }: Compiled, readonly reference: Answer) {
    this.scopes = scopes;
    this.nodes = tree.code().slice(1);
  }

  /** The change that makes the code call {@link Survey.note}, under the name `dedaleNote`. */
  get probes(): Edit[] {
    return this.nodes.flatMap((node, i) => {
      if (!node.owner()) return [];
      if (isWatchedStatement(node)) return [put(node, js`dedaleNote(${`${i}`}); ${node}`)];
      return this.#isWatchedValue(node) ? [put(node, js` dedaleNote(${`${i}`}, ${node})`)] : [];
    });
  }

  /** Notes that the node with this number has run, and given `value`. */
  readonly note = (index: number, value?: unknown): unknown => {
    const node = this.nodes[index];
    const visits = this.#visits.get(node) ?? 0;
    this.#visits.set(node, visits + 1);
    if (visits > VALUES_LOOKED_AT) return value;
    const key = this.scopes.bindingOf(node) ?? node;
    const type = typeOfValue(value);
    if (type.startsWith(this.#types.get(key) ?? "")) this.#types.set(key, type);
    if (type.startsWith("object Object")) this.#objects.set(key, value as Answer);
    return value;
  };

  readonly typeOf = (node: Node, field?: string): string => {
    const inner = unwrapped(node);
    if (inner.is("Number", "String")) return inner.kind.toLowerCase();
    const key = this.scopes.bindingOf(inner) ?? inner;
    return field ? typeOfValue(this.#objects.get(key)?.[field]) : this.#types.get(key) ?? "";
  };

  /** Forgets which statements have run, before another case is watched. */
  forgetVisits(): void {
    this.#visits.clear();
  }

  /**
   * The nodes of the statements that have run, and those outside any function. Code that never ends
   * may have its fault in a line that it does not get to.
   */
  reached(isEndless = false): Node[] {
    return this.nodes.filter((node) => {
      const statement = [node, ...node.ancestors()].find(isWatchedStatement);
      if (statement!.owner()) return isEndless || this.#visits.has(statement!);
      return !node.isStatement && !statement!.is("Import", "ExportList");
    });
  }

  #isWatchedValue(node: Node): boolean {
    if (!node.is("Identifier", "Member", "Index", "Call", "Array", "Object", "Binary")) {
      return false;
    }
    const isPlain = !isWritten(node) && node.role !== "name" && wrapped(node).role !== "callee";
    const isFree = node.is("Identifier") && !this.scopes.bindingOf(node);
    return isPlain && !isFree && !node.text.includes("?.");
  }
}
