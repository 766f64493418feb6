/**
 * Imports and exports. A module becomes the body of a function, so each use of an imported name
 * reads it from the module that exports it: it stays live, and modules may import each other.
 *
 * @module
 */
import { declaredBy, type Scopes } from "../../typescript/scopes.ts";
import { type Node, wrapped } from "../../typescript/tree.ts";
import { DEFAULT_EXPORT, memberNamed, namespaceFields } from "./erase.ts";
import { PREFIX, type Printer, type Rules } from "./printer.ts";

/** The module's link to the others, in compiled code. */
export const MODULE = `${PREFIX}Module`;

/** The variable that holds the module which an import statement names. */
export function importedAs(statement: Node): string {
  return `${PREFIX}Import${statement.start}`;
}

/** The specifiers of an import that are used as values. TypeScript drops the others. */
export function usedSpecifiers(statement: Node, scopes: Scopes): Node[] {
  return statement.all("item").filter((specifier) => {
    if (specifier.isErased) return false;
    const { declarations, uses } = scopes.bindingOf(specifier.get("name"))!;
    return declarations.length === 1 && uses.length > 0;
  });
}

/** The statements that make another module run first. */
export function requestsOf(program: Node, scopes: Scopes): Node[] {
  return program.children.filter((statement) => {
    if (statement.is("ExportList")) return statement.find("from") !== undefined;
    if (!statement.is("Import")) return false;
    const isBare = statement.word !== "from";
    return isBare || usedSpecifiers(statement, scopes).length > 0;
  });
}

/** The code that reads the variable or the import that `identifier` names. */
function variable(identifier: Node, printer: Printer): string {
  const declarations = printer.options.scopes.bindingOf(identifier)?.declarations ?? [];
  // A declaration of the module's own hides an import of the same name.
  const isImported = declarations.length > 0 && declarations.every((one) => one.is("Specifier"));
  if (!isImported) return identifier.text;
  const specifier = declarations.at(-1)!;
  const module = importedAs(specifier.parent!);
  return specifier.word === "*" ? module : `${module}[${JSON.stringify(specifier.word)}]`;
}

/** `code`, adjusted so that it can replace `identifier`. */
export function reference(identifier: Node, code: string): string {
  if (code === identifier.text) return code;
  // Called as a field, a function would get its module as `this`; as `(0, module.f)()`, it does not.
  return wrapped(identifier).role === "callee" ? ` (0, ${code})` : code;
}

/** A shorthand, as in `{ a }`, gets its key written out, since its value may be rewritten. */
function property(node: Node, printer: Printer): string {
  const code = printer.copy(node);
  const isShorthand = node.find("key") === undefined;
  return isShorthand ? `[${JSON.stringify(node.word)}]: ${code}` : code;
}

function exported(node: Node, printer: Printer): string {
  const code = printer.print(node.get("value"));
  return node.parent!.is("Namespace") ? `${code}; ${namespaceFields(node)}` : code;
}

function exportedByDefault(node: Node, printer: Printer): string {
  const value = node.get("value");
  if (value.isStatement || value.isErased) return printer.print(value);
  return isTypeName(value, printer) ? "" : `const ${DEFAULT_EXPORT} = ${printer.print(value)}`;
}

/** Whether `node` names a type of the module, and no value. */
function isTypeName(node: Node, printer: Printer): boolean {
  if (!node.is("Identifier") || printer.options.scopes.bindingOf(node)) return false;
  const declarations = node.root().children.map((one) => one.find("value") ?? one);
  return declarations.some((one) => one.isErased && one.find("name")?.word === node.word);
}

/** A name, and the code that reads its value. */
type Getter = readonly [name: string, code: string];

/** The names that a statement exports from the module's own code. */
function exportedBy(statement: Node, printer: Printer): Getter[] {
  const declared = declaredBy(statement);
  if (statement.is("Export")) return declared.map(({ word, text }) => [word, text]);
  if (statement.is("ExportDefault")) {
    const hasValue = exportedByDefault(statement, printer).trim() !== "";
    return hasValue ? [["default", declared[0]?.text ?? DEFAULT_EXPORT]] : [];
  }
  if (!statement.is("ExportList") || statement.find("from")) return [];
  const values = statement.all("item").filter((specifier) =>
    !specifier.isErased && !isTypeName(specifier.get("name"), printer)
  );
  return values.map((specifier) => [specifier.word, variable(specifier.get("name"), printer)]);
}

/** An object with a getter for each name that the module exports from its own code. */
export function exportGetters(program: Node, printer: Printer): string {
  return gettersOf(program.children.flatMap((statement) => exportedBy(statement, printer)));
}

/** An object with a getter for each name that the module declares at its top, exported or not. */
export function topLevelGetters(program: Node, printer: Printer): string {
  const bindings = printer.options.scopes.declaredIn(program);
  const own = bindings.filter(({ declarations }) => !declarations.at(-1)!.is("Specifier"));
  return gettersOf(own.map(({ name }) => [name, name]));
}

function gettersOf(getters: readonly Getter[]): string {
  const written = getters.map(([name, code]) =>
    `get ${JSON.stringify(name)}() { return ${code}; }`
  );
  return `{ ${written.join(", ")} }`;
}

/** The rules for a module. */
export const MODULE_LINKS: Rules = {
  Export: exported,
  ExportDefault: exportedByDefault,
  ExportList: () => "",
  Property: property,
  DynamicImport: (node, printer) => `${MODULE}.import(${printer.list(node.all("argument"), ", ")})`,
  Identifier: (node, printer) =>
    reference(node, memberNamed(node, printer) ?? variable(node, printer)),
  Import: () => "",
  ImportMeta: () => `${MODULE}.meta`,
};
