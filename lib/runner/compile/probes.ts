/**
 * The probes. A built-in can do any amount of work in one step, so the meter is shown what goes
 * into a call and what comes out. It is also shown what fields and items are read from, to name a
 * null pointer. A probe returns the value that it is given.
 *
 * @module
 */
import { isWritten, type Node, unwrapped, wrapped } from "../../typescript/tree.ts";
import { DEEP_SCANS, RETURN_NOTHING_NEW, SCANS, SIZED_BUILT_INS } from "../costs.ts";
import { propertyAssignments } from "./classes.ts";
import { METER, type Printer, type Rules } from "./printer.ts";

/** The methods of the meter that are probes. */
type Probe =
  | "built"
  | "copied"
  | "joined"
  | "lengthened"
  | "made"
  | "object"
  | "read"
  | "receiver"
  | "scanned"
  | "traversed";

/** What comes before the dot, the bracket or the parenthesis. */
function baseOf(link: Node): Node | undefined {
  if (link.is("NonNull")) return link.get("value");
  if (link.is("Call")) return link.get("callee");
  return link.is("Member", "Index") ? link.get("object") : undefined;
}

/** Whether `?.` may skip this link of a chain. A probe inside the chain would stop it. */
function isOptional(link: Node): boolean {
  const base = baseOf(link);
  return base !== undefined && (link.word === "?." || isOptional(base));
}

function isCalled(node: Node): boolean {
  const { role, parent } = wrapped(node);
  return role === "callee" && !parent!.is("New");
}

/** The name of the function or the method that a call names, if it names one. */
function calledName(call: Node): string {
  const callee = unwrapped(call.get("callee"));
  return callee.is("Member") ? callee.get("key").word : callee.word;
}

function probe(method: Probe, node: Node, code: string, printer: Printer): string {
  return ` ${METER}.${method}(${printer.site(node)}, ${code})`;
}

/** The probe for an object whose field is written or called. */
function receiverProbe(node: Node): Probe {
  if (!isCalled(node)) return "object";
  const name = node.get("key").word;
  if (DEEP_SCANS.has(name)) return "traversed";
  return node.is("Index") || SCANS.has(name) ? "scanned" : "receiver";
}

function access(node: Node, printer: Printer): string {
  const key = node.get("key");
  if (isOptional(node) || node.get("object").text === "super") return printer.copy(node);
  const object = printer.print(node.get("object"));
  const isIndex = node.is("Index");
  // The meter cannot read in the code's place where a call needs its `this`, or the name is private.
  if (isCalled(node) || isWritten(node) || key.text.startsWith("#")) {
    const link = isIndex ? `[${printer.print(key)}]` : `.${key.text}`;
    return probe(receiverProbe(node), node, object, printer) + link;
  }
  const name = isIndex ? `(${printer.print(key)})` : JSON.stringify(key.word);
  return probe("read", node, `${object}, ${name}`, printer);
}

/** The rules for fields and items. */
export const ACCESSES: Rules = {
  Index: access,
  Member: access,
  Spread: (node, printer) =>
    `...${probe("copied", node, printer.print(node.get("value")), printer)}`,
};

function call(node: Node, code: string, printer: Printer): string {
  if (node.get("callee").text === "super") {
    // The fields that parameters declare are filled as soon as `this` exists.
    const constructor = node.ancestors().find((around) => around.is("Method"));
    return `(${code}, ${propertyAssignments(constructor, ",")} this)`;
  }
  const isInsideChain = isOptional(node) && baseOf(node.parent!) === node;
  if (isInsideChain || RETURN_NOTHING_NEW.has(calledName(node))) return code;
  return probe("made", node, code, printer);
}

/** Whether `argument` goes to a built-in whose work grows with it. */
function isSizedArgument(argument: Node, printer: Printer): boolean {
  if (argument.role !== "argument" || argument.is("Spread")) return false;
  const callee = argument.parent!.find("callee");
  if (!callee || !SIZED_BUILT_INS.has(callee.text)) return false;
  const name = callee.find("object") ?? callee;
  const isGlobal = printer.options.scopes.bindingOf(name) === undefined;
  return isGlobal;
}

/** Whether `node` is the `n` of `list.length = n`. */
function isNewLength(node: Node): boolean {
  if (node.role !== "right" || !node.parent!.is("Assignment")) return false;
  const target = node.parent!.get("left");
  return target.is("Member") && target.get("key").word === "length";
}

/** The probe for what an expression makes, whatever is then done with it. */
function probeOf(node: Node, code: string, printer: Printer): string {
  if (node.is("Call", "New")) return call(node, code, printer);
  if (node.is("Array", "Object")) return probe("built", node, code, printer);
  const joins = node.is("Binary", "Assignment") && (node.word === "+" || node.word === "+=");
  return joins || node.is("Template") ? probe("joined", node, code, printer) : code;
}

/** An expression, given its code, with the probes that its value needs. */
export function probed(node: Node, code: string, printer: Printer): string {
  const own = probeOf(node, code, printer);
  if (isNewLength(node)) return probe("lengthened", node, own, printer);
  if (!isSizedArgument(node, printer)) return own;
  const isDeep = DEEP_SCANS.has(calledName(node.parent!));
  return probe(isDeep ? "traversed" : "copied", node.parent!, own, printer);
}
