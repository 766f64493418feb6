/**
 * Small changes to a source. The diagnosis tries them on a wrong answer, to see whether one mends
 * it; the tests try them on the reference answers, to see that each is caught.
 *
 * @module
 */
import type { Compiled } from "../../runner/compile/compile.ts";
import type { Scopes } from "../../typescript/scopes.ts";
import { Source } from "../../typescript/source.ts";
import { isWritten, type Node } from "../../typescript/tree.ts";

/** New text for a node. */
export interface Edit {
  readonly node: Node;
  readonly text: string;
}

/** The kinds of slip, which are also the names of their diagnoses. */
export type SlipKind =
  | "off-by-one"
  | "wrong-comparison"
  | "wrong-operator"
  | "wrong-condition"
  | "wrong-result"
  | "swapped-values"
  | "wrong-variable"
  | "wrong-order"
  | "extra-statement";

/** One change of the kind that a slip of the pen makes, or mends. */
export interface Slip extends Edit {
  readonly kind: SlipKind;
}

/** A slip, and all the edits that mend it. */
interface Repair {
  readonly slip: Slip;
  readonly edits: readonly Edit[];
}

/** `source` with edits made. An edit inside another is left out. */
export function edited(source: Source, edits: readonly Edit[]): Source {
  let text = "";
  let done = 0;
  const inOrder = edits.toSorted((a, b) => a.node.start - b.node.start);
  for (const { node, text: replacement } of inOrder) {
    if (node.start < done) continue;
    text += source.text.slice(done, node.start) + replacement;
    done = node.end;
  }
  return new Source(text + source.text.slice(done), source.name);
}

/** The slip that exchanges two parts of `node`. */
function swap(node: Node, first: Node, second: Node): Slip {
  const edits = [{ node: first, text: second.text }, { node: second, text: first.text }];
  // An exchange keeps the length, so the node stays where it was.
  const text = edited(node.source, edits).text.slice(node.start, node.end);
  return { kind: "swapped-values", node, text };
}

/** Each node with the one that follows it. */
function adjacentPairs(nodes: readonly Node[]): [first: Node, second: Node][] {
  return nodes.slice(1).map((second, i) => [nodes[i], second]);
}

function codeInFunctions(tree: Node): Node[] {
  return tree.code().filter((node) => node.owner());
}

/** For each operator: those that may have been meant, and the kind of slip that each would show. */
const OTHER_SIGNS: Readonly<Record<string, readonly (readonly [SlipKind, string])[]>> = {
  "<": [["off-by-one", "<="], ["wrong-comparison", ">"], ["wrong-comparison", ">="]],
  "<=": [["off-by-one", "<"], ["wrong-comparison", ">="], ["wrong-comparison", ">"]],
  ">": [["off-by-one", ">="], ["wrong-comparison", "<"], ["wrong-comparison", "<="]],
  ">=": [["off-by-one", ">"], ["wrong-comparison", "<="], ["wrong-comparison", "<"]],
  "==": [["wrong-comparison", "!="]],
  "===": [["wrong-comparison", "!=="]],
  "!=": [["wrong-comparison", "=="]],
  "!==": [["wrong-comparison", "==="]],
  "&&": [["wrong-operator", "||"]],
  "||": [["wrong-operator", "&&"]],
  "+": [["wrong-operator", "-"]],
  "-": [["wrong-operator", "+"]],
  "+=": [["wrong-operator", "-="], ["wrong-operator", "="]],
  "-=": [["wrong-operator", "+="]],
};

/** Fields that are easily taken for one another. */
const CONFUSABLE_FIELDS = [
  ["head", "tail"],
  ["top", "bottom", "left", "right"],
  ["height", "width"],
  ["entrance", "exit"],
  ["peek", "remove"],
  ["pop", "shift"],
];

function* operatorSlips(node: Node): Iterable<Slip> {
  if (!node.is("Binary", "Assignment") || !Object.hasOwn(OTHER_SIGNS, node.word)) return;
  const left = node.get("left");
  const right = node.get("right");
  for (const [kind, sign] of OTHER_SIGNS[node.word]) {
    yield { kind, node, text: `(${left.text} ${sign} ${right.text})` };
  }
  const isOrdering = ["<", "<=", ">", ">="].includes(node.word);
  if (isOrdering && !right.is("Number")) {
    const tighter = node.word.startsWith("<") ? "- 1" : "+ 1";
    const text = `${left.text} ${node.word} (${right.text}) ${tighter}`;
    yield { kind: "off-by-one", node, text };
  }
}

