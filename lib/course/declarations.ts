/**
 * The declarations at the top of a file, as a learner is shown them.
 *
 * @module
 */
import { parse } from "../typescript/parse.ts";
import { declaredBy, namesIn, Scopes } from "../typescript/scopes.ts";
import { Source } from "../typescript/source.ts";
import { type Node, withoutExport } from "../typescript/tree.ts";

/** What lies between two names: anything that a name cannot hold. */
const BETWEEN_NAMES = /[^\p{ID_Continue}$]+/u;
/** The start of `interface Bag {…}` and its like, with the name. */
const TYPE_DECLARATION = /^(?:interface|type|class|enum)\s+([^\s<={]+)/;

/** Whether `word` stands alone somewhere in `text`. */
export function mentions(text: string, word: string): boolean {
  return text.split(BETWEEN_NAMES).includes(word);
}

/** The tree of a text, whatever its line ends. Throws a `ParseError`. */
export function treeOf(text: string): Node {
  return parse(new Source(text.replaceAll("\r\n", "\n")));
}

/** The function or the interface of this name, if there is one. */
export function declarationNamed(tree: Node, name: string): Node | undefined {
  const declarations = tree.children.map(withoutExport);
  return declarations.find((node) =>
    node.is("FunctionDeclaration", "Interface") && node.get("name").word === name
  );
}

/** An `import type` is parsed as a declaration that has no code. */
export function isImport(statement: Node): boolean {
  return statement.is("Import", "Ambient") && /^import\b/.test(statement.text);
}

/** The name of the type that a statement declares, if it declares one. */
export function typeNameOf(statement: Node): string | undefined {
  return withoutExport(statement).text.match(TYPE_DECLARATION)?.[1];
}

/** Those of a file's `statements` that `users` need, directly or through one another. */
export function neededBy(users: readonly Node[], statements: readonly Node[]): Node[] {
  if (statements.length === 0) return [];
  const scopes = new Scopes(statements[0].root());
  const isUsedBy = (statement: Node, user: Node): boolean => {
    const typeName = typeNameOf(statement);
    if (typeName !== undefined) return mentions(user.text, typeName);
    const names = declaredBy(withoutExport(statement));
    const uses = names.flatMap((name) => scopes.bindingOf(name)?.uses ?? []);
    return uses.some((use) => user.contains(use));
  };
  const reached = new Set(users);
  // The loop also visits what is added to the set as it goes.
  for (const user of reached) {
    for (const statement of statements) if (isUsedBy(statement, user)) reached.add(statement);
  }
  return statements.filter((statement) => reached.has(statement));
}

/** The doc comment just above a declaration, with its line break, or nothing. */
export function commentOf(node: Node): string {
  const statement = node.parent?.is("Export") ? node.parent : node;
  const previous = statement.parent?.children.findLast(({ end }) => end <= statement.start);
  const between = node.source.text.slice(previous?.end ?? 0, statement.start).trimEnd();
  const start = between.lastIndexOf("/**");
  return start >= 0 && between.endsWith("*/") ? `${between.slice(start)}\n` : "";
}

/** A function's signature, with the lines of `opening` and then `todo` for a body. */
export function blankFunction(node: Node, opening = ""): string {
  const signature = node.source.text.slice(node.start, node.get("body").start).trimEnd();
  const parameters = node.all("parameter").filter((one) => one.is("Parameter"));
  const names = parameters.flatMap((one) => namesIn(one.get("name"))).map(({ word }) => word);
  const keyword = node.find("type")?.get("type").text === "void" ? "" : "return ";
  return `${signature} {\n${opening}  ${keyword}todo(${names.join(", ")});\n}`;
}

/** An interface's name and parameters, with `Todo` for its fields. */
export function blankType(node: Node): string {
  const parameters = node.find("types")?.text ?? "";
  return `type ${node.get("name").word}${parameters} = Todo${parameters};`;
}
