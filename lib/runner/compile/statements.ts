/**
 * The counters. Each statement, each loop iteration and each call tells the meter where it is:
 *
 * ```js
 * // function f(n) { while (n > 0) n--; }
 * function f(n) {
 *   const frame = meter.enter(site);
 *   meter.at(frame, site);
 *   while ((meter.turn(frame, site), n > 0)) { meter.at(frame, site); n--; }
 *   meter.leave(frame);
 * }
 * ```
 *
 * A function that throws or pauses does not call `leave`. No harm comes of it: the next statement
 * to run, wherever it is, names its own frame.
 *
 * @module
 */
import type { Node } from "../../typescript/tree.ts";
import { propertyAssignments } from "./classes.ts";
import { FRAME, METER, PREFIX, type Printer, type Rules } from "./printer.ts";

const ERROR = `${PREFIX}Error`;
/** Notes where an error came from, before other code runs and the place is lost. */
const NOTE_ERROR = `catch (${ERROR}) { throw ${METER}.threw(${ERROR}); }`;

/** The last argument of a counter: in traced code, a way to read the variables from there. */
function reader(printer: Printer): string {
  return printer.options.traced ? `, (${PREFIX}Name) => eval(${PREFIX}Name)` : "";
}

function counter(method: "at" | "turn" | "resume", node: Node, printer: Printer): string {
  return `${METER}.${method}(${FRAME}, ${printer.site(node)}${reader(printer)})`;
}

/** Opens the frame of a function or of a module, once `const` or `var` is put before it. */
export function entry(node: Node, printer: Printer): string {
  return `${FRAME} = ${METER}.enter(${printer.site(node)}${reader(printer)});`;
}

/** The statements of a function's block, without its braces. */
function countedBlock(block: Node, code: string): string {
  const owner = block.parent!;
  // A derived class fills the fields that its parameters declare after `super(…)`, not here.
  const isDerived = owner.parent!.parent?.find("extends") !== undefined;
  const fields = isDerived ? "" : propertyAssignments(owner, ";");
  const withoutBraces = code.slice(1, -1);
  return `${fields} ${withoutBraces} ${METER}.leave(${FRAME});`;
}

/** The statements that stand for the expression after an arrow. */
function countedResult(result: Node, code: string, printer: Printer): string {
  return `${counter("at", result, printer)}; return ${METER}.leave(${FRAME}, ${code});`;
}

/** The body of a function, given the code of its block or of its expression. */
export function countedBody(body: Node, code: string, printer: Printer): string {
  const owner = body.parent!;
  const work = body.is("Block") ? countedBlock(body, code) : countedResult(body, code, printer);
  // In a block, a function could not share its name as it can at the top of a body.
  const bindings = printer.options.scopes.declaredIn(owner);
  const sharesNames = bindings.some(({ declarations }) => declarations.length > 1);
  const guarded = sharesNames ? work : `try { ${work} } ${NOTE_ERROR}`;
  return `{ const ${entry(owner, printer)} ${guarded} }`;
}

/** Whether a statement does nothing at the place where it is written. */
function isSilent(statement: Node): boolean {
  if (statement.is("Export", "ExportDefault")) {
    const value = statement.get("value");
    return value.isErased || isSilent(value);
  }
  return statement.is("Block", "Empty", "FunctionDeclaration", "Import", "ExportList");
}

function underLabels(statement: Node): Node {
  return statement.is("Labelled") ? underLabels(statement.get("body")) : statement;
}

/** A statement, given its code. It is ended, so that no later line can run into it. */
export function countedStatement(node: Node, code: string, printer: Printer): string {
  const parent = node.parent!;
  const isInPlace = node.role === "item" || node.role === "then" || node.role === "else";
  const isLoopBody = node.role === "body" && parent.isLoop;
  if (node.role === "body" && parent.is("Catch")) return `{ ${METER}.caught(); ${code} }`;
  if (!isInPlace && !isLoopBody) return code;
  const counted = isSilent(node) ? "" : `${counter("at", underLabels(node), printer)};`;
  if (node.role === "item") return `${counted} ${code};`;
  const countsTurns = isLoopBody && !parent.find("test");
  const turn = countsTurns ? `${counter("turn", parent, printer)};` : "";
  return `{ ${turn} ${counted} ${code}; }`;
}

/** The test or the update of a loop, given its code. A loop with a test counts its turns there. */
export function countedHead(part: Node, code: string, printer: Printer): string {
  const method = part.role === "test" ? "turn" : "resume";
  return `(${counter(method, part.parent!, printer)}, ${code})`;
}

function pause(node: Node, printer: Printer): string {
  const value = printer.print(node.find("value")) || "undefined";
  // `yield*` runs its generator at once, as a call would.
  if (node.word === "yield*") return ` yield* ${value}`;
  return ` ${node.word} ${METER}.pause(${FRAME}, ${value})`;
}

function tryStatement(node: Node, printer: Printer): string {
  const handler = printer.print(node.find("handler")) || NOTE_ERROR;
  const last = node.find("finally") ? `finally ${printer.print(node.get("finally"))}` : "";
  return `try ${printer.print(node.get("body"))} ${handler} ${last}`;
}

function returnStatement(node: Node, printer: Printer): string {
  const value = node.find("value");
  if (!value) return `{ ${METER}.leave(${FRAME}); return; }`;
  return `return ${METER}.leave(${FRAME}, (${printer.print(value)}))`;
}

/** The rules for the ways out of a function. */
export const EXITS: Rules = {
  Await: pause,
  Return: returnStatement,
  Throw: (node, printer) => `throw (${printer.print(node.get("value"))})`,
  Try: tryStatement,
  Yield: pause,
};
