/**
 * The grammar of functions, arrows and methods.
 *
 * @module
 */
import type { Kind } from "../kinds.ts";
import type { Parser } from "../parser.ts";
import type { Node, Parts } from "../tree.ts";
import { initialValue, modifiers } from "./pieces.ts";
import { annotation, typeParameters } from "./types.ts";

const PROPERTY_MODIFIERS = ["private", "protected", "public", "readonly", "override"];

/** Parameters between parentheses. */
export function parameters(p: Parser): Node[] {
  return p.list("()", parameter);
}

function parameter(p: Parser): Node {
  const { start } = p;
  if (p.eat("this")) return p.node("Ambient", start, { type: annotation(p) });
  const modifier = [...modifiers(p, PROPERTY_MODIFIERS), ...p.optional("Modifier", "...")];
  const name = p.grammar.binding(p);
  modifier.push(...p.optional("TypeModifier", "?"));
  const type = annotation(p);
  const value = initialValue(p);
  return p.node("Parameter", start, { modifier, name, type, value });
}

/** Whether a constructor's parameter also declares a field. */
export function isProperty(parameter: Node): boolean {
  return PROPERTY_MODIFIERS.some((word) => parameter.has(word));
}

function signature(p: Parser): Parts {
  const types = typeParameters(p);
  const parameter = parameters(p);
  const type = annotation(p);
  return { types, parameter, type };
}

/** The rest of a function or a method, after its name. With no body, it is only a declaration. */
export function functionRest(p: Parser, kind: Kind, start: number, head: Parts): Node {
  const parts = { ...head, ...signature(p) };
  if (p.at("{") || kind === "Function") {
    return p.node(kind, start, { ...parts, body: p.grammar.block(p) });
  }
  if (!p.atEnd()) p.expect("{");
  p.semicolon();
  return p.node("Ambient", start, parts);
}

/** Whether `function` or `async function` comes next. */
export function atFunction(p: Parser): boolean {
  if (!p.at("async")) return p.at("function");
  const after = p.peek();
  return after.text === "function" && !after.startsLine;
}

/** A function that starts with its keyword. */
export function keywordFunction(p: Parser, kind: "Function" | "FunctionDeclaration"): Node {
  const { start } = p;
  const modifier = p.optional("Modifier", "async");
  p.expect("function");
  modifier.push(...p.optional("Modifier", "*"));
  const name = p.at("(", "<") ? undefined : p.identifier();
  return functionRest(p, kind, start, { modifier, name });
}

/** An arrow function, if one comes next. */
export function arrow(p: Parser): Node | undefined {
  const { start } = p;
  const isBare = p.atIdentifier() && p.peek().text === "=>";
  if (!isBare && !p.at("(", "<", "async")) return undefined;
  if (p.context.beforeColon) {
    const typed = p.attempt("typed arrow", typedArrowBeforeColon);
    if (typed) return typed;
  }
  const head = p.attempt("arrow", () => {
    const parts = arrowHead(p);
    const takesTheColon = p.context.beforeColon && parts?.type !== undefined;
    return takesTheColon ? undefined : parts;
  });
  return head && arrowRest(p, start, head);
}

/** In `a ? (b) : c => d`, the colon is the condition's. It starts a type only if another follows. */
function typedArrowBeforeColon(p: Parser): Node | undefined {
  const { start } = p;
  const head = arrowHead(p);
  if (!head?.type) return undefined;
  const whole = arrowRest(p, start, head);
  return p.at(":") ? whole : undefined;
}

function arrowRest(p: Parser, start: number, head: Parts): Node {
  const body = p.at("{") ? p.grammar.block(p) : p.grammar.expression(p);
  return p.node("Arrow", start, { ...head, body });
}

/** The parameter of `x => …`. */
function bareParameter(p: Parser): Node {
  const name = p.identifier();
  return p.node("Parameter", name.start, { name });
}

/** An arrow function up to its `=>`, if it has one. */
function arrowHead(p: Parser): Parts | undefined {
  const isAsync = p.at("async") && p.peek().text !== "=>" && !p.peek().startsLine;
  const modifier = isAsync ? [p.leaf("Modifier")] : [];
  const parts = p.atIdentifier() ? { parameter: bareParameter(p) } : signature(p);
  return p.eat("=>") ? { modifier, ...parts } : undefined;
}
