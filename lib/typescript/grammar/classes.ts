/**
 * The grammar of classes.
 *
 * @module
 */
import type { Parser } from "../parser.ts";
import type { Node } from "../tree.ts";
import { functionRest } from "./functions.ts";
import { key, modifiers } from "./pieces.ts";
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
  let value = p.at("(")
    ? p.node("Parentheses", start, { value: p.enclosed("()", p.grammar.sequence) })
    : p.identifier();
  while (p.eat(".")) value = p.node("Member", start, { object: value, key: p.name() }, ".");
  const types = typeArguments(p);
  if (!p.at("(")) return value;
  return p.node("Call", start, { callee: value, types, argument: p.list("()", spreadable) });
}

/** An argument or an item, which `...` may spread. */
export function spreadable(p: Parser): Node {
  const { start } = p;
  if (!p.eat("...")) return p.grammar.expression(p);
  return p.node("Spread", start, { value: p.grammar.expression(p) });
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
  if (p.eat("implements")) {
    do namedType(p); while (p.eat(","));
  }
  const opening = p.start;
  const item = p.enclosed("{}", () => p.until(["}"], member));
  const body = p.node("ClassBody", opening, { item });
  return p.node(kind, start, { decorator, name, types, extends: parent, body });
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
  const value = p.eat("=") ? p.grammar.expression(p) : undefined;
  p.semicolon();
  const isAmbient = !name || modifier.some(({ word }) => word === "declare" || word === "abstract");
  return p.node(isAmbient ? "Ambient" : "Field", start, { ...head, type, value });
}
