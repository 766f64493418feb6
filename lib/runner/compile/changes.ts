/**
 * Changes to a module, made as it is written out. They are put together from its own nodes, so
 * nothing is read again, and two changes combine even if one lies inside the other.
 *
 * @module
 */
import type { Node } from "../../typescript/tree.ts";
import { Printer } from "./printer.ts";

/** New code for a node: JavaScript, with nodes of the module in it. Only those are metered. */
export interface Edit {
  readonly node: Node;
  readonly code: readonly (string | Node)[];
}

/** Edits that go together. In their code, a node that one of them replaces stands for what it was. */
export type Change = readonly Edit[];

/** A printer that makes changes, and remembers the code of what they leave alone. */
export class ChangingPrinter extends Printer {
  readonly #unchanged = new Map<Node, string>();
  /** For each node that is edited, the changes that do so. The last one is outermost. */
  #changesAt = new Map<Node, Change[]>();
  /** The nodes that are edited, and all those around them. */
  #touched = new Set<Node>();

  /** Makes these changes from now on, and no others. */
  use(changes: readonly Change[]): void {
    this.#changesAt = new Map();
    this.#touched = new Set();
    for (const change of changes) {
      for (const { node } of change) {
        this.#changesAt.set(node, [...this.#changesAt.get(node) ?? [], change]);
        for (const around of [node, ...node.ancestors()]) this.#touched.add(around);
      }
    }
  }

  override print(node: Node | undefined): string {
    if (node === undefined || this.#touched.has(node)) return super.print(node);
    if (!this.#unchanged.has(node)) this.#unchanged.set(node, super.print(node));
    return this.#unchanged.get(node)!;
  }

  protected override bare(node: Node): string {
    const change = this.#changesAt.get(node)?.at(-1);
    if (change === undefined) return super.bare(node);
    const { code } = change.find((edit) => edit.node === node)!;
    const printed = code.map((part) => {
      if (typeof part === "string") return part;
      const changes = this.#changesAt.get(part) ?? [];
      this.#changesAt.set(part, changes.filter((other) => other !== change));
      // The meter's calls for the node itself go round all its new code.
      const text = part === node && !node.isStatement ? this.bare(part) : this.print(part);
      this.#changesAt.set(part, changes);
      return text;
    });
    return printed.join("");
  }
}
