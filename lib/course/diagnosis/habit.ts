/**
 * What a habit is, and the questions about code that the habits share.
 *
 * @module
 */
import type { Text } from "../../language.ts";
import type { Scopes } from "../../typescript/scopes.ts";
import { type Node, unwrapped } from "../../typescript/tree.ts";
import type { Edit } from "./edits.ts";

/** A common mistake, which can be recognised by its shape in the code. */
export type Habit = AlwaysWrong | SometimesWrong;

interface Explained {
  readonly diagnosis: string;
  /** The code to quote, if it is not the node at fault. */
  subject?(node: Node): Node;
  /** @param code The subject, quoted. */
  explain(code: string, node: Node): Text;
}

/** A shape that is proof enough. */
interface AlwaysWrong extends Explained {
  readonly proof: "shape";
  matches(node: Node, scopes: Scopes): boolean;
}

/** A shape that right code may have too: it is blamed only if curing it helps. */
export interface SometimesWrong extends Explained {
  /** How far the answer must get once it is cured: past the case that it failed, or through all. */
  readonly proof: "further" | "all";
  /** If `node` has the shape, the edits that would cure it. */
  cure(node: Node, scopes: Scopes): Edit[] | undefined;
}

/** The one edit that replaces `node`. */
export function replace(node: Node, text: string): Edit[] {
  return [{ node, text }];
}

/** The name of the method that `node` calls, if it is such a call. */
export function methodOf(node: Node): string | undefined {
  if (!node.is("Call")) return undefined;
  const callee = unwrapped(node.get("callee"));
  return callee.is("Member") ? callee.get("key").word : undefined;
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

/** Whether `node` asks if two values differ. */
export function isInequality(node: Node): boolean {
  return isBinary(node, "!=", "!==");
}

/** Whether `node` asks which of two values is the smaller. */
export function isOrdering(node: Node): boolean {
  return isBinary(node, "<", "<=", ">", ">=");
}
