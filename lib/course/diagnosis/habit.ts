import type { Text } from "../../language.ts";
import type { Scopes } from "../../typescript/scopes.ts";
import { type Node, unwrapped } from "../../typescript/tree.ts";
import type { Edit } from "./edits.ts";

/** A mistake that has a shape in the code, and a mechanical cure. */
export interface Habit {
  readonly diagnosis: string;
  /**
   * What it takes to blame it: `"shape"` if code of that shape is always wrong; else how far the
   * answer must get once it is cured.
   */
  readonly proof: "shape" | "further" | "all";
  /** If `node` has the shape, the edits that would cure it. */
  cure(node: Node, scopes: Scopes): Edit[] | undefined;
  explain(node: Node): Text;
}

const LONGEST_SNIPPET = 50;

/** A piece of code, to stand in a sentence. */
export function code(node: Node): string {
  const text = node.text.replace(/\s+/g, " ");
  return `\`${text.length > LONGEST_SNIPPET ? `${text.slice(0, LONGEST_SNIPPET)}…` : text}\``;
}

/** The one edit that replaces `node`. */
export function replace(node: Node, text: string): Edit[] {
  return [{ node, text }];
}

/** The name of the method that `node` calls, if it is such a call. */
export function methodOf(node: Node): string | undefined {
  const callee = node.is("Call") ? unwrapped(node.get("callee")) : undefined;
  return callee?.is("Member") ? callee.get("key").word : undefined;
}

/** Whether `node` compares two values for equality. */
export function isEquality(node: Node): boolean {
  return node.is("Binary") && /^[=!]==?$/.test(node.word);
}
