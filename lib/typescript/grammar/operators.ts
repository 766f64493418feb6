/**
 * The grammar of operators, from the loosest to the tightest.
 *
 * @module
 */
import type { Parser } from "../parser.ts";
import type { Node } from "../tree.ts";
import { arrow } from "./functions.ts";
import { type, typeArguments } from "./types.ts";
import { asTarget, chain, expectAssignable } from "./values.ts";

const LOOSEST_FIRST = [
  "?? ||",
  "&&",
  "|",
  "^",
  "&",
  "== != === !==",
  "< > <= >= instanceof in as satisfies",
  "<< >> >>>",
  "+ -",
  "* / %",
  "**",
];
const PRECEDENCE: ReadonlyMap<string, number> = new Map(
  LOOSEST_FIRST.flatMap((signs, level) => signs.split(" ").map((sign) => [sign, level] as const)),
);
const ASSIGNMENT = /^(?:[-+*/%&|^]|\*\*|<<|>>>?|&&|\|\||\?\?)?=$/;

/** Expressions with commas between them, or one alone. */
export function sequence(p: Parser): Node {
  const item = [expression(p)];
  while (p.eat(",")) item.push(expression(p));
  return item.length === 1 ? item[0] : p.node("Sequence", item[0].start, { item });
}

/** One expression. */
export function expression(p: Parser): Node {
  const { start } = p;
  if (p.eat("yield")) {
    const word = !p.token.startsLine && p.eat("*") ? "yield*" : "yield";
    const isAlone = word === "yield" && (p.atEnd() || p.at(")", "]", ",", ":"));
    return p.node("Yield", start, { value: isAlone ? undefined : expression(p) }, word);
  }
  const lambda = arrow(p);
  if (lambda) return lambda;
  const left = conditional(p);
  if (!ASSIGNMENT.test(p.token.text)) return left;
  const sign = p.next().text;
  if (sign === "=") asTarget(p, left);
  else expectAssignable(p, left);
  return p.node("Assignment", start, { left, right: expression(p) }, sign);
}

function conditional(p: Parser): Node {
  const test = binary(p, 0);
  if (!p.eat("?")) return test;
  const then = p.within({ beforeColon: true }, expression);
  p.expect(":");
  return p.node("Conditional", test.start, { test, then, else: expression(p) });
}

/** Operands joined by operators of at least the precedence `lowest`. */
function binary(p: Parser, lowest: number): Node {
  let left = unary(p);
  for (;;) {
    if (p.at(">")) p.reread("sign");
    const sign = p.token.text;
    const level = PRECEDENCE.get(sign) ?? -1;
    const isCast = sign === "as" || sign === "satisfies";
    if (level < lowest || (sign === "in" && p.context.noIn)) return left;
    if (isCast && p.token.startsLine) return left;
    p.next();
    if (isCast) {
      left = p.node("Cast", left.start, { value: left, type: p.within({}, type) });
    } else {
      const right = binary(p, sign === "**" ? level : level + 1);
      left = p.node("Binary", left.start, { left, right }, sign);
    }
  }
}

function unary(p: Parser): Node {
  const { start, text: sign } = p.token;
  if (p.at("!", "~", "+", "-", "typeof", "void", "delete", "await")) {
    p.next();
    return p.node(sign === "await" ? "Await" : "Unary", start, { value: unary(p) }, sign);
  }
  if (p.at("<")) return p.node("Cast", start, { types: typeArguments(p), value: unary(p) });
  if (p.eat("++") || p.eat("--")) return update(p, start, unary(p), sign);
  const value = chain(p);
  if (!p.at("++", "--") || p.token.startsLine) return value;
  return update(p, start, value, p.next().text);
}

function update(p: Parser, start: number, value: Node, sign: string): Node {
  expectAssignable(p, value);
  return p.node("Update", start, { value }, sign);
}
