/**
 * What is left of an answer once its names and its layout are taken away.
 *
 * @module
 */
import { parse } from "../../typescript/parse.ts";
import { ParseError } from "../../typescript/parser.ts";
import { type Binding, declaredBy, Scopes } from "../../typescript/scopes.ts";
import { Source } from "../../typescript/source.ts";
import type { Node } from "../../typescript/tree.ts";

/** An answer without its names and its layout. */
export interface Shape {
  /** Equal for two answers that differ by nothing else. */
  readonly key: string;
  /** How many pieces of syntax it has: names, values, operations and statements. */
  readonly size: number;
}

function isNoise(node: Node): boolean {
  return node.isErased || node.is("Empty", "Import", "ExportList");
}

/** The text of a template around its `${…}`. */
function fixedParts(template: Node): string[] {
  const starts = [template.start, ...template.children.map(({ end }) => end)];
  const ends = [...template.children.map(({ start }) => start), template.end];
  return starts.map((start, i) => template.source.text.slice(start, ends[i]).trim());
}

/** What a node says beyond its kind and its children, however that was spelt. */
function wordOf(node: Node): string {
  if (node.is("Variables", "Property")) return "";
  if (node.is("Number")) {
    // `1_000`, `1000n` and `1e3` are one number.
    const digits = node.word.replace(/_|n$/g, "");
    return String(Number(digits));
  }
  if (node.is("Template")) return fixedParts(node).join();
  // `++x` and `x++` have the same word.
  const isPrefix = node.is("Update") && node.start < node.get("value").start;
  return isPrefix ? `${node.word}x` : node.word;
}

/** Writes statements in one standard way, with a number in place of each declared name. */
class Writer {
  /** How many pieces of syntax have been written. */
  size = 0;
  readonly #numbers = new Map<Binding, number>();

  /** @param statements Those to write. It grows by the helpers that they use, as they are met. */
  constructor(readonly scopes: Scopes, readonly statements: Set<Node>) {}

  write(node: Node): string {
    if (node.is("Parentheses", "Cast", "NonNull", "Export")) return this.write(node.get("value"));
    const children = node.children.filter((child) => !isNoise(child));
    if (node.is("Block") && children.length === 1) return this.write(children[0]);
    if (!node.is("Block")) this.size++;
    if (node.is("Identifier")) return this.#name(node);
    const parts = children.map((child) => `${child.role}=${this.write(child)}`);
    // `{ row }` and `{ "row": row }` are both written as `{ row: row }`.
    const isShorthand = node.is("Property") && node.find("key") === undefined;
    if (isShorthand) {
      this.size++;
      parts.unshift(`key=Name${JSON.stringify(node.word)}()`);
    }
    const isQuotedKey = node.is("String") && node.role === "key" && node.parent!.is("Property");
    const kind = isQuotedKey ? "Name" : node.kind;
    return `${kind}${JSON.stringify(wordOf(node))}(${parts})`;
  }

  #name(identifier: Node): string {
    const binding = this.scopes.bindingOf(identifier);
    if (binding === undefined) return identifier.word;
    const [declaration] = binding.declarations;
    if (declaration.is("Specifier")) return declaration.word;
    if (!this.#numbers.has(binding)) {
      this.#numbers.set(binding, this.#numbers.size);
      // The last of the ancestors is the whole program.
      const outermost = [declaration, ...declaration.ancestors()].at(-2)!;
      this.statements.add(outermost);
    }
    return `#${this.#numbers.get(binding)}`;
  }
}

function shapeOfProgram(program: Node, functions: readonly string[]): Shape {
  const statements = program.children.filter((statement) => !isNoise(statement));
  const asked = functions.flatMap((name) =>
    statements.filter((statement) => declaredBy(statement).some(({ word }) => word === name))
  );
  const toWrite = new Set(asked.length > 0 ? asked : statements);
  const writer = new Writer(new Scopes(program), toWrite);
  const written: string[] = [];
  for (const statement of writer.statements) written.push(writer.write(statement));
  return { key: written.join(), size: writer.size };
}

/**
 * The shape of the named `functions` of `code`, with the helpers that they use, in whatever order
 * these were written. Code that cannot be parsed has none.
 */
export function shapeOf(code: string, functions: readonly string[]): Shape | undefined {
  try {
    return shapeOfProgram(parse(new Source(code)), functions);
  } catch (error) {
    if (error instanceof ParseError || error instanceof RangeError) return undefined;
    throw error;
  }
}
