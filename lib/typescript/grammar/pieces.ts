/**
 * The small rules that values, classes and types share.
 *
 * @module
 */
import type { Parser } from "../parser.ts";
import type { Node } from "../tree.ts";

/** The modifiers that JavaScript has too. */
const RUN_TIME_MODIFIERS = ["accessor", "async", "get", "set", "static"];
/** After these, a modifier's name may stand on the next line. */
const PATIENT_MODIFIERS = ["get", "set", "static"];

/** Takes those of `words` that come next, unless one is itself the name of the member. */
export function modifiers(p: Parser, words: string[]): Node[] {
  const found: Node[] = [];
  while (p.at(...words)) {
    const word = p.token.text;
    const after = p.peek();
    const isSign = after.kind === "sign" && !["[", "{", "*", "...", "@"].includes(after.text);
    if (isSign || (after.startsLine && !PATIENT_MODIFIERS.includes(word))) break;
    if (after.text === "*" && (word === "get" || word === "set")) break;
    found.push(p.leaf(RUN_TIME_MODIFIERS.includes(word) ? "Modifier" : "TypeModifier"));
  }
  return found;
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
  while (!p.next().text.endsWith("`")) {
    item.push(p.within({}, rule));
    p.reread("template");
  }
  return p.node("Template", start, { item });
}
