/**
 * Whether a declared type allows a value. It knows the types that a beginner writes; of any other it
 * says that it cannot tell, so that no right declaration is refused.
 *
 * @module
 */
import { isProperty } from "../../typescript/grammar/functions.ts";
import type { Node } from "../../typescript/tree.ts";
import { T } from "../exercise.ts";

/** True, false, or undefined if it cannot be told. */
type YesNoUnknown = boolean | undefined;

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

/** A type may refer to itself: past this many steps into it, nothing can be told. */
const MAX_DEPTH = 40;

/** The test of each type that is one word. `Todo`, the blank, allows anything. */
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
/** The generic types that stand for an array. */
const LISTS = ["Array", "ReadonlyArray"];
/** The generic types that are taken to allow what their argument allows. */
const TRANSPARENT = ["Readonly", "Required"];
/** The generic types that may give an object type, whose fields cannot be read here. */
export const OPAQUE = ["NonNullable", "Omit", "Partial", "Pick", "Record", "ReturnType"];
const BUILT_IN = new Set([
  ...Object.keys(KEYWORDS),
  ...LISTS,
  ...TRANSPARENT,
  ...OPAQUE,
  "Exclude",
  "Extract",
  "symbol",
  "this",
]);

/** No if one says no; yes if all say yes. */
function all(answers: YesNoUnknown[]): YesNoUnknown {
  if (answers.includes(false)) return false;
  return answers.includes(undefined) ? undefined : true;
}

/** Yes if one says yes; no if all say no. */
function any(answers: YesNoUnknown[]): YesNoUnknown {
  if (answers.includes(true)) return true;
  return answers.includes(undefined) ? undefined : false;
}

/** Whether `name` is a type that needs no declaration. */
export function isBuiltInType(name: string): boolean {
  const isGlobalClass = /^[A-Z]/.test(name) && name in globalThis;
  return BUILT_IN.has(name) || isGlobalClass;
}

/** The type `node`, which is written inside `outer`. */
function partOf(outer: Type, node: Node): Type {
  return { node, parameters: outer.parameters };
}

/** The members of a union, an intersection or a tuple; or, alone, the item of an array. */
function itemsOf(type: Type): Type[] {
  return type.node!.all("item").map((item) => partOf(type, item));
}

/** The `A` and the `B` of `Name<A, B>`. */
function argumentsOf(type: Type): Type[] {
  const written = type.node!.find("types")?.all("item") ?? [];
  return written.map((argument) => partOf(type, argument));
}

/** The fields between the braces of an object type or a class; nothing if one has no name. */
function listedFields(type: Type): Map<string, Field> | undefined {
  const braces = type.node!;
  const members = braces.all("item").flatMap((member) => [
    member,
    ...member.all("parameter").filter(isProperty),
  ]);
  const fields = new Map<string, Field>();
  for (const declaration of members) {
    const name = declaration.find("key") ?? declaration.find("name");
    if (name === undefined && braces.is("ObjectType")) return undefined;
    const written = declaration.find("type")?.get("type");
    if (name) fields.set(name.word, { declaration, type: written && partOf(type, written) });
  }
  return fields;
}

/** The types declared at the top of a file. */
export class Declarations {
  readonly #nodes: Node[];

