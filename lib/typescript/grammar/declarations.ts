/**
 * The grammar of declarations: variables, functions, classes, and TypeScript's own.
 *
 * @module
 */
import type { Parser } from "../parser.ts";
import { type Node, withoutExport } from "../tree.ts";
import { atClass, classOf } from "./classes.ts";
import { atFunction, keywordFunction } from "./functions.ts";
import { initialValue, key } from "./pieces.ts";
import { annotation, namedType, objectType, type, typeParameters } from "./types.ts";

/** The words that may follow `declare`. */
const DECLARABLE =
  /^(abstract|async|class|const|enum|function|global|interface|let|module|namespace|type|var)$/;

/** A declaration, if one comes next. */
export function declaration(p: Parser): Node | undefined {
  if (atFunction(p)) return keywordFunction(p, "FunctionDeclaration");
  if (atClass(p)) return classOf(p, "ClassDeclaration");
  if (p.token.kind !== "name") return undefined;
  const after = p.peek();
  if (p.at("enum") || (p.at("const") && after.text === "enum")) return enumeration(p);
  if (atVariables(p)) return variablesStatement(p);
  // The other keywords are also ordinary names, which a line break leaves as such.
  if (after.startsLine) return undefined;
  if (p.at("declare") && DECLARABLE.test(after.text)) return ambient(p);
  const isAugmentation = p.at("global") || (p.at("module") && after.kind === "string");
  if (p.isAmbient && isAugmentation) return augmentation(p);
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
  if (keyword.text !== "using" || !p.atIdentifier(name) || name.startsLine) return false;
  // In `for (using of list)`, `using` is itself the variable.
  return name.text !== "of" || ["=", "of"].includes(p.peek(name).text);
}

/** Variables, without the semicolon after them. */
export function variables(p: Parser): Node {
  const { start } = p;
  const prefix = p.eat("await") ? "await " : "";
  const keyword = prefix + p.next().text;
  return p.node("Variables", start, { item: p.separated(",", declarator) }, keyword);
}

function variablesStatement(p: Parser): Node {
  const { start, word, children } = variables(p);
  p.semicolon();
  return p.node("Variables", start, { item: children }, word);
}

function declarator(p: Parser): Node {
  const name = p.grammar.binding(p);
  const modifier = p.token.startsLine ? [] : p.optional("TypeModifier", "!");
  const type = annotation(p);
  const value = p.within({}, initialValue);
  return p.node("Declarator", name.start, { name, modifier, type, value });
}

/** `declare`, and what it declares. */
function ambient(p: Parser): Node {
  const { start } = p.next();
  const wasAmbient = p.isAmbient;
  p.isAmbient = true;
  const value = declaration(p) ?? p.unexpected();
  p.isAmbient = wasAmbient;
  return p.node("Ambient", start, { value });
}

/** `global {…}` or `module "name" {…}`, after `declare`. */
function augmentation(p: Parser): Node {
  const { start } = p;
  while (!p.at("{") && !p.atEnd()) p.next();
  const body = p.at("{") ? p.grammar.block(p) : undefined;
  return p.node("Ambient", start, { body });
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
  const name = p.identifier();
  const item = p.list("{}", enumMember);
  return p.node("Enum", start, { name, item });
}

function enumMember(p: Parser): Node {
  const name = key(p);
  const value = initialValue(p);
  return p.node("EnumMember", name.start, { key: name, value });
}

/** `namespace A.B {…}` is read as `namespace A { export namespace B {…} }`. */
function namespace(p: Parser): Node {
  const { start } = p.next();
  const name = p.identifier();
  const item = p.at(".") ? [innerNamespace(p)] : p.braced(p.grammar.statement);
  const hasCode = item.some((statement) => !withoutExport(statement).isErased);
  return p.node(hasCode ? "Namespace" : "Ambient", start, { name, item });
}

/** The `.B {…}` of `namespace A.B {…}`: its dot stands for the keyword. */
function innerNamespace(p: Parser): Node {
  const { start } = p;
  return p.node("Export", start, { value: namespace(p) });
}
