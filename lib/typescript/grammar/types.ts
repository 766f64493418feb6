/**
 * The grammar of types. Those that a beginner declares get a kind of their own, so that a check can
 * read them; the others are only passed over, as `OtherType`.
 *
 * @module
 */
import type { Kind } from "../kinds.ts";
import type { Parser } from "../parser.ts";
import type { Node } from "../tree.ts";
import { key, modifiers, template } from "./pieces.ts";

/** `: type`, if it is there. */
export function annotation(p: Parser): Node | undefined {
  const { start } = p;
  if (!p.eat(":")) return undefined;
  return p.node("Annotation", start, { type: p.within({}, type) });
}

/** `<T extends U = V>`, if it is there. */
export function typeParameters(p: Parser): Node | undefined {
  const { start } = p;
  if (!p.at("<")) return undefined;
  return p.node("TypeParameters", start, { item: p.list("<>", typeParameter) });
}

function typeParameter(p: Parser): Node {
  // `out` is a modifier only before another name; `const` and `in` always are.
  while (p.at("const", "in", "out") && p.atIdentifier(p.peek())) p.next();
  if (p.at("const", "in")) p.next();
  const name = p.identifier();
  if (p.eat("extends")) type(p);
  const value = p.eat("=") ? type(p) : undefined;
  return p.node("NamedType", name.start, { value }, name.word);
}

/** `<T, U>`, if it is there. */
export function typeArguments(p: Parser): Node | undefined {
  const { start } = p;
  if (!p.at("<", "<<")) return undefined;
  p.split();
  const item = [p.within({}, type)];
  while (p.eat(",") && !p.at(">")) item.push(p.within({}, type));
  p.expect(">");
  return p.node("TypeArguments", start, { item });
}

/** Any type. */
export function type(p: Parser): Node {
  const { start } = p;
  if (p.attempt("signature", signatureHead) || predicateHead(p)) {
    type(p);
    return p.node("OtherType", start);
  }
  if (p.at("asserts") && p.peek().kind === "name" && !p.peek().startsLine) {
    p.next();
    if (predicateHead(p)) type(p);
    else p.next();
    return p.node("OtherType", start);
  }
  const checked = joined(p, "|", "UnionType", intersection);
  if (p.context.inExtends || p.token.startsLine || !p.eat("extends")) return checked;
  // A conditional type: `A extends B ? C : D`.
  p.within({ inExtends: true }, type);
  p.expect("?");
  type(p);
  p.expect(":");
  type(p);
  return p.node("OtherType", start);
}

/** Takes a function's type up to its arrow, if it has one. */
function signatureHead(p: Parser): true | undefined {
  if (p.at("abstract") && p.peek().text === "new") p.next();
  p.eat("new");
  if (!p.at("(", "<")) return undefined;
  typeParameters(p);
  p.grammar.parameters(p);
  return p.eat("=>") ? true : undefined;
}

/** Takes `value is`, if that is there. */
function predicateHead(p: Parser): boolean {
  if (p.token.kind !== "name") return false;
  const after = p.peek();
  if (after.text !== "is" || after.startsLine) return false;
  p.next();
  p.next();
  return true;
}

function intersection(p: Parser): Node {
  return joined(p, "&", "IntersectionType", prefixed);
}

/** Types with `sign` between them, and perhaps before the first; or one alone. */
function joined(p: Parser, sign: string, kind: Kind, part: (p: Parser) => Node): Node {
  const { start } = p;
  p.eat(sign);
  const item = p.separated(sign, part);
  return item.length === 1 ? item[0] : p.node(kind, start, { item });
}

function prefixed(p: Parser): Node {
  const { start } = p;
  if (p.eat("readonly")) return prefixed(p);
  if (p.eat("keyof") || p.eat("unique")) {
    prefixed(p);
    return p.node("OtherType", start);
  }
  if (p.at("infer") && p.atIdentifier(p.peek())) {
    p.next();
    p.next();
    p.attempt("bound", inferredBound);
    return p.node("OtherType", start);
  }
  return indexed(p);
}

