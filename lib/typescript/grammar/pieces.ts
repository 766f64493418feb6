/**
 * The small rules that values, classes and types share.
 *
 * @module
 */
import type { Parser } from "../parser.ts";
import type { Node } from "../tree.ts";

/** The modifiers that JavaScript has too. */
const RUN_TIME_MODIFIERS = ["accessor", "async", "get", "set", "static"];
/** After these, a modifier's name may be on the next line. */
const MODIFIERS_BEFORE_LINE_BREAK = ["get", "set", "static"];
/** The signs with which a member or a parameter may go on after a modifier. */
const SIGNS_AFTER_MODIFIER = ["[", "{", "*", "...", "@"];

/** Whether the current word modifies what follows it, as in `get size()` but not in `get(key)`. */
function atModifier(p: Parser): boolean {
  const word = p.token.text;
  const after = p.peek();
  if (after.kind === "sign" && !SIGNS_AFTER_MODIFIER.includes(after.text)) return false;
  if (after.startsLine && !MODIFIERS_BEFORE_LINE_BREAK.includes(word)) return false;
  // A getter or a setter is never a generator.
  return !(p.at("get", "set") && after.text === "*");
}

/** Takes those of `words` that come next, unless one is itself the name of the member. */
export function modifiers(p: Parser, words: string[]): Node[] {
  const found: Node[] = [];
  while (p.at(...words) && atModifier(p)) {
    const kind = p.at(...RUN_TIME_MODIFIERS) ? "Modifier" : "TypeModifier";
    found.push(p.leaf(kind));
  }
  return found;
}

/** The value of `= value`, if that comes next. */
export function initialValue(p: Parser): Node | undefined {
  return p.eat("=") ? p.grammar.expression(p) : undefined;
}

/** An argument or an item, which `...` may spread. */
export function spreadable(p: Parser): Node {
  const { start } = p;
  if (!p.eat("...")) return p.grammar.expression(p);
  return p.node("Spread", start, { value: p.grammar.expression(p) });
}

/** The arguments of a call, with their parentheses. */
export function callArguments(p: Parser): Node[] {
  return p.list("()", spreadable);
}

/** An expression in parentheses. */
export function parenthesised(p: Parser): Node {
  const { start } = p;
  return p.node("Parentheses", start, { value: p.enclosed("()", p.grammar.sequence) });
}

/** The name of a member: a word, a string, a number, or an expression in brackets. */
export function key(p: Parser): Node {
  const { start, kind } = p.token;
  if (kind === "string") return p.leaf("String");
  if (kind === "number") return p.leaf("Number");
  if (!p.at("[")) return p.name();
  return p.node("Computed", start, { value: p.enclosed("[]", p.grammar.expression) });
}

/** A template, whose holes follow `rule`. */
export function template(p: Parser, rule: (p: Parser) => Node): Node {
  const { start } = p;
  const item: Node[] = [];
  // Each piece of text ends with the `${` of a hole, or with the closing backquote.
  while (!p.token.text.endsWith("`")) {
    p.next();
    item.push(p.within({}, rule));
    p.reread("template");
  }
  p.next();
  return p.node("Template", start, { item });
}