  constructor(program: Node) {
    const declarations = program.children.map((statement) =>
      statement.is("Export", "ExportDefault") ? statement.get("value") : statement
    );
    this.#nodes = declarations.filter((node) =>
      node.is("TypeAlias", "Interface", "ClassDeclaration", "Enum")
    );
  }

  /** The declarations of `name`: several, if it is an interface in parts. */
  named(name: string): Node[] {
    return this.#nodes.filter((node) => node.find("name")?.word === name);
  }

  /** The fields of the declared type `name`, or nothing if it is not plainly an object type. */
  fieldsOfNamed(name: string, given: readonly Type[], depth = 0): Map<string, Field> | undefined {
    const parts = this.named(name).flatMap((declaration) => {
      const parameters = boundParameters(declaration, given);
      const parents = declaration.all("extends").map((node) => ({ node, parameters }));
      const declared = { node: declaration.find("type") ?? declaration.find("body"), parameters };
      return [...parents, declared];
    });
    return parts.length > 0 ? this.#merged(parts, depth) : undefined;
  }

  #merged(types: Type[], depth: number): Map<string, Field> | undefined {
    const parts = types.map((type) => this.#fieldsOf(type, depth + 1));
    if (parts.includes(undefined)) return undefined;
    return new Map(parts.flatMap((part) => [...part!]));
  }

  #fieldsOf(type: Type, depth: number): Map<string, Field> | undefined {
    const { node } = type;
    if (node === undefined || depth > MAX_DEPTH) return undefined;
    if (node.is("ObjectType", "ClassBody")) return listedFields(type);
    if (node.is("IntersectionType")) return this.#merged(itemsOf(type), depth);
    if (node.is("UnionType")) {
      const others = itemsOf(type).filter((part) => part.node!.word !== "null");
      return others.length === 1 ? this.#fieldsOf(others[0], depth + 1) : undefined;
    }
    if (!node.is("NamedType")) return undefined;
    const given = argumentsOf(type);
    if (TRANSPARENT.includes(node.word) && given[0]) return this.#fieldsOf(given[0], depth + 1);
    return this.fieldsOfNamed(node.word, given, depth);
  }

  /** Whether `type` allows `value`. Of an object, only the fields that the value has are looked at. */
  admits(type: Type, value: unknown, depth = 0): YesNoUnknown {
    const { node } = type;
    if (node === undefined) return value === T;
    if (depth > MAX_DEPTH) return undefined;
    switch (node.kind) {
      case "UnionType":
        return any(itemsOf(type).map((part) => this.admits(part, value, depth + 1)));
      case "ArrayType":
        return this.#admitsList(itemsOf(type)[0], value, depth);
      case "LiteralType":
        return node.text.replaceAll("'", '"') === JSON.stringify(value);
      case "TupleType":
        return this.#admitsTuple(type, value, depth);
      case "NamedType":
        return this.#admitsNamed(type, value, depth);
      default:
        return this.#admitsFields(type, value, depth);
    }
  }

  #admitsList(itemType: Type, value: unknown, depth: number): YesNoUnknown {
    if (!Array.isArray(value)) return false;
    return all(value.map((item) => this.admits(itemType, item, depth + 1)));
  }

  #admitsTuple(type: Type, value: unknown, depth: number): YesNoUnknown {
    const items = type.node!.all("item");
    const hasFixedLength = !items.some((item) => item.find("modifier"));
    if (!hasFixedLength) return undefined;
    if (!Array.isArray(value) || value.length !== items.length) return false;
    const itemTypes = items.map((item) => partOf(type, item.get("type")));
    return all(itemTypes.map((itemType, i) => this.admits(itemType, value[i], depth + 1)));
  }

  #admitsNamed(type: Type, value: unknown, depth: number): YesNoUnknown {
    const name = type.node!.word;
    const parameter = type.parameters.get(name);
    if (parameter) return this.admits(parameter, value, depth + 1);
    const given = argumentsOf(type);
    const [declaration] = this.named(name);
    if (declaration?.is("TypeAlias")) {
      const meaning = {
        node: declaration.get("type"),
        parameters: boundParameters(declaration, given),
      };
      return this.admits(meaning, value, depth + 1);
    }
    if (declaration) return this.#admitsFields(type, value, depth);
    if (Object.hasOwn(KEYWORDS, name)) return KEYWORDS[name](value);
    if (given.length !== 1) return undefined;
    if (TRANSPARENT.includes(name)) return this.admits(given[0], value, depth + 1);
    return LISTS.includes(name) ? this.#admitsList(given[0], value, depth) : undefined;
  }

  #admitsFields(type: Type, value: unknown, depth: number): YesNoUnknown {
    const fields = this.#fieldsOf(type, depth);
    if (fields === undefined) return undefined;
    if (typeof value !== "object" || value === null || Array.isArray(value)) return false;
    const answers = Object.entries(value).map(([name, item]) => {
      const field = fields.get(name);
      if (field === undefined) return false;
      return field.type && this.admits(field.type, item, depth + 1);
    });
    return all(answers);
  }
}

/** What the parameters of a declaration stand for. One that is not given is taken to be `T`. */
function boundParameters(declaration: Node, given: readonly Type[]): Map<string, Type> {
  const names = declaration.find("types")?.all("item") ?? [];
  return new Map(names.map(({ word }, i) => [word, given[i] ?? PICKED]));
}
