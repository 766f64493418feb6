/**
 * The smallest slips of the pen. Any code might have them, so they are believed only if cases then
 * pass. The tests also make them in the reference answers, to see that each is caught.
 *
 * @module
 */
import type { Text } from "../../../language.ts";
import type { Change } from "../../../runner/compile/changes.ts";
import type { Node } from "../../../typescript/tree.ts";
import { snippet } from "../snippet.ts";
import {
  type Code,
  exchange,
  type Facts,
  isCondition,
  isOrdering,
  js,
  type Rewrite,
} from "./rewrite.ts";

/** The signs that may have been meant in place of each. */
type Signs = Readonly<Record<string, readonly string[]>>;

const NEAR: Signs = { "<": ["<="], "<=": ["<"], ">": [">="], ">=": [">"] };
const OPPOSITE: Signs = {
  "<": [">", ">="],
  "<=": [">=", ">"],
  ">": ["<", "<="],
  ">=": ["<=", "<"],
  "==": ["!="],
  "===": ["!=="],
  "!=": ["=="],
  "!==": ["==="],
};
const OPERATORS: Signs = {
  "&&": ["||"],
  "||": ["&&"],
  "+": ["-"],
  "-": ["+"],
  "+=": ["-=", "="],
  "-=": ["+="],
  "++": ["--"],
  "--": ["++"],
};

function otherSigns(signs: Signs): Pick<Rewrite, "matches" | "fixes"> {
  return {
    matches: (node) => node.is("Binary", "Assignment", "Update") && Object.hasOwn(signs, node.word),
    fixes: ({ word, children: [left, right] }) =>
      signs[word].map((sign) => right ? js`(${left} ${sign} ${right})` : js`${left}${sign}`),
  };
}

function isInteger(node: Node): boolean {
  return node.is("Number") && Number.isInteger(Number(node.word));
}

function nextIntegers({ word }: Node): Code[] {
  return [1, -1].map((change) => js`(${String(Number(word) + change)})`);
}

/** What is said of a bound or a count that is one too large or too small. */
export function offByOne(code: string): Text {
  return [`${code} is off by one.`, `${code} est décalé d’une unité.`];
}

/** What is said of a name or a value that stands where another should. */
export function notTheOne(code: string, node: Node): Text {
  const around = snippet(node.parent!);
  return [
    `In ${around}, ${code} is not the one that you need.`,
    `Dans ${around}, ce n’est pas ${code} qu’il vous faut.`,
  ];
}

/** What is said of two values that are in each other's place. */
export function swapped(code: string): Text {
  return [`Two values are swapped in ${code}.`, `Deux valeurs sont inversées dans ${code}.`];
}

/** The exchanges of two neighbouring items or arguments, or of the two indices of a grid. */
function exchanges(node: Node, { typeOf }: Facts): Change[] {
  const inner = node.is("Index") ? node.get("object") : undefined;
  if (inner?.is("Index")) return [exchange(inner.get("key"), node.get("key"))];
  const items = node.is("Array", "ArrayPattern") ? node.all("item") : node.all("argument");
  const pairs = items.slice(1).map((second, i) => [items[i], second]);
  const mayBeSwapped = ([first, second]: Node[]): boolean =>
    first.text !== second.text && (node.is("Call") || areAlike(typeOf(first), typeOf(second)));
  return pairs.filter(mayBeSwapped).map(([first, second]) => exchange(first, second));
}

/** Whether two types may be the same one. The type of an empty list is the start of any list's. */
export function areAlike(first: string, second: string): boolean {
  return first.startsWith(second) || second.startsWith(first);
}

/** The slips that mutation testing makes too: a sign, a bound, a swap, a statement too many. */
export const MUTATIONS: readonly Rewrite[] = [{
  diagnosis: "off-by-one",
  ...otherSigns(NEAR),
  explain: offByOne,
}, {
  diagnosis: "off-by-one",
  matches: (node) => isOrdering(node) && !node.get("right").is("Number"),
  fixes: (
    { word, children: [left, right] },
  ) => [js`${left} ${word} (${right}) ${word.startsWith("<") ? "-" : "+"} 1`],
  explain: offByOne,
}, {
  diagnosis: "wrong-comparison",
  ...otherSigns(OPPOSITE),
  explain: (code) => [
    `The comparison ${code} is the wrong way round.`,
    `La comparaison ${code} est à l’envers.`,
  ],
}, {
  diagnosis: "wrong-operator",
  ...otherSigns(OPERATORS),
  explain: (code) => [
    `The operator of ${code} is not the right one.`,
    `L’opérateur de ${code} n’est pas le bon.`,
  ],
}, {
  diagnosis: "wrong-condition",
  matches: (node) =>
    node.is("Unary")
      ? node.word === "!"
      : node.role === "test" && !node.is("Binary") && isCondition(node),
  fixes: (node) => [node.is("Unary") ? js` ${node.get("value")}` : js`!(${node})`],
  explain: (code) => [
    `The condition ${code} says the opposite of what you need.`,
    `La condition ${code} dit le contraire de ce qu’il vous faut.`,
  ],
}, {
  // An index such as the 0 of `cell[0]` picks an item: it is no bound, and no count.
  diagnosis: "wrong-index",
  matches: (node) => isInteger(node) && node.role === "key",
  fixes: nextIntegers,
  explain: notTheOne,
}, {
  diagnosis: "off-by-one",
  matches: (node) => isInteger(node) && node.role !== "key",
  fixes: nextIntegers,
  subject: (node) => node.parent!,
  explain: offByOne,
}, {
  diagnosis: "wrong-result",
  matches: (node) => node.is("Keyword") && (node.word === "true" || node.word === "false"),
  fixes: ({ word }) => [word === "true" ? js`false` : js`true`],
  explain: (code) => [`This ${code} is the wrong way round.`, `Ce ${code} est à l’envers.`],
}, {
  diagnosis: "swapped-values",
  matches: (node) => node.is("Array", "ArrayPattern", "Call", "New", "Index"),
  fixes: exchanges,
  explain: swapped,
}, {
  diagnosis: "extra-statement",
  matches: (node) =>
    node.is("ExpressionStatement", "If", "Return", "Continue", "Break") || node.isLoop,
  fixes: () => [js`;`],
  // Of several statements that are alike, the last is the one too many.
  rank: (node) => -node.end,
  explain: (code) => [`${code} should not be here.`, `${code} est de trop ici.`],
}];