/** A type, then any number of `[]` or `[Key]`. */
function indexed(p: Parser): Node {
  const { start } = p;
  let node = primary(p);
  while (p.at("[") && !p.token.startsLine) {
    const index = p.enclosed("[]", () => p.at("]") ? undefined : type(p));
    node = p.node(index ? "OtherType" : "ArrayType", start, { item: node, key: index });
  }
  return node;
}

/** The `extends U` of `infer T extends U`, unless it starts a conditional type. */
function inferredBound(p: Parser): true | undefined {
  if (!p.eat("extends")) return undefined;
  p.within({ inExtends: true }, type);
  const isConditional = !p.context.inExtends && p.at("?");
  return isConditional ? undefined : true;
}

function primary(p: Parser): Node {
  const { start, kind } = p.token;
  if (p.at("(")) return p.enclosed("()", type);
  if (p.at("{")) return objectType(p);
  if (p.at("[")) return p.node("TupleType", start, { item: p.list("[]", tupleItem) });
  if (kind === "template") {
    template(p, type);
    return p.node("OtherType", start);
  }
  if (p.at("-") && p.peek().kind === "number") p.next();
  if (p.token.kind === "string" || p.token.kind === "number") {
    p.next();
    return p.node("LiteralType", start);
  }
  if (kind !== "name") p.unexpected(["a type", "un type"]);
  const isQuery = p.eat("typeof");
  const named = namedType(p);
  return isQuery ? p.node("OtherType", start) : named;
}

/** A type's name with its arguments. Keywords such as `number` and `null` are names too. */
export function namedType(p: Parser): Node {
  const { start } = p;
  const names = [p.name().word];
  if (names[0] === "import") p.list("()", p.grammar.expression);
  while (p.eat(".")) names.push(p.name().word);
  const types = p.token.startsLine ? undefined : typeArguments(p);
  return p.node("NamedType", start, { types }, names.join("."));
}

function tupleItem(p: Parser): Node {
  const { start } = p;
  const modifier = p.optional("TypeModifier", "...");
  const labelMarks = p.attempt("label", tupleLabel) ?? [];
  const item = type(p);
  modifier.push(...labelMarks, ...p.optional("TypeModifier", "?"));
  return p.node("TypeMember", start, { modifier, type: item });
}

/** Takes `name:` or `name?:`, and gives its question mark, if it has one. */
function tupleLabel(p: Parser): Node[] | undefined {
  if (p.token.kind !== "name") return undefined;
  p.next();
  const marks = p.optional("TypeModifier", "?");
  return p.eat(":") ? marks : undefined;
}

/** Members between braces. */
export function objectType(p: Parser): Node {
  const { start } = p;
  const item = p.braced(typeMember);
  return p.node("ObjectType", start, { item });
}

function typeMember(p: Parser): Node {
  const { start } = p;
  signOfModifier(p);
  const modifier = modifiers(p, ["readonly", "get", "set"]);
  const isUnnamed = p.at("(", "<") || indexSignature(p);
  const name = isUnnamed ? undefined : key(p);
  signOfModifier(p);
  modifier.push(...p.optional("TypeModifier", "?"));
  typeParameters(p);
  if (p.at("(")) p.grammar.parameters(p);
  const member = p.node("TypeMember", start, { modifier, key: name, type: annotation(p) });
  if (!p.eat(",")) p.semicolon();
  return member;
}

/** The `+` or `-` of a mapped type's `readonly` or `?`. */
function signOfModifier(p: Parser): void {
  if (p.at("+", "-")) p.next();
}

/** Takes `[key: string]` or `[K in T]`, if one is there. */
export function indexSignature(p: Parser): boolean {
  if (!p.at("[")) return false;
  const name = p.peek();
  if (name.kind !== "name" || ![":", "in"].includes(p.peek(name).text)) return false;
  p.enclosed("[]", () => {
    p.next();
    p.next();
    type(p);
    if (p.eat("as")) type(p);
  });
  return true;
}
