import type { Node } from "../../typescript/tree.ts";

/** In characters. */
const LONGEST_SNIPPET = 50;

/** A piece of code, on one line and between backquotes, to stand in a sentence. */
export function snippet(node: Node): string {
  const text = node.text.replace(/\s+/g, " ");
  const cut = text.length > LONGEST_SNIPPET ? `${text.slice(0, LONGEST_SNIPPET)}…` : text;
  return `\`${cut}\``;
}

/** Names between backquotes, with commas between them. */
export function nameList(names: readonly string[]): string {
  return names.map((name) => `\`${name}\``).join(", ");
}
