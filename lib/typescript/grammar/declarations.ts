/**
 * The grammar of declarations: variables, functions, classes, and TypeScript's own.
 *
 * @module
 */
import type { Parser } from "../parser.ts";
import type { Node } from "../tree.ts";
import { atClass, classOf } from "./classes.ts";
import { atFunction, keywordFunction } from "./functions.ts";
import { key } from "./pieces.ts";
import { annotation, namedType, objectType, type, typeParameters } from "./types.ts";

const DECLARABLE =
  /^(abstract|async|class|const|enum|function|global|interface|let|module|namespace|type|var)$/;

/** A declaration, if one comes next. */
export function declaration(p: Parser): Node | undefined {
  if (atFunction(p)) return keywordFunction(p, "FunctionDeclaration");
  if (atClass(p)) return classOf(p, "ClassDeclaration");
  if (p.token.kind !== "name") return undefined;
  const after = p.peek();
  if (p.at("enum") || (p.at("const") && after.text === "enum")) return enumeration(p);
  if (atVariables(p)) {
    const { start } = p;
    const { word, children } = variables(p);
    p.semicolon();
    return p.node("Variables", start, { item: children }, word);
  }
  if (after.startsLine) return undefined;
  if (p.at("declare") && DECLARABLE.test(after.text)) return ambient(p);
  if (p.isAmbient && (p.at("global") || (p.at("module") && after.kind === "string"))) {
    const { start } = p;
    while (!p.at("{") && !p.atEnd()) p.next();
    return p.node("Ambient", start, { body: p.at("{") ? p.grammar.block(p) : undefined });
  }
  if (!p.atIdentifier(after)) return undefined;
  if (p.at("type")) return typeAlias(p);
  if (p.at("interface")) return interfaceOf(p);
  if (p.at("namespace", "module")) return namespace(p);
  return undefined;
}

/** Whether `let` or one of its kind comes next. */
export function atVariables(p: Parser): boolean {
  if (p.at("let", "const", "var")) return true;
  if (!p.at("using", "await")) return false;
  const keyword = p.at("await") ? p.peek() : p.token;
  const name = p.peek(keyword);
  const isLoopOverUsing = name.text === "of" && !["=", "of"].includes(p.peek(name).text);
  return keyword.text === "using" && p.atIdentifier(name) && !name.startsLine && !isLoopOverUsing;
}

/** Variables, without the semicolon after them. */
export function variables(p: Parser): Node {
  const { start } = p;
  const prefix = p.eat("await") ? "await " : "";
  const keyword = prefix + p.next().text;
  const item = [declarator(p)];
  while (p.eat(",")) item.push(declarator(p));
  return p.node("Variables", start, { item }, keyword);
}

function declarator(p: Parser): Node {
  const name = p.grammar.binding(p);
  const modifier = p.token.startsLine ? [] : p.optional("TypeModifier", "!");
  const type = annotation(p);
  const value = p.eat("=") ? p.within({}, p.grammar.expression) : undefined;
  return p.node("Declarator", name.start, { name, modifier, type, value });
}

function ambient(p: Parser): Node {
  const { start } = p.next();
  const { isAmbient } = p;
  p.isAmbient = true;
  const value = declaration(p) ?? p.unexpected();
  p.isAmbient = isAmbient;
  return p.node("Ambient", start, { value });
}

function typeAlias(p: Parser): Node {
  const { start } = p.next();
  const name = p.name();
  const types = typeParameters(p);
  p.expect("=");
  const value = type(p);
  p.semicolon();
  return p.node("TypeAlias", start, { name, types, type: value });
}

function interfaceOf(p: Parser): Node {
  const { start } = p.next();
  const name = p.name();
  const types = typeParameters(p);
  const parents = p.eat("extends") ? [namedType(p)] : [];
  while (p.eat(",")) parents.push(namedType(p));
  return p.node("Interface", start, { name, types, extends: parents, type: objectType(p) });
}

function enumeration(p: Parser): Node {
  const { start } = p;
  p.eat("const");
  p.expect("enum");
  return p.node("Enum", start, { name: p.identifier(), item: p.list("{}", enumMember) });
}

function enumMember(p: Parser): Node {
  const name = key(p);
  const value = p.eat("=") ? p.grammar.expression(p) : undefined;
  return p.node("EnumMember", name.start, { key: name, value });
}

/** `namespace A.B {…}` is read as `namespace A { export namespace B {…} }`. */
function namespace(p: Parser): Node {
  const { start } = p.next();
  const name = p.identifier();
  const item = p.at(".")
    ? [p.node("Export", p.start, { value: namespace(p) })]
    : p.enclosed("{}", () => p.until(["}"], p.grammar.statement));
  const hasCode = item.some((one) => !(one.is("Export") ? one.get("value") : one).isErased);
  return p.node(hasCode ? "Namespace" : "Ambient", start, { name, item });
}
