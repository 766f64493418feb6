/**
 * From TypeScript to JavaScript: functions, calls and casts lose their types, and enums and
 * namespaces become objects.
 *
 * @module
 */
import { declaredBy } from "../../typescript/scopes.ts";
import type { Node } from "../../typescript/tree.ts";
import { PREFIX, type Printer, type Rules, SUPPORT } from "./printer.ts";

/** The variable that holds what `export default` gives. */
export const DEFAULT_EXPORT = `${PREFIX}Default`;

/** The modifiers of `node` that JavaScript has too. */
export function modifiersOf(node: Node): string {
  const kept = node.all("modifier").filter((modifier) => !modifier.isErased);
  return kept.map(({ word }) => `${word} `).join("");
}

/** The parameters of a function, in parentheses. */
export function parametersOf(node: Node, printer: Printer): string {
  const parameters = node.all("parameter").filter((parameter) => !parameter.isErased);
  return `(${printer.list(parameters, ", ")})`;
}

function argumentsOf(node: Node, printer: Printer): string {
  return `(${printer.list(node.all("argument"), ", ")})`;
}

/** The name after `function` or `class`. Only `export default` may declare one that has none. */
export function declaredName(node: Node): string {
  const name = node.find("name");
  if (name) return name.text;
  return node.isStatement ? DEFAULT_EXPORT : "";
}

function keywordFunction(node: Node, printer: Printer): string {
  const prefix = node.has("async") ? "async " : "";
  const keyword = node.has("*") ? "function*" : "function";
  const parameters = parametersOf(node, printer);
  const body = printer.print(node.get("body"));
  return `${prefix}${keyword} ${declaredName(node)}${parameters} ${body}`;
}

/** Inside an enum or a namespace, the variable that holds it. */
function holderOf(container: Node): string {
  return `${PREFIX}Holder${container.start}`;
}

/** An enum or a namespace: a function that fills an object, which its namesakes share. */
function container(node: Node, printer: Printer, body: string): string {
  const name = node.get("name");
  const { declarations, scope } = printer.options.scopes.bindingOf(name)!;
  const keyword = scope.is("Program") ? "var" : "let";
  const declaration = declarations[0] === node ? `${keyword} ${name.text};` : "";
  const isMember = node.parent!.is("Export") && scope.is("Namespace");
  const shared = isMember ? `${holderOf(scope)}.${name.text}` : "undefined";
  const fill = `(${holderOf(node)}) => { ${body} }`;
  const object = `${name.text} ||= ${shared} ?? {}`;
  return `${declaration} (${fill})(${object})`;
}

function enumeration(node: Node, printer: Printer): string {
  const holder = holderOf(node);
  const members: string[] = [];
  let implicitValue = "0";
  for (const member of node.all("item")) {
    const key = JSON.stringify(member.get("key").word);
    const value = printer.print(member.find("value")) || implicitValue;
    members.push(`${SUPPORT}.enumMember(${holder}, ${key}, ${value});`);
    implicitValue = `${holder}[${key}] + 1`;
  }
  return container(node, printer, members.join(" "));
}

/** The statements that make what `exported` declares a field of its namespace. */
export function namespaceFields(exported: Node): string {
  const holder = holderOf(exported.parent!);
  const fields = declaredBy(exported).map(({ text, word }) => {
    const setter = `(${PREFIX}Value) => ${text} = ${PREFIX}Value`;
    return `${SUPPORT}.expose(${holder}, ${JSON.stringify(word)}, () => ${text}, ${setter});`;
  });
  return fields.join(" ");
}

function membersOf(container: Node): string[] {
  const items = container.all("item");
  if (container.is("Enum")) return items.map((member) => member.get("key").word);
  return items.filter((item) => item.is("Export")).flatMap(declaredBy).map(({ word }) => word);
}

/** If a name stands for a member of an enum or a namespace around it, the code for that member. */
export function memberNamed(identifier: Node, printer: Printer): string | undefined {
  if (identifier.role === "name") return undefined;
  const { scopes } = printer.options;
  const scope = scopes.bindingOf(identifier)?.scope;
  for (const around of identifier.ancestors()) {
    if (around === scope) return undefined;
    if (!around.is("Enum", "Namespace")) continue;
    const { declarations } = scopes.bindingOf(around.get("name"))!;
    const members = declarations.filter(({ kind }) => kind === around.kind).flatMap(membersOf);
    if (members.includes(identifier.word)) return `${holderOf(around)}.${identifier.text}`;
  }
  return undefined;
}

/** The rules that take types out. They rewrite whatever a line break could change. */
export const ERASING: Rules = {
  Arrow: (node, printer) =>
    `${modifiersOf(node)}${parametersOf(node, printer)} => ${printer.print(node.get("body"))}`,
  // Deno allows `in` without parentheses in the head of a `for`, and V8 does not.
  Binary: (node, printer) => node.word === "in" ? `(${printer.copy(node)})` : printer.copy(node),
  Call: (node, printer) =>
    printer.print(node.get("callee")) + node.word + argumentsOf(node, printer),
  Cast: (node, printer) => `(${printer.print(node.get("value"))})`,
  Enum: enumeration,
  Function: keywordFunction,
  FunctionDeclaration: keywordFunction,
  ImportAlias: (node, printer) =>
    `const ${node.get("name").text} = ${printer.print(node.get("value"))}`,
  Namespace: (node, printer) => container(node, printer, printer.list(node.all("item"), "\n")),
  New: (node, printer) =>
    ` new (${printer.print(node.get("callee"))})${argumentsOf(node, printer)}`,
  NonNull: (node, printer) => printer.print(node.get("value")),
  Tagged: (node, printer) => printer.print(node.get("callee")) + printer.copy(node.get("value")),
};
