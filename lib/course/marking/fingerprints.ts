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
/** What only wraps code. */
const LAYOUT = [
  "Block",
  "Cast",
  "Export",
  "ExpressionStatement",
  "NonNull",
  "Parentheses",
] as const;

/** Whether a name is that of a variable which is at most set, by statements of their own. */
function isUnread(name: Node, scopes: Scopes): boolean {
  const binding = scopes.bindingOf(name);
  if (binding === undefined) return false;
  return binding.uses.every((use) =>
    isWritten(use) && use.parent!.parent!.is("ExpressionStatement")
  );
}

/** Whether a statement only prints, or declares or sets variables that are never read. */
function isIdle(statement: Node, scopes: Scopes): boolean {
  if (statement.is("Variables") && statement.owner()) {
    return declaredBy(statement).every((name) => isUnread(name, scopes));
  }
  if (!statement.is("ExpressionStatement")) return statement.is("Empty");
  const [target] = statement.get("value").children;
  if (target === undefined) return false;
  return target.text.startsWith("console.") || (isWritten(target) && isUnread(target, scopes));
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
  const exerciseAnswered = (statement: Node): Exercise | undefined =>
    declaredBy(statement).map(({ word }) => exerciseOf(word)).find((one) => one !== undefined);
  const statements = tree.children.filter((statement) => !statement.is("Import"));
  const helpers = statements.filter((statement) => exerciseAnswered(statement) === undefined);
  const reached = new Set(
    statements.filter((statement) => exerciseAnswered(statement) === exercise),
  );
  const write = (node: Node, tokens: string[]): void => {
    if (node.isErased || isIdle(node, scopes)) return;
    if (!node.is(...LAYOUT)) tokens.push(tokenOf(node, scopes));
    const binding = scopes.bindingOf(node);
    if (binding?.scope === tree) {
      const helper = helpers.find((statement) => statement.contains(binding.declarations[0]));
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
