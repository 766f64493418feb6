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

/** The words of `type a as b`. */
const MAX_SPECIFIER_WORDS = 4;

/** An import or an export, if one comes next. */
export function moduleItem(p: Parser): Node | undefined {
  if (p.at("import")) {
    // `import(…)` and `import.meta` are values.
    const isValue = ["(", "."].includes(p.peek().text);
    return isValue ? undefined : importOf(p);
  }
  if (p.at("export")) return exportOf(p);
  return p.at("@") ? p.attempt("decorated export", decoratedExport) : undefined;
}

/** An import. Its word is `from`, unless it only runs a module, as `import "./a.ts"` does. */
function importOf(p: Parser): Node {
  const { start } = p.next();
  if (p.token.kind === "string") return p.node("Import", start, origin(p));
  const isTypeOnly = atTypeOnlyImport(p);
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
  if (p.at("*")) item.push(importedModule(p));
  else if (p.at("{")) item.push(...p.list("{}", importSpecifier));
  p.expect("from");
  return p.node(isTypeOnly ? "Ambient" : "Import", start, { item, ...origin(p) }, "from");
}

/** Whether the keyword `type` comes next. In `import type from "./a.ts"`, it is a name. */
function atTypeOnlyImport(p: Parser): boolean {
  if (!p.at("type")) return false;
  const after = p.peek();
  if (after.text === "{") return true;
  const isName = [",", "="].includes(after.text) || p.peek(after).kind === "string";
  return !isName;
}

/** `* as name`, in an import. */
function importedModule(p: Parser): Node {
  const { start } = p.next();
  p.expect("as");
  return p.node("Specifier", start, { name: p.identifier() }, "*");
}

/** The module's address and attributes, which end the statement. */
function origin(p: Parser): Parts {
  const from = p.string();
  const attributes = p.eat("with") ? primary(p) : undefined;
  p.semicolon();
  return { from, attributes };
}

/** A name as other modules know it, which may be a string. */
function outsideName(p: Parser): Node {
  return p.token.kind === "string" ? p.string() : p.name();
}

/** `a`, `a as b`, `type a` or `type a as b`. Any word can be a name, so the word count decides. */
function specifierWords(p: Parser): { first: Node; last: Node; isType: boolean } {
  const words = [outsideName(p)];
  while (words.length < MAX_SPECIFIER_WORDS && ["name", "string"].includes(p.token.kind)) {
    words.push(outsideName(p));
  }
  const isType = words.length % 2 === 0;
  const [first, keyword, last = first] = isType ? words.slice(1) : words;
  const lacksType = isType && words[0].word !== "type";
  const lacksAs = keyword !== undefined && keyword.word !== "as";
  if (lacksType || lacksAs) {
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
  if (p.eat("default")) return p.node("ExportDefault", start, { value: defaultValue(p) });
  const isTypeOnly = p.at("type") && ["{", "*"].includes(p.peek().text);
  if (isTypeOnly) p.next();
  if (p.at("{", "*")) return exportList(p, start, isTypeOnly);
  const value = p.at("import") ? importOf(p) : declaration(p);
  if (!value) p.unexpected(["`function` or `const`", "`function` ou `const`"]);
  return p.node("Export", start, { value });
}

/** What follows `export default`: a declaration, or an expression and its semicolon. */
function defaultValue(p: Parser): Node {
  const mayDeclare = p.at("function", "class", "abstract", "interface", "async", "@");
  const declared = mayDeclare ? declaration(p) : undefined;
  if (declared) return declared;
  const value = p.grammar.expression(p);
  p.semicolon();
  return value;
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
  // With no `from`, the names are this module's own variables.
  for (const specifier of item) specifier.get("name").kind = "Identifier";
  return p.node(kind, start, { item });
}

/** `* as name`, in an export. */
function exportedModule(p: Parser): Node {
  const name = p.leaf("Name");
  p.expect("as");
  const outside = outsideName(p);
  return p.node("Specifier", name.start, { name }, outside.word);
}

function decoratedExport(p: Parser): Node | undefined {
  const { start } = p;
  const earlier = decorators(p);
  if (!p.eat("export")) return undefined;
  const kind = p.eat("default") ? "ExportDefault" : "Export";
  return p.node(kind, start, { value: classOf(p, "ClassDeclaration", earlier) });
}
