/**
 * Classes, with the three things that the engine lacks: parameters that declare fields, `accessor`,
 * and decorators. `../decorators.ts` is the other half of the last.
 *
 * @module
 */
import { isProperty } from "../../typescript/grammar/functions.ts";
import { nameOf, type Node } from "../../typescript/tree.ts";
import { declaredName, modifiersOf, parametersOf } from "./erase.ts";
import { PREFIX, type Printer, type Rules, SUPPORT } from "./printer.ts";

/** The `Decorations` of the class around, in compiled code. */
const DECORATIONS = `${PREFIX}Decorations`;

/** Where a descriptor holds a member's function. */
type Part = "value" | "get" | "set";

/** What decorators call the member whose function is in each part. */
const MEMBER_KINDS = { value: "method", get: "getter", set: "setter" } as const;

/** The fields that the parameters of a function declare. */
function propertiesOf(method: Node | undefined): string[] {
  const properties = method?.all("parameter").filter(isProperty) ?? [];
  return properties.map((parameter) => parameter.get("name").text);
}

/** The assignments that fill those fields, each followed by `separator`. */
export function propertyAssignments(method: Node | undefined, separator: string): string {
  return propertiesOf(method).map((name) => `this.${name} = ${name}${separator}`).join(" ");
}

function decoratorsOf(node: Node, printer: Printer): string {
  const values = node.all("decorator").map((decorator) => decorator.get("value"));
  return `[${printer.list(values, ", ")}]`;
}

function isDecorated(node: Node): boolean {
  return node.find("decorator") !== undefined;
}

function classOf(node: Node, printer: Printer): string {
  const members = node.get("body").all("item").filter((member) => !member.isErased);
  const parent = node.find("extends");
  const heritage = parent ? ` extends (${printer.print(parent)})` : "";
  const fields = members.flatMap(propertiesOf).map((name) => `${name};`);
  const written = members.map((member) => `${printer.print(member)};`);
  const body = [...fields, ...written].join("\n");
  if (isDecorated(node) || members.some(isDecorated)) {
    return decoratedClass(node, { heritage, body }, printer);
  }
  return `class ${declaredName(node)}${heritage} {${body}}`;
}

/** A decorator may replace the class, so its name is a variable around it. */
function decoratedClass(
  node: Node,
  { heritage, body }: { heritage: string; body: string },
  printer: Printer,
): string {
  const name = node.find("name")?.text ?? `${PREFIX}Class`;
  const start = `static { ${name} = ${DECORATIONS}.apply(this); }`;
  const setUp = `#${PREFIX}SetUp = ${DECORATIONS}.setUp(this);`;
  const decorated = `${DECORATIONS}.finish(class${heritage} { ${start} ${setUp} ${body} })`;
  const title = JSON.stringify(nameOf(node));
  const decorations = `new ${SUPPORT}.Decorations(${title}, ${decoratorsOf(node, printer)})`;
  const value = `((${DECORATIONS}, ${name}) => ${decorated})(${decorations})`;
  return node.is("ClassDeclaration") ? `let ${declaredName(node)} = ${value}` : value;
}

function staticOf(member: Node): string {
  return member.has("static") ? "static " : "";
}

function isPrivate(member: Node): boolean {
  return member.get("key").text.startsWith("#");
}

/**
 * The key under which a decorated member is defined. Working it out registers the member, under its
 * offset in the source. Fields and private members get a temporary symbol.
 */
function registration(member: Node, kind: string, printer: Printer): string {
  const key = member.get("key");
  const name = key.is("Computed") ? printer.print(key.get("value")) : JSON.stringify(key.word);
  const access = `{ has: (o) => ${key.text} in o, get: (o) => o.${key.text},
    set: (o, value) => { o.${key.text} = value; } }`;
  return `[${DECORATIONS}.register(${member.start}, {
    decorators: ${decoratorsOf(member, printer)}, kind: "${kind}", name: ${name},
    isStatic: ${member.has("static")}, privateAccess: ${isPrivate(member) ? access : "undefined"},
  })]`;
}

/** The getter or the setter by which a private name leads to its decorated member. */
function forwarder(member: Node, part: Part): string {
  if (!isPrivate(member)) return "";
  const target = `${DECORATIONS}.descriptor(${member.start}).${part}`;
  const modifier = staticOf(member);
  const name = member.get("key").text;
  if (part === "set") return `; ${modifier}set ${name}(value) { ${target}.call(this, value); }`;
  const value = part === "get" ? `${target}.call(this)` : target;
  return `; ${modifier}get ${name}() { return ${value}; }`;
}

function partOf(method: Node): Part {
  if (method.has("get")) return "get";
  return method.has("set") ? "set" : "value";
}

function method(node: Node, printer: Printer): string {
  const part = partOf(node);
  const key = isDecorated(node)
    ? registration(node, MEMBER_KINDS[part], printer)
    : printer.print(node.get("key"));
  const parameters = parametersOf(node, printer);
  const body = printer.print(node.get("body"));
  const code = `${modifiersOf(node)}${key}${parameters} ${body}`;
  return isDecorated(node) ? code + forwarder(node, part) : code;
}

/** A field under `key`, with the value that its decorators give it. */
function storage(node: Node, key: string, printer: Printer): string {
  const value = printer.print(node.find("value")) || "undefined";
  const modifier = staticOf(node);
  if (!isDecorated(node)) return `${modifier}${key} = ${value}`;
  return `${modifier}${key} = ${DECORATIONS}.initial(${node.start}, this, ${value});
    ${modifier}#${PREFIX}Ready${node.start} = ${DECORATIONS}.ready(${node.start}, this)`;
}

/** `accessor x` is a getter and a setter over a private field. */
function accessor(node: Node, printer: Printer): string {
  const store = `#${PREFIX}Store${node.start}`;
  const modifier = staticOf(node);
  const pair = (getterKey: string, setterKey: string): string =>
    `${modifier}get ${getterKey}() { return this.${store}; }
    ${modifier}set ${setterKey}(value) { this.${store} = value; }
    ${storage(node, store, printer)}`;
  if (!isDecorated(node)) {
    const key = printer.print(node.get("key"));
    return pair(key, key);
  }
  const key = registration(node, "accessor", printer);
  const both = pair(key, `[${DECORATIONS}.key(${node.start})]`);
  return both + forwarder(node, "get") + forwarder(node, "set");
}

function field(node: Node, printer: Printer): string {
  if (node.has("accessor")) return accessor(node, printer);
  if (!isDecorated(node)) return storage(node, printer.print(node.get("key")), printer);
  const key = isPrivate(node) ? node.get("key").text : `[${DECORATIONS}.name(${node.start})]`;
  // An empty method registers the field: its key is worked out when the class is defined.
  const marker = `${staticOf(node)}${registration(node, "field", printer)}() {}`;
  return `${marker} ${storage(node, key, printer)}`;
}

/** The rules for classes and their members. */
export const CLASSES: Rules = {
  Class: classOf,
  ClassDeclaration: classOf,
  Field: field,
  Method: method,
};