function* signSlips(node: Node): Iterable<Slip> {
  yield* operatorSlips(node);
  if (node.is("Update")) {
    const opposite = node.word === "++" ? "--" : "++";
    yield { kind: "wrong-operator", node, text: node.text.replace(node.word, opposite) };
  }
  if (node.is("Unary") && node.word === "!") {
    yield { kind: "wrong-condition", node, text: ` ${node.get("value").text}` };
  } else if (node.role === "test" && !node.is("Binary") && !node.parent!.is("Case")) {
    yield { kind: "wrong-condition", node, text: `!(${node.text})` };
  }
}

function* valueSlips(node: Node): Iterable<Slip> {
  if (node.is("Number") && Number.isInteger(Number(node.word))) {
    for (const change of [1, -1]) {
      yield { kind: "off-by-one", node, text: `(${Number(node.word) + change})` };
    }
  }
  if (node.is("Keyword") && (node.word === "true" || node.word === "false")) {
    yield { kind: "wrong-result", node, text: node.word === "true" ? "false" : "true" };
  }
  const items = node.is("Array", "ArrayPattern") ? node.all("item") : node.all("argument");
  for (const [first, second] of adjacentPairs(items)) {
    if (first.text !== second.text) yield swap(node, first, second);
  }
  if (node.is("Index") && node.get("object").is("Index")) {
    yield swap(node, node.get("object").get("key"), node.get("key"));
  }
}

function* statementSlips(node: Node): Iterable<Slip> {
  if (node.is("ExpressionStatement", "If", "Return", "Continue", "Break") || node.isLoop) {
    yield { kind: "extra-statement", node, text: ";" };
  }
}

/** The slips that mutation testing knows: a sign, a bound, a swap, a statement dropped. */
export function mutationsOf({ tree }: Compiled): Slip[] {
  const nodes = codeInFunctions(tree);
  return [signSlips, valueSlips, statementSlips].flatMap((slips) =>
    nodes.flatMap((node) => [...slips(node)])
  );
}

/** The exchanges of two statements that follow each other. */
function* reorderings(block: Node): Iterable<Repair> {
  if (!block.is("Block")) return;
  for (const [first, second] of adjacentPairs(block.all("item"))) {
    if (first.is("Variables") || second.is("Return")) continue;
    const text = `${second.text};\n${first.text};`;
    const slip: Slip = { kind: "wrong-order", node: first, text };
    yield { slip, edits: [slip, { node: second, text: "" }] };
  }
}

/** The fields that may have been meant in place of `node`. */
function otherFields(node: Node): string[] {
  if (!node.is("Name") || !node.parent!.is("Member")) return [];
  return CONFUSABLE_FIELDS.find((names) => names.includes(node.word)) ?? [];
}

/** The variables that may have been meant: the local ones or, for an import, the constants. */
function otherVariables(node: Node, scopes: Scopes): string[] {
  const binding = scopes.bindingOf(node);
  if (!binding || node.role === "callee" || node.role === "name") return [];
  const isBeingDeclared = isWritten(node) && !binding.uses.includes(node);
  if (isBeingDeclared) return [];
  const declaredIn = (scope: Node): string[] => scopes.declaredIn(scope).map(({ name }) => name);
  if (binding.declarations[0].is("Specifier")) {
    return declaredIn(binding.scope).filter((name) => name === name.toUpperCase());
  }
  return node.ancestors().filter((around) => !around.is("Program")).flatMap(declaredIn);
}

function* nameSlips(node: Node, scopes: Scopes): Iterable<Slip> {
  for (const name of [...otherFields(node), ...otherVariables(node, scopes)]) {
    if (name !== node.word) yield { kind: "wrong-variable", node, text: name };
  }
}

/** All the single changes that might mend a wrong answer, the likeliest first. */
export function repairsOf(module: Compiled): Repair[] {
  const nodes = codeInFunctions(module.tree);
  const single = (slip: Slip): Repair => ({ slip, edits: [slip] });
  const moves = nodes.flatMap((node) => [...reorderings(node)]);
  const names = nodes.flatMap((node) => [...nameSlips(node, module.scopes)]);
  return [...mutationsOf(module).map(single), ...moves, ...names.map(single)];
}
