/**
 * What a row of the table of rewrites is, and the questions about code that the rows share.
 *
 * @module
 */
import type { Text } from "../../../language.ts";
import type { Change, Edit } from "../../../runner/compile/changes.ts";
import type { Binding, Scopes } from "../../../typescript/scopes.ts";
import { Node, unwrapped, wrapped } from "../../../typescript/tree.ts";
import type { Answer } from "../../exercise.ts";

/** What is known of the wrong answer. */
export interface Facts {
  readonly scopes: Scopes;
  readonly reference: Answer;
  /** What an expression, or a field of it, held, such as `list of number`; `""` if unknown. */
  typeOf(node: Node, field?: string): string;
}

/** A kind of mistake: the code that may have it, the changes that would put it right, what to say. */
export interface Rewrite {
  readonly diagnosis: string;
  matches(node: Node, facts: Facts): boolean;
  /** The changes to try. Code stands for its replacing `node`. With none, to match is proof enough. */
  fixes?(node: Node, facts: Facts): readonly (Code | Change)[];
  /** Whether it is believed once it helps, even if the answer is still wrong in some other way. */
  readonly isTelling?: boolean;
  /** Of several nodes that match, those of lower rank are tried first. By default, the first written. */
  rank?(node: Node): number;
  /** The code to quote, if it is not the node that matches. */
  subject?(node: Node): Node;
  /** Names the kind of change, never the change. `code` is the subject, quoted. */
  explain(code: string, node: Node): Text;
}

/** JavaScript with some of the answer's nodes in it. */
export interface Code {
  readonly code: Edit["code"];
}

/** Writes {@link Code}, as in js`${left} + 1`. */
export function js(texts: TemplateStringsArray, ...parts: (string | Node | Code)[]): Code {
  const piecesOf = (part: string | Node | Code = ""): Edit["code"] =>
    typeof part === "string" || part instanceof Node ? [part] : part.code;
  return { code: texts.flatMap((text, i) => [text, ...piecesOf(parts[i])]) };
}

/** The edit that replaces `node`. */
export function put(node: Node, { code }: Code): Edit {
  return { node, code };
}

/** The change that exchanges two nodes. */
export function exchange(first: Node, second: Node): Change {
  return [put(first, js`${second}`), put(second, js`${first}`)];
}

/** A variable, a field or an item that the answer reads, as code that can be assigned to. */
export function target(node: Node): Code {
  if (node.is("Member")) return js`${node.get("object")}.${node.get("key").word}`;
  return node.is("Index") ? js`${node.get("object")}[${node.get("key")}]` : js`${node}`;
}

/** The name of the method that `node` calls, or `""`. */
export function methodOf(node: Node | undefined): string {
  if (!node?.is("Call")) return "";
  const callee = unwrapped(node.get("callee"));
  return callee.is("Member") ? callee.get("key").word : "";
}

/** What a method is called on: the `list` of `list.pop()`. */
export function receiverOf(call: Node): Node {
  return unwrapped(call.get("callee")).get("object");
}

/** Whether `node` joins two values by one of `signs`. */
export function isBinary(node: Node, ...signs: string[]): boolean {
  return node.is("Binary") && signs.includes(node.word);
}

/** Whether `node` compares two values for equality. */
export function isEquality(node: Node): boolean {
  return isBinary(node, "==", "===", "!=", "!==");
}

/** Whether `node` asks which of two values is the smaller. */
export function isOrdering(node: Node): boolean {
  return isBinary(node, "<", "<=", ">", ">=");
}

/** Whether `node` is a plain `=`. */
export function isAssignment(node: Node | undefined): boolean {
  return node !== undefined && node.is("Assignment") && node.word === "=";
}

/** Whether `node` is taken as true or false. */
export function isCondition(node: Node): boolean {
  const { role, parent } = wrapped(node);
  if (role === "test") return !parent!.is("Case");
  if (parent!.is("Unary")) return parent!.word === "!";
  return isBinary(parent!, "&&", "||") && isCondition(parent!);
}

/** Whether `node` was seen to be an array. */
export function isList(node: Node, { typeOf }: Facts): boolean {
  return typeOf(node).startsWith("list");
}

/** Whether `node` was seen to be an array or an object. */
export function isObject(node: Node, { typeOf }: Facts): boolean {
  return /^(list|object)/.test(typeOf(node));
}

/** The loop of its own function that `node` is in. */
export function loopAround(node: Node): Node | undefined {
  const nearest = node.ancestors().find((around) => around.isLoop || around.isFunction);
  return nearest?.isLoop ? nearest : undefined;
}

/** Whether a statement ends with a jump, so that nothing runs on from it. */
export function endsFlow(statement: Node | undefined): boolean {
  if (statement?.is("Block")) return endsFlow(statement.children.at(-1));
  return statement?.is("Break", "Continue", "Return", "Throw") ?? false;
}

/** The expression that a statement consists of, if it is such a statement. */
export function expressionOf(statement: Node | undefined): Node | undefined {
  return statement?.is("ExpressionStatement") ? statement.get("value") : undefined;
}

/** The statements that follow `statement` in its block. */
export function following(statement: Node): Node[] {
  if (statement.role !== "item" || !statement.isStatement) return [];
  return statement.parent!.all("item").filter(({ start }) => start > statement.start);
}

/** The variables of the functions around `node` that are declared before it, the nearest first. */
export function variablesAt(node: Node, scopes: Scopes): Binding[] {
  const inFunctions = node.ancestors().slice(0, -1).flatMap((scope) => scopes.declaredIn(scope));
  return inFunctions.filter(({ declarations: [first] }) =>
    first.end <= node.start && first.is("Declarator", "Parameter")
  );
}

/** The identifier that declares a variable. */
export function declarationOf({ name, declarations: [first] }: Binding): Node {
  return first.code().find((node) => node.is("Identifier") && node.word === name) ?? first;
}
