/**
 * The walk that writes a tree as JavaScript, and the names that compiled code shares. The other files
 * of this folder give it its rules.
 *
 * @module
 */
import type { Kind } from "../../typescript/kinds.ts";
import type { Scopes } from "../../typescript/scopes.ts";
import type { Node } from "../../typescript/tree.ts";
import { Site } from "../site.ts";

/** Every name that compiled code adds starts with this. */
export const PREFIX = "$dedale";
/** The meter, in compiled code. */
export const METER = `${PREFIX}Meter`;
/** The call under way, in compiled code. */
export const FRAME = `${PREFIX}Frame`;
/** What enums and decorators need when they run, in compiled code. */
export const SUPPORT = `${PREFIX}Support`;

/** Writes one kind of node as JavaScript. */
export type Rule = (node: Node, printer: Printer) => string;

/** The rule of each kind of node that is not simply copied. */
export type Rules = Partial<Record<Kind, Rule>>;

/** How to write a tree. */
export interface PrinterOptions {
  readonly scopes: Scopes;
  readonly rules: Rules;
  /** Adds the meter's calls to the code of a node. */
  instrument(node: Node, code: string, printer: Printer): string;
  /** The expression that gives the list of sites, in compiled code. */
  readonly siteList: string;
  /** Whether each line lets the meter read its variables. */
  readonly traced: boolean;
}

/** Writes a tree as JavaScript: each node is its own text, with its children rewritten. */
export class Printer {
  readonly sites: Site[] = [];
  readonly #numbers = new Map<Node, number>();

  constructor(readonly options: PrinterOptions) {}

  /** The code of a node, with the meter's calls. No node gives no code. */
  print(node: Node | undefined): string {
    if (node === undefined) return "";
    if (node.isErased) {
      const needsStatement = node.role === "then" || node.role === "body";
      return needsStatement ? ";" : " ";
    }
    return this.options.instrument(node, this.bare(node), this);
  }

  /** The code of a node, with the meter's calls only in its children. */
  protected bare(node: Node): string {
    const rule = this.options.rules[node.kind];
    return rule ? rule(node, this) : this.copy(node);
  }

  /** The code of several nodes. */
  list(nodes: readonly Node[], separator: string): string {
    return nodes.map((node) => this.print(node)).join(separator);
  }

  /** The text of a node, with each of its children printed. */
  copy(node: Node): string {
    const { text } = node.source;
    let code = "";
    let done = node.start;
    for (const child of node.children) {
      code += text.slice(done, child.start) + this.print(child);
      done = child.end;
    }
    return code + text.slice(done, node.end);
  }

  /** The expression that gives the site of `node`, in compiled code. */
  site(node: Node): string {
    if (!this.#numbers.has(node)) {
      this.#numbers.set(node, this.sites.length);
      this.sites.push(new Site(node, this.options.scopes));
    }
    return `${this.options.siteList}[${this.#numbers.get(node)}]`;
  }
}
