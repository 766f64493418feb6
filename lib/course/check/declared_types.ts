/**
 * The check of the types that an exercise asks for. Types leave no trace when the code runs, so each
 * is read from the source, and tried on values that it must allow and values that it must not.
 *
 * @module
 */
import type { Node } from "../../typescript/tree.ts";
import { nameList } from "../diagnosis/snippet.ts";
import { type DeclaredField, type Exercise, Mistake } from "../exercise.ts";
import { Declarations, type Field, isBuiltInType, OPAQUE, PICKED } from "./admits.ts";

/** What TypeScript calls each of C's types. */
const C_TYPES: Readonly<Record<string, string>> = {
  bool: "boolean",
  char: "string",
  double: "number",
  float: "number",
  int: "number",
  long: "number",
  NULL: "null",
};

/** The mistake in the types of `program`, or `"blank"` if one is still `Todo`, or nothing. */
export function checkTypes(exercise: Exercise, program: Node): Mistake | "blank" | undefined {
  const declarations = new Declarations(program);
  const wanted = Object.entries(exercise.types ?? {});
  const isBlank = (name: string): boolean =>
    declarations.named(name)[0]?.find("type")?.word === "Todo";
  if (wanted.some(([name]) => isBlank(name))) return "blank";
  for (const [name, fields] of wanted) {
    const mistake = checkType(name, fields, declarations);
    if (mistake) return mistake;
  }
  return undefined;
}

function checkType(
  name: string,
  wanted: Readonly<Record<string, DeclaredField>>,
  declarations: Declarations,
): Mistake | undefined {
  const [declaration] = declarations.named(name);
  const names = Object.keys(wanted);
  if (declaration === undefined) {
    const needed = nameList(names);
    return new Mistake("missing-type", [
      `The type ${name} is not declared here. Declare it yourself, with the fields ${needed}.`,
      `Le type ${name} n’est pas déclaré ici. Déclarez-le vous-même, avec les champs ${needed}.`,
    ]);
  }
  const fields = declarations.fieldsOfNamed(name, [PICKED]);
  const unknown = unknownTypeIn(declaration, declarations);
  const lacksField = fields !== undefined && names.some((field) => !fields.has(field));
  const isNoObject = fields === undefined && declaration.is("TypeAlias") &&
    !mayBeObject(declaration.get("type"), declarations);
  if (lacksField || isNoObject) {
    const found = fields ? [...fields.keys()] : [];
    return wrongFields(name, { wanted: names, found, unknown }).at(declaration);
  }
  const miswritten = unknown ?? misuseIn(declaration, declarations);
  if (miswritten || fields === undefined) return miswritten;
  for (const [field, need] of Object.entries(wanted)) {
    const mistake = checkField(`${name}.${field}`, fields.get(field)!, need, declarations);
    if (mistake) return mistake;
  }
  return undefined;
}

/** @param unknown A name in the type that is no type, which may be why the fields were not found. */
function wrongFields(
  name: string,
  { wanted, found, unknown }: { wanted: string[]; found: string[]; unknown?: Mistake },
): Mistake {
  const needed = nameList(wanted);
  const present = nameList(found);
  const [en, fr] = found.length > 0
    ? [`yours has ${present}`, `le vôtre a ${present}`]
    : ["yours has none", "le vôtre n’en a aucun"];
  const [enCause, frCause] = unknown?.explanation ?? ["", ""];
  return new Mistake("type-fields", [
    `The type ${name} must have the fields ${needed}; ${en}. ${enCause}`.trim(),
    `Le type ${name} doit avoir les champs ${needed} ; ${fr}. ${frCause}`.trim(),
  ]);
}

/** Whether a type that could not be read as fields might still have them. */
function mayBeObject(type: Node, declarations: Declarations): boolean {
  if (type.is("ArrayType", "TupleType", "LiteralType")) return false;
  if (!type.is("NamedType")) return true;
  const isDeclared = declarations.named(type.word).length > 0;
  return isDeclared || OPAQUE.includes(type.word);
}

/** The types that a declaration names, but for those in the bodies of its methods. */
function typesIn(node: Node): Node[] {
  if (node.is("Block")) return [];
  const itself = node.is("NamedType") ? [node] : [];
  return [...itself, ...node.children.flatMap(typesIn)];
}

