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
    const binding = specifier.isErased ? undefined : scopes.bindingOf(specifier.get("name"))!;
    return binding?.declarations.length === 1 && binding.uses.length > 0;
  });
}

/** The statements that make another module run first. */
export function requestsOf(program: Node, scopes: Scopes): Node[] {
  return program.children.filter((statement) => {
    if (statement.is("ExportList")) return statement.find("from") !== undefined;
    if (!statement.is("Import")) return false;
    return statement.word === "" || usedSpecifiers(statement, scopes).length > 0;
  });
}

/** The code that reads the variable or the import that `identifier` names. */
function variable(identifier: Node, printer: Printer): string {
  const specifier = printer.options.scopes.bindingOf(identifier)?.declarations
    .reduce((first, next) => first.is("Specifier") ? next : first);
  if (!specifier?.is("Specifier")) return identifier.text;
  const module = importedAs(specifier.parent!);
  return specifier.word === "*" ? module : `${module}[${JSON.stringify(specifier.word)}]`;
}

function reference(identifier: Node, code: string): string {
  if (code === identifier.text) return code;
  // Called as a field, a function would get its module as `this`.
  return wrapped(identifier).role === "callee" ? ` (0, ${code})` : code;
}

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

function isTypeName(node: Node, printer: Printer): boolean {
  if (!node.is("Identifier") || printer.options.scopes.bindingOf(node)) return false;
  const declarations = node.ancestors().at(-1)!.children.map((one) => one.find("value") ?? one);
  return declarations.some((one) => one.isErased && one.find("name")?.word === node.word);
}

/** An object with a getter for each name that the module exports from its own code. */
export function exportGetters(program: Node, printer: Printer): string {
  const getters: [name: string, code: string][] = [];
  for (const statement of program.children) {
    const declared = declaredBy(statement);
    if (statement.is("Export")) {
      for (const { word, text } of declared) getters.push([word, text]);
    } else if (statement.is("ExportDefault")) {
      const hasValue = exportedByDefault(statement, printer).trim() !== "";
      if (hasValue) getters.push(["default", declared[0]?.text ?? DEFAULT_EXPORT]);
    } else if (statement.is("ExportList") && !statement.find("from")) {
      for (const specifier of statement.all("item").filter((item) => !item.isErased)) {
        const name = specifier.get("name");
        if (!isTypeName(name, printer)) getters.push([specifier.word, variable(name, printer)]);
      }
    }
  }
  return gettersOf(getters);
}

/** An object with a getter for each name that the module declares at its top, exported or not. */
export function topLevelGetters(program: Node, printer: Printer): string {
  const bindings = printer.options.scopes.declaredIn(program);
  const own = bindings.filter(({ declarations }) => !declarations.at(-1)!.is("Specifier"));
  return gettersOf(own.map(({ name }) => [name, name]));
}

function gettersOf(getters: readonly (readonly [name: string, code: string])[]): string {
  const written = getters.map(([name, code]) =>
    `get ${JSON.stringify(name)}() { return ${code}; }`
  );
  return `{ ${written.join(", ")} }`;
}

/** The rules for a notebook's cell, whose imports the kernel sees to. */
export const CELL_LINKS: Rules = {
  Export: exported,
  ExportDefault: exportedByDefault,
  ExportList: () => "",
  Identifier: (node, printer) => reference(node, memberNamed(node, printer) ?? node.text),
  Import: (node) => node.text,
  Property: property,
};

/** The rules for a module. */
export const MODULE_LINKS: Rules = {
  ...CELL_LINKS,
  DynamicImport: (node, printer) => `${MODULE}.import(${printer.list(node.all("argument"), ", ")})`,
  Identifier: (node, printer) =>
    reference(node, memberNamed(node, printer) ?? variable(node, printer)),
  Import: () => "",
  ImportMeta: () => `${MODULE}.meta`,
};
