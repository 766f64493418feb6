/**
 * Whether a declared type allows a value. It knows the types that a beginner writes; of any other it
 * says that it cannot tell, so that no right declaration is refused.
 *
 * @module
 */
import { isProperty } from "../../typescript/grammar/functions.ts";
import type { Node } from "../../typescript/tree.ts";
import { T } from "../exercise.ts";

/** Yes, no, or undefined if it cannot be told. */
export type Verdict = boolean | undefined;

/** A type, with what the type parameters in it stand for. No node is the parameter `T` itself. */
export interface Type {
  readonly node: Node | undefined;
  readonly parameters: ReadonlyMap<string, Type>;
}

/** A field of an object type. With no type written, nothing can be told of it. */
export interface Field {
  readonly declaration: Node;
  readonly type: Type | undefined;
}

/** The type that the user of a generic type picks. */
export const PICKED: Type = { node: undefined, parameters: new Map() };

const MAX_DEPTH = 40;

const KEYWORDS: Readonly<Record<string, (value: unknown) => boolean>> = {
  any: () => true,
  bigint: (value) => typeof value === "bigint",
  boolean: (value) => typeof value === "boolean",
  Boolean: (value) => typeof value === "boolean",
  never: () => false,
  null: (value) => value === null,
  number: (value) => typeof value === "number",
  Number: (value) => typeof value === "number",
  object: (value) => typeof value === "object" && value !== null,
  Object: (value) => value !== null && value !== undefined,
  string: (value) => typeof value === "string",
  String: (value) => typeof value === "string",
  Todo: () => true,
  undefined: (value) => value === undefined,
  unknown: () => true,
  void: (value) => value === undefined,
};
const LISTS = ["Array", "ReadonlyArray"];
const TRANSPARENT = ["Readonly", "Required"];

function all(verdicts: Verdict[]): Verdict {
  if (verdicts.includes(false)) return false;
  return verdicts.includes(undefined) ? undefined : true;
}

function any(verdicts: Verdict[]): Verdict {
  if (verdicts.includes(true)) return true;
  return verdicts.includes(undefined) ? undefined : false;
}

/** Whether `name` is a type that needs no declaration. */
export function isBuiltInType(name: string): boolean {
  const utilities =
    /^(Partial|Record|Pick|Omit|NonNullable|Exclude|Extract|ReturnType|symbol|this)$/;
  if (Object.hasOwn(KEYWORDS, name) || utilities.test(name)) return true;
  return [...LISTS, ...TRANSPARENT].includes(name) || (/^[A-Z]/.test(name) && name in globalThis);
}

/** The types declared at the top of a file. */
export class Declarations {
  readonly #nodes: Node[];

  constructor(program: Node) {
    this.#nodes = program.children
      .map((statement) =>
        statement.is("Export", "ExportDefault") ? statement.get("value") : statement
      )
      .filter((node) => node.is("TypeAlias", "Interface", "ClassDeclaration", "Enum"));
  }

  /** The declarations of `name`: several, if it is an interface in parts. */
  named(name: string): Node[] {
    return this.#nodes.filter((node) => node.find("name")?.word === name);
  }

  /** The fields of the declared type `name`, or nothing if it is not plainly an object type. */
  fieldsOfNamed(name: string, given: readonly Type[], depth = 0): Map<string, Field> | undefined {
    const parts = this.named(name).flatMap((declaration) => {
      const parameters = bound(declaration, given);
      const parents = declaration.all("extends").map((node) => ({ node, parameters }));
      const own = { node: declaration.find("type") ?? declaration.find("body"), parameters };
      return [...parents, own];
    });
    return parts.length > 0 ? this.#merged(parts, depth) : undefined;
  }

  #merged(types: Type[], depth: number): Map<string, Field> | undefined {
    const parts = types.map((type) => this.#fieldsOf(type, depth + 1));
    return parts.includes(undefined) ? undefined : new Map(parts.flatMap((part) => [...part!]));
  }

