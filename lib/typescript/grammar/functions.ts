/**
 * The grammar of functions, arrows and methods.
 *
 * @module
 */
import type { Parser } from "../parser.ts";
import type { Kind, Node, Parts } from "../tree.ts";
import { modifiers } from "./pieces.ts";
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
  const value = p.eat("=") ? p.grammar.expression(p) : undefined;
  return p.node("Parameter", start, { modifier, name, type, value });
}

/** Whether a constructor's parameter also declares a field. */
export function isProperty(parameter: Node): boolean {
  return PROPERTY_MODIFIERS.some((word) => parameter.has(word));
}

function signature(p: Parser): Parts {
  return { types: typeParameters(p), parameter: parameters(p), type: annotation(p) };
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
  const finish = (head: Parts): Node => {
    const body = p.at("{") ? p.grammar.block(p) : p.grammar.expression(p);
    return p.node("Arrow", start, { ...head, body });
  };
  // In `a ? (b) : c => d`, the colon is the condition's, unless another follows.
  const hasTypeAndColon = p.context.beforeColon && p.attempt("typed arrow", () => {
    const head = arrowHead(p);
    const whole = head?.type && finish(head);
    return p.at(":") ? whole : undefined;
  });
  if (hasTypeAndColon) return hasTypeAndColon;
  const head = p.attempt("arrow", () => {
    const parts = arrowHead(p);
    return p.context.beforeColon && parts?.type ? undefined : parts;
  });
  return head && finish(head);
}

function arrowHead(p: Parser): Parts | undefined {
  const isAsync = p.at("async") && p.peek().text !== "=>" && !p.peek().startsLine;
  const modifier = isAsync ? [p.leaf("Modifier")] : [];
  const { start } = p;
  const parts = p.atIdentifier()
    ? { parameter: p.node("Parameter", start, { name: p.identifier() }) }
    : signature(p);
  return p.eat("=>") ? { modifier, ...parts } : undefined;
}
