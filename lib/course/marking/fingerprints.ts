/**
 * The fingerprints of an answer: its runs of a few tokens, as in MOSS. An answer is short, so all
 * are kept, where MOSS keeps a sample. As in JPlag, the tokens come from the syntax tree, and code
 * that does nothing has none.
 *
 * @module
 */
import { ParseError } from "../../typescript/parser.ts";
import { declaredBy, Scopes } from "../../typescript/scopes.ts";
import { isWritten, type Node } from "../../typescript/tree.ts";
import { exerciseOf } from "../course.ts";
import { treeOf } from "../declarations.ts";
import type { Exercise } from "../exercise.ts";

/** How many tokens make a fingerprint. */
const RUN = 6;

/** Whether a statement only prints, or declares or sets variables that are never read. */
function isIdle(statement: Node, scopes: Scopes): boolean {
  const isUnread = (name: Node): boolean => {
    const uses = scopes.bindingOf(name)?.uses;
    return uses?.every((use) => isWritten(use) && use.parent!.parent!.is("ExpressionStatement")) ??
      false;
  };
  if (statement.is("Variables")) {
    return statement.owner() !== undefined && declaredBy(statement).every(isUnread);
  }
  if (!statement.is("ExpressionStatement")) return statement.is("Empty");
  const [target] = statement.get("value").children;
  if (target === undefined) return false;
  return target.text.startsWith("console.") || (isWritten(target) && isUnread(target));
}

/** A node's kind, with its operator, its value or its name, unless the student chose that name. */
function tokenOf(node: Node, scopes: Scopes): string {
  if (node.is("Variables", "Property", "Template") || node.isFunction) return node.kind;
  if (!node.is("Identifier")) return `${node.kind} ${node.word}`;
  const declaration = scopes.bindingOf(node)?.declarations[0];
  if (declaration === undefined) return node.word;
  return declaration.is("Specifier") ? declaration.word : node.kind;
}

/** The tokens of the functions that an exercise asks for, and of each helper that they use. */
function tokensOf(tree: Node, exercise: Exercise): string[][] {
  const scopes = new Scopes(tree);
  const declares = (statement: Node, owner: (name: string) => boolean): boolean =>
    declaredBy(statement).some(({ word }) => owner(word));
  const own = tree.children.filter((statement) =>
    !statement.is("Import") &&
    !declares(statement, (name) => (exerciseOf(name) ?? exercise) !== exercise)
  );
  const reached = new Set(
    own.filter((statement) => declares(statement, (name) => name in exercise.reference)),
  );
  const write = (node: Node, tokens: string[]): void => {
    if (node.isErased || isIdle(node, scopes)) return;
    const isLayout = node.is(
      "Block",
      "Cast",
      "Export",
      "ExpressionStatement",
      "NonNull",
      "Parentheses",
    );
    if (!isLayout) tokens.push(tokenOf(node, scopes));
    const binding = scopes.bindingOf(node);
    if (binding?.scope === tree) {
      const helper = own.find((statement) => statement.contains(binding.declarations[0]));
      if (helper) reached.add(helper);
    }
    for (const child of node.children) write(child, tokens);
  };
  const written: string[][] = [];
  // The loop also visits the helpers that are added to the set as it goes.
  for (const statement of reached) {
    const tokens: string[] = [];
    write(statement, tokens);
    written.push(tokens);
  }
  return written;
}

/** The fingerprints of an answer to `exercise`. Code that cannot be parsed has none. */
export function fingerprintsOf(code: string, exercise: Exercise): Set<string> {
  const fingerprints = new Set<string>();
  try {
    for (const tokens of tokensOf(treeOf(code), exercise)) {
      for (let end = RUN; end <= tokens.length; end++) {
        fingerprints.add(tokens.slice(end - RUN, end).join());
      }
    }
  } catch (error) {
    if (!(error instanceof ParseError || error instanceof RangeError)) throw error;
  }
  return fingerprints;
}