  #fieldsOf({ node, parameters }: Type, depth: number): Map<string, Field> | undefined {
    if (node === undefined || depth > MAX_DEPTH) return undefined;
    const inner = (part: Node): Type => ({ node: part, parameters });
    if (node.is("IntersectionType")) return this.#merged(node.all("item").map(inner), depth);
    if (node.is("UnionType")) {
      const others = node.all("item").filter((part) => part.word !== "null");
      return others.length === 1 ? this.#fieldsOf(inner(others[0]), depth + 1) : undefined;
    }
    if (node.is("NamedType")) {
      const given = node.find("types")?.all("item").map(inner) ?? [];
      if (TRANSPARENT.includes(node.word) && given[0]) return this.#fieldsOf(given[0], depth + 1);
      return this.fieldsOfNamed(node.word, given, depth);
    }
    if (!node.is("ObjectType", "ClassBody")) return undefined;
    const members = node.all("item").flatMap((member) => [
      member,
      ...member.all("parameter").filter(isProperty),
    ]);
    const fields = new Map<string, Field>();
    for (const declaration of members) {
      const name = declaration.find("key") ?? declaration.find("name");
      if (name === undefined && node.is("ObjectType")) return undefined;
      const written = declaration.find("type")?.get("type");
      if (name) fields.set(name.word, { declaration, type: written && inner(written) });
    }
    return fields;
  }

  /** Whether `type` allows `value`. Of an object, only the fields that the value has are looked at. */
  admits(type: Type, value: unknown, depth = 0): Verdict {
    const { node, parameters } = type;
    if (node === undefined) return value === T;
    if (depth > MAX_DEPTH) return undefined;
    const test = (part: Node, item = value): Verdict =>
      this.admits({ node: part, parameters }, item, depth + 1);
    const items = node.all("item");
    if (node.is("UnionType")) return any(items.map((part) => test(part)));
    if (node.is("ArrayType")) {
      return Array.isArray(value) && all(value.map((one) => test(items[0], one)));
    }
    if (node.is("LiteralType")) return node.text.replaceAll("'", '"') === JSON.stringify(value);
    if (node.is("TupleType")) {
      if (items.some((item) => item.find("modifier"))) return undefined;
      if (!Array.isArray(value) || value.length !== items.length) return false;
      return all(items.map((item, i) => test(item.get("type"), value[i])));
    }
    if (!node.is("NamedType")) return this.#admitsFields(type, value, depth);

    const given = node.find("types")?.all("item") ?? [];
    const [declaration] = this.named(node.word);
    if (parameters.has(node.word)) return this.admits(parameters.get(node.word)!, value, depth + 1);
    if (declaration?.is("TypeAlias")) {
      const inner = bound(declaration, given.map((part) => ({ node: part, parameters })));
      return this.admits({ node: declaration.get("type"), parameters: inner }, value, depth + 1);
    }
    if (declaration) return this.#admitsFields(type, value, depth);
    if (Object.hasOwn(KEYWORDS, node.word)) return KEYWORDS[node.word](value);
    if (given.length === 1 && TRANSPARENT.includes(node.word)) return test(given[0]);
    if (given.length !== 1 || !LISTS.includes(node.word)) return undefined;
    return Array.isArray(value) && all(value.map((one) => test(given[0], one)));
  }

  #admitsFields(type: Type, value: unknown, depth: number): Verdict {
    const fields = this.#fieldsOf(type, depth);
    if (fields === undefined) return undefined;
    if (typeof value !== "object" || value === null || Array.isArray(value)) return false;
    return all(
      Object.entries(value).map(([name, item]) => {
        const field = fields.get(name);
        if (field === undefined) return false;
        return field.type && this.admits(field.type, item, depth + 1);
      }),
    );
  }
}

/** What the parameters of a declaration stand for. One that is not given is taken to be `T`. */
function bound(declaration: Node, given: readonly Type[]): Map<string, Type> {
  const names = declaration.find("types")?.all("item") ?? [];
  return new Map(names.map(({ word }, i) => [word, given[i] ?? PICKED]));
}