function importedNames(program: Node): Node[] {
  const imports = program.children.filter((statement) => statement.find("from"));
  const specifiers = imports.flatMap((statement) => statement.all("item"));
  return specifiers.map((specifier) => specifier.get("name"));
}

/** A name in a declaration that is no type. */
function unknownTypeIn(declaration: Node, declarations: Declarations): Mistake | undefined {
  const used = typesIn(declaration);
  const parameters = used.filter(({ parent }) => parent!.is("TypeParameters"));
  const inScope = [...parameters, ...importedNames(declaration.root())].map(({ word }) => word);
  const isKnown = (name: string): boolean => {
    const [firstPart] = name.split(".");
    return isBuiltInType(name) || declarations.named(name).length > 0 ||
      inScope.includes(firstPart);
  };
  const unknown = used.find(({ word }) => !isKnown(word));
  if (unknown === undefined) return undefined;
  const { word } = unknown;
  if (Object.hasOwn(C_TYPES, word)) {
    return new Mistake("c-type", [
      `\`${word}\` is C: TypeScript writes \`${C_TYPES[word]}\`.`,
      `\`${word}\` est du C : TypeScript écrit \`${C_TYPES[word]}\`.`,
    ]).at(unknown);
  }
  return new Mistake("unknown-type", [
    `There is no type \`${word}\`.`,
    `Le type \`${word}\` n’existe pas.`,
  ]).at(unknown);
}

/** A type that is written as C would have it: with a size, or without its parameter. */
function misuseIn(declaration: Node, declarations: Declarations): Mistake | undefined {
  for (const type of typesIn(declaration)) {
    const { word, parent } = type;
    const isSized = type.role === "item" && parent!.find("key")?.is("LiteralType");
    if (isSized && ["number", "string", "boolean"].includes(word)) {
      return new Mistake("c-array", [
        `The type of an array has no size: write \`${word}[]\`, with nothing between the brackets.`,
        `Le type d’un tableau n’a pas de taille : écrivez \`${word}[]\`, sans rien entre les crochets.`,
      ]).at(type);
    }
    const parameters = declarations.named(word)[0]?.find("types")?.all("item") ?? [];
    const isUse = !parent!.is("TypeParameters");
    const needsArgument = parameters.some((parameter) => !parameter.find("value"));
    if (isUse && needsArgument && !type.find("types")) {
      return new Mistake("type-argument-missing", [
        `\`${word}\` must say what type of value it holds, each time that you name it: \`${word}<T>\`.`,
        `\`${word}\` doit préciser le type de ce qu’il contient, chaque fois qu’on le nomme : \`${word}<T>\`.`,
      ]).at(type);
    }
  }
  return undefined;
}

function checkField(
  name: string,
  { declaration, type }: Field,
  { purpose, allows, refuses }: DeclaredField,
  declarations: Declarations,
): Mistake | undefined {
  if (type === undefined) return undefined;
  const written = `\`${type.node!.text}\``;
  const refused = allows.filter((value) => declarations.admits(type, value) === false);
  if (refused.length === 1 && refused[0] === null) {
    return new Mistake("type-not-nullable", [
      `${name} may be null, which its type ${written} does not allow. A field can be null only if its type says so, with \`| null\`.`,
      `${name} peut valoir null, ce que son type ${written} interdit. Un champ ne peut valoir null que si son type le dit, avec \`| null\`.`,
    ]).at(declaration);
  }
  if (refused.length > 0) {
    return new Mistake("field-type", [
      `${name} holds ${purpose[0]}, which its type ${written} does not allow.`,
      `${name} contient ${purpose[1]}, ce que son type ${written} ne permet pas.`,
    ]).at(declaration);
  }
  if (!refuses.some((value) => declarations.admits(type, value) === true)) return undefined;
  return new Mistake("type-too-wide", [
    `${name} holds ${purpose[0]}, but its type ${written} allows other things too.`,
    `${name} contient ${purpose[1]}, mais son type ${written} permet aussi autre chose.`,
  ]).at(declaration);
}
