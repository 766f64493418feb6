/**
 * The grammar of `import` and `export`. A `Specifier` has the name inside the module as its `name`
 * and the name outside as its `word`, which is `*` for the whole module.
 *
 * @module
 */
import type { Parser } from "../parser.ts";
import type { Node, Parts } from "../tree.ts";
import { classOf, decorators } from "./classes.ts";
import { declaration } from "./declarations.ts";
import { primary } from "./values.ts";

/** An import or an export, if one comes next. */
export function moduleItem(p: Parser): Node | undefined {
  if (p.at("import")) return ["(", "."].includes(p.peek().text) ? undefined : importOf(p);
  if (p.at("export")) return exportOf(p);
  return p.at("@") ? p.attempt("decorated export", decoratedExport) : undefined;
}

function importOf(p: Parser): Node {
  const { start } = p.next();
  if (p.token.kind === "string") return p.node("Import", start, origin(p));
  const after = p.peek();
  const isNamedType = [",", "="].includes(after.text) || p.peek(after).kind === "string";
  const isTypeOnly = p.at("type") && (after.text === "{" || !isNamedType);
  if (isTypeOnly) p.next();
  const item: Node[] = [];
  if (p.atIdentifier()) {
    const name = p.identifier();
    if (p.eat("=")) {
      const value = p.grammar.chain(p);
      p.semicolon();
      return p.node(isTypeOnly ? "Ambient" : "ImportAlias", start, { name, value });
    }
    item.push(p.node("Specifier", name.start, { name }, "default"));
    p.eat(",");
  }
  if (p.at("*")) {
    const star = p.next();
    p.expect("as");
    item.push(p.node("Specifier", star.start, { name: p.identifier() }, "*"));
  } else if (p.at("{")) {
    item.push(...p.list("{}", importSpecifier));
  }
  p.expect("from");
  return p.node(isTypeOnly ? "Ambient" : "Import", start, { item, ...origin(p) }, "from");
}

/** The module's address and attributes, which end the statement. */
function origin(p: Parser): Parts {
  const from = p.string();
  const attributes = p.eat("with") ? primary(p) : undefined;
  p.semicolon();
  return { from, attributes };
}

/** `a`, `a as b` or `type a`: one word to four. */
function specifierWords(p: Parser): { first: Node; last: Node; isType: boolean } {
  const words: Node[] = [];
  do words.push(p.token.kind === "string" ? p.string() : p.name()); while (
    words.length < 4 && (p.token.kind === "name" || p.token.kind === "string")
  );
  const isType = words.length % 2 === 0;
  const [first, keyword, last = first] = words.slice(isType ? 1 : 0);
  if ((isType && words[0].word !== "type") || (keyword && keyword.word !== "as")) {
    p.fail(["a `,` is missing between two names", "il manque une `,` entre deux noms"]);
  }
  return { first, last, isType };
}

function importSpecifier(p: Parser): Node {
  const { start } = p;
  const { first, last, isType } = specifierWords(p);
  last.kind = "Identifier";
  return p.node(isType ? "Ambient" : "Specifier", start, { name: last }, first.word);
}

function exportSpecifier(p: Parser): Node {
  const { start } = p;
  const { first, last, isType } = specifierWords(p);
  return p.node(isType ? "Ambient" : "Specifier", start, { name: first }, last.word);
}

function exportOf(p: Parser): Node {
  const { start } = p.next();
  if (p.eat("default")) {
    const isDeclaration = p.at("function", "class", "abstract", "interface", "async", "@");
    const declared = isDeclaration ? declaration(p) : undefined;
    const value = declared ?? p.grammar.expression(p);
    if (!declared) p.semicolon();
    return p.node("ExportDefault", start, { value });
  }
  const isTypeOnly = p.at("type") && ["{", "*"].includes(p.peek().text);
  if (isTypeOnly) p.next();
  if (p.at("{", "*")) return exportList(p, start, isTypeOnly);
  const value = p.at("import") ? importOf(p) : declaration(p);
  if (!value) p.unexpected(["`function` or `const`", "`function` ou `const`"]);
  return p.node("Export", start, { value });
}

/** `export * from`, whose word is `*`, or a list of names. */
function exportList(p: Parser, start: number, isTypeOnly: boolean): Node {
  const kind = isTypeOnly ? "Ambient" : "ExportList";
  if (p.at("*") && p.peek().text !== "as") {
    p.next();
    p.expect("from");
    return p.node(kind, start, origin(p), "*");
  }
  const item = p.at("*") ? [exportedModule(p)] : p.list("{}", exportSpecifier);
  if (p.eat("from")) return p.node(kind, start, { item, ...origin(p) });
  p.semicolon();
  for (const specifier of item) specifier.get("name").kind = "Identifier";
  return p.node(kind, start, { item });
}

function exportedModule(p: Parser): Node {
  const name = p.leaf("Name");
  p.expect("as");
  const outside = p.token.kind === "string" ? p.string() : p.name();
  return p.node("Specifier", name.start, { name }, outside.word);
}

function decoratedExport(p: Parser): Node | undefined {
  const { start } = p;
  const earlier = decorators(p);
  if (!p.eat("export")) return undefined;
  const kind = p.eat("default") ? "ExportDefault" : "Export";
  return p.node(kind, start, { value: classOf(p, "ClassDeclaration", earlier) });
}
