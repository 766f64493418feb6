/**
 * Small changes to a source. The diagnosis tries them on a wrong answer, to see whether one mends
 * it; the tests try them on the reference answers, to see that each is caught.
 *
 * @module
 */
import type { Compiled } from "../../runner/compile/compile.ts";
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

/** `source` with edits made. An edit inside another is left out. */
export function edited(source: Source, edits: readonly Edit[]): Source {
  let text = "";
  let done = 0;
  for (const { node, text: replacement } of edits.toSorted((a, b) => a.node.start - b.node.start)) {
    if (node.start < done) continue;
    text += source.text.slice(done, node.start) + replacement;
    done = node.end;
  }
  return new Source(text + source.text.slice(done), source.name);
}

/** The text of `node`, with some of the nodes inside it replaced. */
export function rewritten(node: Node, edits: readonly Edit[]): string {
  const { text } = edited(node.source, edits);
  return text.slice(node.start, text.length - (node.source.text.length - node.end));
}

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
const TWINS = [
  ["head", "tail"],
  ["top", "bottom", "left", "right"],
  ["height", "width"],
  [
    "entrance",
    "exit",
  ],
  ["peek", "remove"],
  ["pop", "shift"],
];

function* signSlips(node: Node): Iterable<Slip> {
  if (node.is("Binary", "Assignment") && Object.hasOwn(OTHER_SIGNS, node.word)) {
    const [left, right] = [node.get("left").text, node.get("right").text];
    for (const [kind, sign] of OTHER_SIGNS[node.word]) {
      yield { kind, node, text: `(${left} ${sign} ${right})` };
    }
    if (/^[<>]/.test(node.word) && !node.get("right").is("Number")) {
      const less = node.word.startsWith("<") ? "- 1" : "+ 1";
      yield { kind: "off-by-one", node, text: `${left} ${node.word} (${right}) ${less}` };
    }
  }
  if (node.is("Update")) {
    const text = node.text.replace(node.word, node.word === "++" ? "--" : "++");
    yield { kind: "wrong-operator", node, text };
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
  const items = [
    ...node.all("argument"),
    ...node.is("Array", "ArrayPattern") ? node.all("item") : [],
  ];
  for (let i = 1; i < items.length; i++) {
    const [first, second] = [items[i - 1], items[i]];
    if (first.text === second.text) continue;
    const swap = [{ node: first, text: second.text }, { node: second, text: first.text }];
    yield { kind: "swapped-values", node, text: rewritten(node, swap) };
  }
  if (node.is("Index") && node.get("object").is("Index")) {
    const [first, second] = [node.get("object").get("key"), node.get("key")];
    const swap = [{ node: first, text: second.text }, { node: second, text: first.text }];
    yield { kind: "swapped-values", node, text: rewritten(node, swap) };
  }
}

function* statementSlips(node: Node): Iterable<Slip> {
  if (!node.isStatement || !node.owner()) return;
  if (node.is("ExpressionStatement", "If", "Return", "Continue", "Break") || node.isLoop) {
    yield { kind: "extra-statement", node, text: ";" };
  }
}

/** The slips that mutation testing knows: a sign, a bound, a swap, a statement dropped. */
export function mutationsOf({ tree }: Compiled): Slip[] {
  const nodes = tree.code().filter((node) => node.owner());
  return [signSlips, valueSlips, statementSlips].flatMap((slips) =>
    nodes.flatMap((node) => [...slips(node)])
  );
}

function* orderSlips(block: Node): Iterable<Slip> {
  const items = block.is("Block") ? block.all("item") : [];
  for (let i = 1; i < items.length; i++) {
    const [first, second] = [items[i - 1], items[i]];
    if (first.is("Variables") || second.is("Return")) continue;
    yield { kind: "wrong-order", node: first, text: `${second.text};\n${first.text};` };
  }
}

function* nameSlips(node: Node, { scopes }: Compiled): Iterable<Slip> {
  if (node.is("Name") && node.parent!.is("Member")) {
    const twins = TWINS.find((names) => names.includes(node.word)) ?? [];
    for (const text of twins.filter((name) => name !== node.word)) {
      yield { kind: "wrong-variable", node, text };
    }
  }
  const binding = node.is("Identifier") ? scopes.bindingOf(node) : undefined;
  if (!binding || node.role === "callee" || node.role === "name") return;
  if (isWritten(node) && !binding.uses.includes(node)) return;
  const isMark = binding.declarations[0].is("Specifier");
  const around = isMark ? [binding.scope] : node.ancestors().slice(0, -1);
  for (const { name } of around.flatMap((scope) => scopes.declaredIn(scope))) {
    if (name === node.word || (isMark && name !== name.toUpperCase())) continue;
    yield { kind: "wrong-variable", node, text: name };
  }
}

/** All the single changes that might mend a wrong answer, the likeliest first. */
export function repairsOf(module: Compiled): { slip: Slip; edits: Edit[] }[] {
  const nodes = module.tree.code().filter((node) => node.owner());
  const single = (slip: Slip): { slip: Slip; edits: Edit[] } => ({ slip, edits: [slip] });
  const moves = nodes.flatMap((node) => [...orderSlips(node)]).map((slip) => {
    const siblings = slip.node.parent!.children;
    const moved = siblings[siblings.indexOf(slip.node) + 1];
    return { slip, edits: [slip, { node: moved, text: "" }] };
  });
  const names = nodes.flatMap((node) => [...nameSlips(node, module)]);
  return [...mutationsOf(module).map(single), ...moves, ...names.map(single)];
}
