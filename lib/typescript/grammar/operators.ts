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

/** The binary operators. Those of one line have the same precedence. */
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
/** `=`, and the operators that end with it and assign: `+=`, `>>>=`, `??=`… */
const ASSIGNMENT = /^(?:[-+*/%&|^]|\*\*|<<|>>>?|&&|\|\||\?\?)?=$/;

/** Expressions with commas between them, or one alone. */
export function sequence(p: Parser): Node {
  const item = p.separated(",", expression);
  return item.length === 1 ? item[0] : p.node("Sequence", item[0].start, { item });
}

/** One expression. */
export function expression(p: Parser): Node {
  const { start } = p;
  if (p.at("yield")) return yieldExpression(p);
  const lambda = arrow(p);
  if (lambda) return lambda;
  const left = conditional(p);
  if (!ASSIGNMENT.test(p.token.text)) return left;
  const sign = p.next().text;
  if (sign === "=") asTarget(p, left);
  else expectAssignable(p, left);
  return p.node("Assignment", start, { left, right: expression(p) }, sign);
}

function yieldExpression(p: Parser): Node {
  const { start } = p.next();
  if (!p.token.startsLine && p.eat("*")) {
    return p.node("Yield", start, { value: expression(p) }, "yield*");
  }
  const isAlone = p.atEnd() || p.at(")", "]", ",", ":");
  const value = isAlone ? undefined : expression(p);
  return p.node("Yield", start, { value }, "yield");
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
    const level = PRECEDENCE.get(sign);
    if (level === undefined || level < lowest) return left;
    if (sign === "in" && p.context.noIn) return left;
    const isCast = sign === "as" || sign === "satisfies";
    if (isCast && p.token.startsLine) return left;
    p.next();
    if (isCast) {
      left = p.node("Cast", left.start, { value: left, type: p.within({}, type) });
    } else {
      const groupsFromRight = sign === "**";
      const right = binary(p, groupsFromRight ? level : level + 1);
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
  if (p.at("<")) {
    const types = typeArguments(p);
    return p.node("Cast", start, { types, value: unary(p) });
  }
  if (p.eat("++") || p.eat("--")) return update(p, start, unary(p), sign);
  const value = chain(p);
  if (!p.at("++", "--") || p.token.startsLine) return value;
  return update(p, start, value, p.next().text);
}

function update(p: Parser, start: number, value: Node, sign: string): Node {
  expectAssignable(p, value);
  return p.node("Update", start, { value }, sign);
}
