/**
 * The check of the types that an exercise asks for. Types leave no trace when the code runs, so each
 * is read from the source, and tried on values that it must allow and values that it must not.
 *
 * @module
 */
import type { Node } from "../../typescript/tree.ts";
import { type DeclaredField, type Exercise, Mistake } from "../exercise.ts";
import { Declarations, type Field, isBuiltInType, PICKED } from "./admits.ts";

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
  const names = Object.keys(wanted).map((field) => `\`${field}\``).join(", ");
  if (declaration === undefined) {
    return new Mistake("missing-type", [
      `The type ${name} is not declared here. Declare it yourself, with the fields ${names}.`,
      `Le type ${name} n’est pas déclaré ici. Déclarez-le vous-même, avec les champs ${names}.`,
    ]);
  }
  const fields = declarations.fieldsOfNamed(name, [PICKED]);
  const absent = fields && Object.keys(wanted).find((field) => !fields.has(field));
  const alias = declaration.is("TypeAlias") ? declaration.get("type") : undefined;
  const isNoObject = !fields && alias !== undefined && !mayBeObject(alias, declarations);
  if (absent || isNoObject) {
    const has = [...fields?.keys() ?? []].map((field) => `\`${field}\``).join(", ");
    const stranger = strangerIn(declaration, declarations);
    const [en, fr] = stranger?.explanation ?? [];
    return new Mistake("type-fields", [
      `The type ${name} must have the fields ${names}; yours has ${has || "none"}. ${en ?? ""}`
        .trim(),
      `Le type ${name} doit avoir les champs ${names} ; le vôtre ${
        has ? `a ${has}` : "n’en a aucun"
      }. ${fr ?? ""}`.trim(),
    ]).at(declaration);
  }
  const mistakes = Object.entries(wanted).map(([field, need]) =>
    fields && checkField(`${name}.${field}`, fields.get(field)!, need, declarations)
  );
  return strangerIn(declaration, declarations) ?? misuseIn(declaration, declarations) ??
    mistakes.find((mistake) => mistake);
}

/** Whether a type that could not be read as fields might still have them. */
function mayBeObject(type: Node, declarations: Declarations): boolean {
  if (type.is("ArrayType", "TupleType", "LiteralType")) return false;
  if (!type.is("NamedType")) return true;
  const isDeclared = declarations.named(type.word).length > 0;
  return isDeclared || /^(Partial|Record|Pick|Omit|NonNullable|ReturnType)$/.test(type.word);
}

function typesIn(node: Node): Node[] {
  if (node.is("Block")) return [];
  const own = node.is("NamedType") ? [node] : [];
  return [...own, ...node.children.flatMap(typesIn)];
}

/** A name in a declaration that is no type. */
function strangerIn(declaration: Node, declarations: Declarations): Mistake | undefined {
  const used = typesIn(declaration);
  const parameters = used.filter(({ parent }) => parent!.is("TypeParameters"));
  const imports = declaration.ancestors().at(-1)!.children.flatMap((statement) =>
    statement.find("from") ? statement.all("item") : []
  );
  const known = [...parameters, ...imports.map((specifier) => specifier.get("name"))];
  const stranger = used.find(({ word }) =>
    !isBuiltInType(word) && declarations.named(word).length === 0 &&
    !known.some((name) => name.word === word.split(".")[0])
  );
  if (stranger === undefined) return undefined;
  const { word } = stranger;
  if (Object.hasOwn(C_TYPES, word)) {
    return new Mistake("c-type", [
      `\`${word}\` is C: TypeScript writes \`${C_TYPES[word]}\`.`,
      `\`${word}\` est du C : TypeScript écrit \`${C_TYPES[word]}\`.`,
    ]).at(stranger);
  }
  return new Mistake("unknown-type", [
    `There is no type \`${word}\`.`,
    `Le type \`${word}\` n’existe pas.`,
  ]).at(stranger);
}

/** A type that is written as C would have it: with a size, or without its parameter. */
function misuseIn(declaration: Node, declarations: Declarations): Mistake | undefined {
  for (const type of typesIn(declaration)) {
    const { word, parent } = type;
    const isSized = type.role === "item" && parent!.find("key")?.is("LiteralType");
    if (isSized && /^(number|string|boolean)$/.test(word)) {
      return new Mistake("c-array", [
        `The type of an array has no size: write \`${word}[]\`, with nothing between the brackets.`,
        `Le type d’un tableau n’a pas de taille : écrivez \`${word}[]\`, sans rien entre les crochets.`,
      ]).at(type);
    }
    const parameters = declarations.named(word)[0]?.find("types")?.all("item") ?? [];
    const isUse = !parent!.is("TypeParameters");
    if (isUse && !type.find("types") && parameters.some((one) => !one.find("value"))) {
      return new Mistake("type-argument-missing", [
        `\`${word}\` needs to be told what it holds, each time that it is named: \`${word}<T>\`.`,
        `\`${word}\` doit dire ce qu’il contient, chaque fois qu’on le nomme : \`${word}<T>\`.`,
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
      `${name} may be null, which its type ${written} does not allow. A pointer is never null here unless its type says so.`,
      `${name} peut valoir null, ce que son type ${written} interdit. Ici, un pointeur n’est jamais nul, sauf si son type le dit.`,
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
