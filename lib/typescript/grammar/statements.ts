/**
 * The grammar of statements.
 *
 * @module
 */
import type { Parser } from "../parser.ts";
import type { Kind, Node } from "../tree.ts";
import { atVariables, declaration, variables } from "./declarations.ts";
import { moduleItem } from "./modules.ts";
import { sequence } from "./operators.ts";
import { annotation } from "./types.ts";
import { asTarget, binding } from "./values.ts";

/** The rule that goes on after each keyword. */
const RULES = new Map<string, (p: Parser, start: number) => Node>([
  [";", (p, start) => p.node("Empty", start)],
  ["if", ifStatement],
  ["while", (p, start) => p.node("While", start, { test: condition(p), body: statement(p) })],
  ["do", doWhile],
  ["for", forStatement],
  ["switch", switchStatement],
  ["try", tryStatement],
  ["return", (p, start) => jump(p, "Return", start, sequence)],
  ["throw", (p, start) => jump(p, "Throw", start, sequence)],
  ["break", (p, start) => jump(p, "Break", start, () => p.name())],
  ["continue", (p, start) => jump(p, "Continue", start, () => p.name())],
  ["debugger", (p, start) => jump(p, "Empty", start, () => p.unexpected())],
]);

/** Any statement. */
export function statement(p: Parser): Node {
  const { start } = p;
  const rule = RULES.get(p.token.text);
  if (rule) {
    p.next();
    return rule(p, start);
  }
  if (p.at("{")) return block(p);
  if (p.atIdentifier() && p.peek().text === ":") {
    const label = p.next().text;
    p.next();
    return p.node("Labelled", start, { body: statement(p) }, label);
  }
  const declared = moduleItem(p) ?? declaration(p);
  if (declared) return declared;
  if (p.at("else")) {
    p.fail([
      "this `else` has no `if`: look for a `;` too many, or missing braces, just above",
      "ce `else` n’a pas de `if` : cherchez juste au-dessus un `;` en trop ou des accolades oubliées",
    ]);
  }
  if (p.at("}")) p.fail(["this `}` closes nothing", "ce `}` ne ferme rien"]);
  const value = sequence(p);
  p.semicolon();
  return p.node("ExpressionStatement", start, { value });
}

/** Statements between braces. */
export function block(p: Parser): Node {
  const { start } = p;
  return p.node("Block", start, { item: p.enclosed("{}", () => p.until(["}"], statement)) });
}

function condition(p: Parser): Node {
  return p.enclosed("()", sequence);
}

function jump(p: Parser, kind: Kind, start: number, operand: (p: Parser) => Node): Node {
  const value = p.atEnd() ? undefined : operand(p);
  p.semicolon();
  return p.node(kind, start, { value });
}

function ifStatement(p: Parser, start: number): Node {
  const test = condition(p);
  const then = statement(p);
  return p.node("If", start, { test, then, else: p.eat("else") ? statement(p) : undefined });
}

function doWhile(p: Parser, start: number): Node {
  const body = statement(p);
  p.expect("while");
  const test = condition(p);
  p.eat(";");
  return p.node("DoWhile", start, { body, test });
}

function forStatement(p: Parser, start: number): Node {
  const modifier = p.optional("Modifier", "await");
  p.expect("(");
  const first = atVariables(p) ? variables : sequence;
  const init = p.at(";") ? undefined : p.within({ noIn: true }, first);
  if (init && p.at("in", "of")) {
    const kind = p.next().text === "in" ? "ForIn" : "ForOf";
    const left = init.is("Variables") ? init : asTarget(p, init);
    const right = sequence(p);
    p.expect(")");
    return p.node(kind, start, { modifier, left, right, body: statement(p) });
  }
  p.expect(";");
  const test = p.at(";") ? undefined : sequence(p);
  p.expect(";");
  const update = p.at(")") ? undefined : sequence(p);
  p.expect(")");
  return p.node("For", start, { init, test, update, body: statement(p) });
}

function switchStatement(p: Parser, start: number): Node {
  const value = condition(p);
  const item = p.enclosed("{}", () => p.until(["}"], switchCase));
  return p.node("Switch", start, { value, item });
}

function switchCase(p: Parser): Node {
  const { start } = p;
  const isDefault = p.eat("default");
  if (!isDefault) p.expect("case");
  const test = isDefault ? undefined : p.within({ beforeColon: true }, sequence);
  p.expect(":");
  return p.node("Case", start, { test, item: p.until(["case", "default", "}"], statement) });
}

function tryStatement(p: Parser, start: number): Node {
  const body = block(p);
  const handler = p.at("finally") ? undefined : catchClause(p);
  return p.node("Try", start, { body, handler, finally: p.eat("finally") ? block(p) : undefined });
}

function catchClause(p: Parser): Node {
  const { start } = p;
  p.expect("catch");
  const caught = p.at("(") && p.enclosed("()", () => ({ name: binding(p), type: annotation(p) }));
  return p.node("Catch", start, { ...caught, body: block(p) });
}
