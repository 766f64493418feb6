/**
 * The syntax tree. Every node has the same shape: a kind, a stretch of the source, and children
 * that each play a role. So one loop walks any tree, and a node prints as its own text with its
 * children's put back in.
 *
 * @module
 */
import { ERASED_KINDS, type Kind, type Role, STATEMENT_KINDS } from "./kinds.ts";
import type { Source } from "./source.ts";

/** The children of a node, by role. */
export type Parts = Partial<Record<Role, Node | readonly Node[]>>;

/** A piece of syntax. */
export class Node {
  parent: Node | undefined;
  role: Role | undefined;
  /** In the order of the source. */
  readonly children: Node[] = [];

  /** @param word Its name, its operator, its keyword, or the value of a string. */
  constructor(
    public kind: Kind,
    readonly source: Source,
    readonly start: number,
    readonly end: number,
    readonly word: string,
    parts: Parts,
  ) {
    for (const [role, part] of Object.entries(parts)) {
      // A part is one node, a list of nodes, or nothing.
      for (const child of [part ?? []].flat()) {
        child.parent = this;
        child.role = role as Role;
        this.children.push(child);
      }
    }
    this.children.sort((a, b) => a.start - b.start);
  }

  /** As it was written. */
  get text(): string {
    return this.source.text.slice(this.start, this.end);
  }

  /** The line on which it starts. */
  get line(): number {
    return this.source.line(this.start);
  }

  /** Whether it leaves no trace when the code runs. */
  get isErased(): boolean {
    return ERASED_KINDS.has(this.kind);
  }

  get isStatement(): boolean {
    return STATEMENT_KINDS.has(this.kind);
  }

  get isFunction(): boolean {
    return this.is("Arrow", "Function", "FunctionDeclaration", "Method");
  }

  get isLoop(): boolean {
    return this.is("For", "ForIn", "ForOf", "While", "DoWhile");
  }

  is(...kinds: Kind[]): boolean {
    return kinds.includes(this.kind);
  }

  /** The child that plays `role`, if there is one. */
  find(role: Role): Node | undefined {
    return this.children.find((child) => child.role === role);
  }

  /** The child that plays `role`, which the grammar requires. */
  get(role: Role): Node {
    return this.find(role)!;
  }

  all(role: Role): Node[] {
    return this.children.filter((child) => child.role === role);
  }

  /** Whether it is marked with a word such as `async`, `static` or `?`. */
  has(modifier: string): boolean {
    return this.children.some(({ role, word }) => role === "modifier" && word === modifier);
  }

  contains(other: Node): boolean {
    return this.source === other.source && this.start <= other.start && other.end <= this.end;
  }

  /** Its parent, its parent's parent, and so on. */
  ancestors(): Node[] {
    const found: Node[] = [];
    for (let node = this.parent; node !== undefined; node = node.parent) found.push(node);
    return found;
  }

  /** The `Program` that it is in. */
  root(): Node {
    return this.ancestors().at(-1) ?? this;
  }

  /** The function that it is written in. */
  owner(): Node | undefined {
    return this.ancestors().find((node) => node.isFunction);
  }

  /** Itself and all the code under it, in the order of the source. Types are left out. */
  code(found: Node[] = []): Node[] {
    if (this.isErased) return found;
    found.push(this);
    for (const child of this.children) child.code(found);
    return found;
  }
}

/** What a statement declares, without the `export` in front of it. */
export function withoutExport(statement: Node): Node {
  return statement.is("Export") ? statement.get("value") : statement;
}

function isWrapper(node: Node): boolean {
  return node.is("Parentheses", "Cast", "NonNull");
}

/** The expression inside any parentheses, `as` and `!`. */
export function unwrapped(node: Node): Node {
  return isWrapper(node) ? unwrapped(node.get("value")) : node;
}

/** The expression with all its parentheses, `as` and `!`. */
export function wrapped(node: Node): Node {
  return node.parent && isWrapper(node.parent) ? wrapped(node.parent) : node;
}

/** Whether a variable, a field or an item is being written to, or declared. */
export function isWritten(target: Node): boolean {
  const { parent, role } = wrapped(target);
  if (parent === undefined) return false;
  if (parent.is("Assignment", "Default", "ForIn", "ForOf")) return role === "left";
  if (parent.is("Declarator", "Parameter")) return role === "name";
  if (parent.is("Property")) return role === "value" && parent.parent!.is("ObjectPattern");
  if (parent.is("Unary")) return parent.word === "delete";
  return parent.is("Update", "ArrayPattern", "Rest");
}

function writtenNameOf(node: Node): string | undefined {
  const name = node.find("name") ?? node.find("key");
  return name?.word;
}

/** The name by which a function or a class is known: its own, or that of what holds it, or `""`. */
export function nameOf(node: Node): string {
  const own = writtenNameOf(node);
  if (own !== undefined) return own;
  const { parent, role } = wrapped(node);
  if (parent?.is("Assignment") && role === "right") return parent.get("left").text;
  if (parent?.is("Declarator", "Property", "Field") && role === "value") {
    return writtenNameOf(parent) ?? "";
  }
  return "";
}
