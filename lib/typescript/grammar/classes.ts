/**
 * The grammar of classes.
 *
 * @module
 */
import type { Parser } from "../parser.ts";
import type { Node } from "../tree.ts";
import { functionRest } from "./functions.ts";
import { callArguments, initialValue, key, modifiers, parenthesised } from "./pieces.ts";
import { annotation, indexSignature, namedType, typeArguments, typeParameters } from "./types.ts";

const MEMBER_MODIFIERS = [
  "abstract",
  "accessor",
  "async",
  "declare",
  "get",
  "override",
  "private",
  "protected",
  "public",
  "readonly",
  "set",
  "static",
];

/** Whether a class comes next. */
export function atClass(p: Parser): boolean {
  if (!p.at("abstract")) return p.at("class", "@");
  const after = p.peek();
  return after.text === "class" && !after.startsLine;
}

/** The decorators that come next. */
export function decorators(p: Parser): Node[] {
  const found: Node[] = [];
  while (p.at("@")) {
    const { start } = p.next();
    found.push(p.node("Decorator", start, { value: decoration(p) }));
  }
  return found;
}

/** A decorator's expression has no brackets: those that follow it hold the member's name. */
function decoration(p: Parser): Node {
  const { start } = p;
  let value = p.at("(") ? parenthesised(p) : p.identifier();
  while (p.eat(".")) value = p.node("Member", start, { object: value, key: p.name() }, ".");
  const types = typeArguments(p);
  if (!p.at("(")) return value;
  return p.node("Call", start, { callee: value, types, argument: callArguments(p) });
}

/** A class. `earlier` are the decorators that came before its `export`. */
export function classOf(p: Parser, kind: "Class" | "ClassDeclaration", earlier: Node[] = []): Node {
  const start = earlier[0]?.start ?? p.start;
  const decorator = [...earlier, ...decorators(p)];
  p.eat("abstract");
  p.expect("class");
  const name = p.atIdentifier() ? p.identifier() : undefined;
  const types = typeParameters(p);
  const parent = p.eat("extends") ? p.grammar.chain(p) : undefined;
  typeArguments(p);
  if (p.eat("implements")) p.separated(",", namedType);
  const body = classBody(p);
  return p.node(kind, start, { decorator, name, types, extends: parent, body });
}

function classBody(p: Parser): Node {
  const { start } = p;
  return p.node("ClassBody", start, { item: p.braced(member) });
}

function member(p: Parser): Node {
  const { start } = p;
  if (p.eat(";")) return p.node("Ambient", start);
  if (p.at("static") && p.peek().text === "{") {
    p.next();
    return p.node("StaticBlock", start, { body: p.grammar.block(p) });
  }
  const decorator = decorators(p);
  const modifier = [...modifiers(p, MEMBER_MODIFIERS), ...p.optional("Modifier", "*")];
  const name = indexSignature(p) ? undefined : key(p);
  if (p.at("?", "!")) modifier.push(p.leaf("TypeModifier"));
  const head = { decorator, modifier, key: name };
  if (p.at("(", "<")) return functionRest(p, "Method", start, head);
  const type = annotation(p);
  const value = initialValue(p);
  p.semicolon();
  const isAmbient = !name || modifier.some(({ word }) => word === "declare" || word === "abstract");
  return p.node(isAmbient ? "Ambient" : "Field", start, { ...head, type, value });
}
