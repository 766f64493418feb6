/**
 * A notebook's cells as source: what each declares and uses, and parts of them joined into a module.
 *
 * @module
 */
import { declaredBy, type Scopes } from "../../typescript/scopes.ts";
import { Source } from "../../typescript/source.ts";
import { roughTokens } from "../../typescript/tokens.ts";
import { type Node, withoutExport } from "../../typescript/tree.ts";

/** The words that start a declaration, in TypeScript or in C. */
const DECLARING_WORD = /^(function|const|let|class|type|interface|void|int|bool)$/;
/** A `;` that is alone at the start of its line, and so separates nothing. */
const LONE_SEMICOLON = /(^|\n);(?= |\n|$)/g;

/** A cell that has been read. */
export interface ParsedCell {
  readonly source: Source;
  readonly tree: Node;
  readonly scopes: Scopes;
}

/** A statement at the top of a cell. */
export interface Statement {
  readonly cell: ParsedCell;
  readonly node: Node;
}

/** The names, of values or of types, that a statement at the top of a cell declares. */
export function namesDeclaredBy(statement: Node): string[] {
  const inner = withoutExport(statement);
  const names = inner.is("TypeAlias", "Interface") ? inner.all("name") : declaredBy(statement);
  return names.map(({ word }) => word);
}

/** The names that a cell which cannot be read seems to declare, at the start of its lines. */
export function namesMeantBy(text: string): string[] {
  const tokens = roughTokens(text);
  const names: string[] = [];
  for (let i = 1; i < tokens.length; i++) {
    const keyword = tokens[i - 1];
    const lineStart = text.lastIndexOf("\n", keyword.start) + 1;
    const before = text.slice(lineStart, keyword.start);
    const isAtTop = before === "" || before === "export ";
    if (isAtTop && DECLARING_WORD.test(keyword.text)) names.push(tokens[i].text);
  }
  return names;
}

/** The names of a cell's top level, and the free ones, that a statement uses. */
export function namesUsedBy({ cell, node }: Statement): string[] {
  const isOuter = (use: Node): boolean => {
    if (!use.is("Identifier")) return false;
    const binding = cell.scopes.bindingOf(use);
    return binding === undefined || binding.scope === cell.tree;
  };
  return node.code().filter(isOuter).map(({ word }) => word);
}

/** The types that the declaration of a type names. */
export function typesUsedBy(node: Node): string[] {
  const itself = node.is("NamedType") ? [node.word] : [];
  return [...itself, ...node.children.flatMap(typesUsedBy)];
}

/** The latest statement of `cells` that declares `name`. */
export function declarationIn(cells: readonly ParsedCell[], name: string): Statement | undefined {
  for (const cell of cells.toReversed()) {
    const node = cell.tree.children.find((statement) => namesDeclaredBy(statement).includes(name));
    if (node) return { cell, node };
  }
  return undefined;
}

/** The statements of the same cell that fill what `declaration` declares, such as a table. */
export function fillersOf(
  { cell, node }: Statement,
  isData: (name: string) => boolean,
): Statement[] {
  if (!node.is("Variables")) return [];
  const declared = namesDeclaredBy(node);
  const others = cell.tree.children.filter((other) => namesDeclaredBy(other).length === 0);
  return others.map((other) => ({ cell, node: other })).filter((other) => {
    const names = namesUsedBy(other);
    return names.some((name) => declared.includes(name)) && names.every(isData);
  });
}

/** The text of a cell, with spaces for all but `kept`: lines keep their numbers. */
export function excerpt({ source, tree }: ParsedCell, kept: ReadonlySet<Node>): string {
  let text = source.text;
  for (const { start, end } of tree.children.filter((statement) => !kept.has(statement))) {
    // A `;` stays in its place, so that its neighbours do not run into each other.
    const blank = text.slice(start + 1, end).replace(/[^\n]/g, " ");
    text = `${text.slice(0, start)};${blank}${text.slice(end)}`;
  }
  return text.replace(LONE_SEMICOLON, "$1 ").trimEnd();
}

/** Pieces of code as one source, in each of which lines count from 1. */
export function joinedSource(pieces: readonly string[], name: string): Source {
  const restarts: number[] = [];
  let text = "";
  for (const piece of pieces) {
    restarts.push(text.length);
    text += `${piece}\n`;
  }
  return new Source(text, name, restarts);
}
