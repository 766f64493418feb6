/**
 * The grammar of statements.
 *
 * @module
 */
import type { Kind } from "../kinds.ts";
import type { Parser } from "../parser.ts";
import type { Node, Parts } from "../tree.ts";
import { atVariables, declaration, variables } from "./declarations.ts";
import { moduleItem } from "./modules.ts";
import { sequence } from "./operators.ts";
import { annotation } from "./types.ts";
import { asTarget, binding } from "./values.ts";

/** The rule that goes on after each keyword. */
const RULES = new Map<string, (p: Parser, start: number) => Node>([
  [";", (p, start) => p.node("Empty", start)],
  ["if", ifStatement],
  ["while", whileStatement],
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
  if (p.atIdentifier() && p.peek().text === ":") return labelled(p);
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
  return p.node("Block", start, { item: p.braced(statement) });
}

function labelled(p: Parser): Node {
  const label = p.next();
  p.expect(":");
  return p.node("Labelled", label.start, { body: statement(p) }, label.text);
}

function condition(p: Parser): Node {
  return p.enclosed("()", sequence);
}

/** The rest of a statement such as `return`, whose operand must start on the same line. */
function jump(p: Parser, kind: Kind, start: number, operand: (p: Parser) => Node): Node {
  const value = p.atEnd() ? undefined : operand(p);
  p.semicolon();
  return p.node(kind, start, { value });
}

function ifStatement(p: Parser, start: number): Node {
  const test = condition(p);
  const then = statement(p);
  const otherwise = p.eat("else") ? statement(p) : undefined;
  return p.node("If", start, { test, then, else: otherwise });
}

function whileStatement(p: Parser, start: number): Node {
  const test = condition(p);
  const body = statement(p);
  return p.node("While", start, { test, body });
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
  const item = p.braced(switchCase);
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
  const last = p.eat("finally") ? block(p) : undefined;
  return p.node("Try", start, { body, handler, finally: last });
}

function catchClause(p: Parser): Node {
  const { start } = p;
  p.expect("catch");
  const parameter = p.at("(") ? p.enclosed("()", catchParameter) : {};
  return p.node("Catch", start, { ...parameter, body: block(p) });
}

function catchParameter(p: Parser): Parts {
  const name = binding(p);
  const type = annotation(p);
  return { name, type };
}
