/**
 * The declarations at the top of a file, as a learner is shown them.
 *
 * @module
 */
import { parse } from "../typescript/parse.ts";
import { namesIn } from "../typescript/scopes.ts";
import { Source } from "../typescript/source.ts";
import { type Node, withoutExport } from "../typescript/tree.ts";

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

/** The doc comment just above a declaration, with its line break, or nothing. */
export function commentOf(node: Node): string {
  const statement = node.parent?.is("Export") ? node.parent : node;
  const previous = statement.parent?.children.findLast(({ end }) => end <= statement.start);
  const between = node.source.text.slice(previous?.end ?? 0, statement.start).trimEnd();
  const start = between.lastIndexOf("/**");
  return start >= 0 && between.endsWith("*/") ? `${between.slice(start)}\n` : "";
}

/** A function's signature, with `todo` for a body. */
export function blankFunction(node: Node): string {
  const signature = node.source.text.slice(node.start, node.get("body").start).trimEnd();
  const parameters = node.all("parameter").filter((one) => one.is("Parameter"));
  const names = parameters.flatMap((one) => namesIn(one.get("name"))).map(({ word }) => word);
  const keyword = node.find("type")?.get("type").text === "void" ? "" : "return ";
  return `${signature} {\n  ${keyword}todo(${names.join(", ")});\n}`;
}

/** An interface's name and parameters, with `Todo` for its fields. */
export function blankType(node: Node): string {
  const parameters = node.find("types")?.text ?? "";
  return `type ${node.get("name").word}${parameters} = Todo${parameters};`;
}
