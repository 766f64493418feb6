/**
 * The grammar of values: literals, patterns, and the fields and calls that follow a value.
 *
 * @module
 */
import type { Kind } from "../kinds.ts";
import type { Parser } from "../parser.ts";
import { type Node, unwrapped } from "../tree.ts";
import { atClass, classOf } from "./classes.ts";
import { atFunction, functionRest, keywordFunction } from "./functions.ts";
import { callArguments, key, modifiers, parenthesised, spreadable, template } from "./pieces.ts";
import { typeArguments } from "./types.ts";

/** The most characters of an expression that an error quotes. */
const LONGEST_QUOTE = 40;
/** The start of `007`: an old way to write octal, which a module may not use. */
const LEADING_ZERO = /^0\d/;

/** A value, then its fields, items and calls. After `new`, it stops at the first call. */
export function chain(p: Parser, { calls = true } = {}): Node {
  let value = primary(p);
  for (;;) {
    const longer = link(p, value, calls);
    if (longer === undefined) return value;
    value = longer;
  }
}

/** `value` with the next field, item or call of its chain, if there is one. */
function link(p: Parser, value: Node, calls: boolean): Node | undefined {
  const { start } = value;
  const sign = p.at(".", "?.") ? p.next().text : "";
  if (sign === "." || (sign === "?." && !p.at("(", "[", "<"))) {
    return p.node("Member", start, { object: value, key: p.name() }, sign);
  }
  if (p.at("[")) {
    const index = p.enclosed("[]", p.grammar.sequence);
    return p.node("Index", start, { object: value, key: index }, sign);
  }
  if (p.at("!") && !p.token.startsLine) {
    p.next();
    return p.node("NonNull", start, { value });
  }
  const types = p.at("<", "<<") ? p.attempt("type arguments", callsTypeArguments) : undefined;
  if (calls && p.at("(")) {
    return p.node("Call", start, { callee: value, argument: callArguments(p) }, sign);
  }
  if (p.token.kind === "template") {
    return p.node("Tagged", start, { callee: value, value: template(p, p.grammar.sequence) });
  }
  // `f<T>` with no call runs as `f` does, like `f!`.
  return types && p.node("NonNull", start, { value });
}

/** `f<T>(x)` has type arguments, and `a < b > c` has not: what follows the `>` decides. */
function callsTypeArguments(p: Parser): Node | undefined {
  const types = typeArguments(p);
  const { kind, startsLine, start } = p.token;
  if (p.at("(") || kind === "template") return types;
  const isLongerSign = start === p.previousEnd && p.at("=", "==");
  if (isLongerSign || p.at("<", ">", "+", "-")) return undefined;
  if (startsLine || kind === "end" || p.at("as", "satisfies", "in", "instanceof")) return types;
  const startsValue = kind !== "sign" || p.at("[", "{", "!", "~", "++", "--", "/");
  return startsValue ? undefined : types;
}

/** A value with nothing after it. */
export function primary(p: Parser): Node {
  const { start, kind } = p.token;
  if (kind === "number") return number(p);
  if (kind === "string") return p.leaf("String");
  if (kind === "template") return template(p, p.grammar.sequence);
  if (kind === "private" && p.peek().text === "in") return p.name();
  if (p.at("/", "/=")) return regex(p);
  if (p.at("(")) return parenthesised(p);
  if (p.at("[")) return p.node("Array", start, { item: p.list("[]", item) });
  if (p.at("{")) return p.node("Object", start, { item: p.list("{}", property) });
  if (atFunction(p)) return keywordFunction(p, "Function");
  if (atClass(p)) return classOf(p, "Class");
  if (p.at("this", "super", "null", "true", "false")) return p.leaf("Keyword");
  if (p.eat("new")) return construction(p, start);
  if (p.eat("import")) return importExpression(p, start);
  if (!p.atIdentifier()) p.unexpected(["a value", "une valeur"]);
  return p.identifier();
}

function number(p: Parser): Node {
  if (LEADING_ZERO.test(p.token.text)) {
    p.fail(["a number cannot start with 0", "un nombre ne peut pas commencer par 0"]);
  }
  return p.leaf("Number");
}

function regex(p: Parser): Node {
  p.reread("regex");
  const { text } = p.token;
  const lastSlash = text.lastIndexOf("/");
  try {
    new RegExp(text.slice(1, lastSlash), text.slice(lastSlash + 1));
  } catch {
    p.fail(["this regular expression is not valid", "cette expression régulière est incorrecte"]);
  }
  return p.leaf("Regex");
}

/** What follows `new`. */
function construction(p: Parser, start: number): Node {
  if (p.eat(".")) {
    p.expect("target");
    return p.node("Keyword", start, {}, "new.target");
  }
  const callee = chain(p, { calls: false });
  const argument = p.at("(") ? callArguments(p) : [];
  return p.node("New", start, { callee, argument });
}

/** The rest of `import(…)` or of `import.meta`. */
function importExpression(p: Parser, start: number): Node {
  if (!p.eat(".")) return p.node("DynamicImport", start, { argument: callArguments(p) });
  p.expect("meta");
  return p.node("ImportMeta", start);
}

/** An item of an array, or the hole between two commas. */
function item(p: Parser): Node {
  return p.at(",") ? p.node("Ambient", p.previousEnd) : spreadable(p);
}

/** A member of an object. A shorthand, as in `{ a }`, has no key: its word is the name. */
function property(p: Parser): Node {
  const { start } = p;
  if (p.at("...")) return spreadable(p);
  const modifier = [...modifiers(p, ["async", "get", "set"]), ...p.optional("Modifier", "*")];
  const isShorthand = modifier.length === 0 && [",", "}", "="].includes(p.peek().text);
  if (isShorthand && p.atIdentifier()) {
    const name = p.token.text;
    return p.node("Property", start, { value: p.grammar.expression(p) }, name);
  }
  const name = key(p);
  if (modifier.length > 0 || p.at("(", "<")) {
    return functionRest(p, "Method", start, { modifier, key: name });
  }
  p.expect(":");
  return p.node("Property", start, { key: name, value: p.grammar.expression(p) });
}

/** What a declaration names. */
export function binding(p: Parser): Node {
  return p.at("[", "{") ? asTarget(p, primary(p)) : p.identifier();
}

/** What each kind of expression becomes on the left of `=`. */
const PATTERNS: Partial<Record<Kind, Kind>> = {
  Array: "ArrayPattern",
  Object: "ObjectPattern",
  Spread: "Rest",
  Assignment: "Default",
};

/** Turns an expression into what is assigned to: `[a, b]` is a pattern once `=` follows it. */
export function asTarget(p: Parser, node: Node): Node {
  node.kind = PATTERNS[node.kind] ?? node.kind;
  if (node.is("ArrayPattern", "ObjectPattern")) {
    for (const part of node.children) asTarget(p, part);
  } else if (node.is("Property", "Rest")) {
    asTarget(p, node.get("value"));
  } else if (!node.is("Default", "Ambient")) {
    expectAssignable(p, node);
  }
  return node;
}

/** Fails unless `node` is a variable, a field or an item. */
export function expectAssignable(p: Parser, node: Node): void {
  if (unwrapped(node).is("Identifier", "Member", "Index")) return;
  const shown = `\`${node.text.slice(0, LONGEST_QUOTE)}\``;
  p.fail([
    `${shown} cannot be assigned to: it is a value, not a variable`,
    `on ne peut rien affecter à ${shown} : c’est une valeur, pas une variable`,
  ], node.start);
}
