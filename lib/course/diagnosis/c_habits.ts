/**
 * What a C programmer expects of TypeScript, wrongly.
 *
 * @module
 */
import type { Text } from "../../language.ts";
import type { Scopes } from "../../typescript/scopes.ts";
import { nameOf, type Node, unwrapped, wrapped } from "../../typescript/tree.ts";
import { MAZE_NAMES } from "../source.ts";
import { BY_VALUE } from "./by_value.ts";
import type { Edit } from "./edits.ts";
import {
  type Habit,
  isBinary,
  isEquality,
  isInequality,
  isOrdering,
  methodOf,
  receiverOf,
  replace,
} from "./habit.ts";
import { snippet } from "./snippet.ts";

/** The methods whose parentheses are easily forgotten. */
const METHODS = ["isEmpty", "isOpen", "isExit", "isWon", "peek", "pop", "remove", "shift"];

function isLiteralObject(node: Node): boolean {
  return unwrapped(node).is("Array", "Object");
}

function isLogical(node: Node): boolean {
  return isBinary(node, "&&", "||");
}

/** One of the kit's marks, or a string that is not empty: as a condition, each is always true. */
function isTrueConstant(node: Node): boolean {
  if (node.is("Identifier")) return MAZE_NAMES.includes(node.word);
  return node.is("String") && node.word !== "";
}

function isCondition(node: Node): boolean {
  const { role, parent } = wrapped(node);
  if (role === "test") return !parent!.is("Case");
  if (parent!.is("Unary")) return parent!.word === "!";
  return isLogical(parent!) && isCondition(parent!);
}

function lastOperand(node: Node): Node {
  return isLogical(node) ? lastOperand(node.get("right")) : node;
}

/** `cell === [0, 0]`. */
function comparesWithLiteral(node: Node): boolean {
  if (!isEquality(node) || !node.children.some(isLiteralObject)) return false;
  // Against a string, `==` turns the array into one, and may well be true.
  const mayBeText = node.children.some((side) => side.is("Call", "Template", "String", "Binary"));
  return !mayBeText;
}

/** `mark === EMPTY || PATH`. */
function hasLoneConstant(node: Node): boolean {
  if (!isLogical(node)) return false;
  return isTrueConstant(node.get("right")) && isEquality(lastOperand(node.get("left")));
}

/** A `for` whose variable is declared outside its function, and whose body calls that function. */
function sharesItsVariable(loop: Node, scopes: Scopes): boolean {
  if (!loop.is("For")) return false;
  const head = loop.find("init");
  const variable = head?.is("Assignment") ? head.get("left") : head;
  const binding = variable && scopes.bindingOf(variable);
  const owner = loop.owner();
  if (!binding || !owner || owner.contains(binding.scope)) return false;
  const recurses = (part: Node): boolean =>
    part.is("Call") && part.get("callee").word === nameOf(owner);
  return loop.get("body").code().some(recurses);
}

/** `queue.isEmpty`, or an `isEmpty` that was taken out of an object, with no call. */
function isUncalledMethod(node: Node, scopes: Scopes): boolean {
  if (!node.is("Member", "Identifier") || wrapped(node).role === "callee") return false;
  if (node.is("Member")) return METHODS.includes(node.get("key").word);
  const binding = scopes.bindingOf(node);
  if (!METHODS.includes(node.word) || !binding?.uses.includes(node)) return false;
  return binding.declarations[0].find("name")!.is("ObjectPattern");
}

/** Makes a `for … in` go through the items of `list`. Its body is left for other edits. */
function overItems(loop: Node, list: string): Edit[] {
  const left = loop.get("left");
  const right = loop.get("right");
  // The keyword lies between the two nodes: a comment takes it out.
  return [{ node: left, text: `${left.text} of /*` }, { node: right, text: `*/ ${list}` }];
}

function withoutParentheses(code: string): Text {
  return [
    `${code} is the function itself, not its result: it is not called without parentheses, and as a condition it is always true.`,
    `${code} désigne la fonction elle-même, pas son résultat : sans parenthèses elle n’est pas appelée, et comme condition elle est toujours vraie.`,
  ];
}

function comparesAddresses(code: string): Text {
  return [
    `${code} compares two addresses, not two contents: arrays that look alike are still different.`,
    `${code} compare deux adresses, et non deux contenus : des tableaux identiques restent différents.`,
  ];
}

/** The habits, in the order in which they are tried. */
export const C_HABITS: readonly Habit[] = [{
  diagnosis: "array-equality",
  proof: "shape",
  matches: comparesWithLiteral,
  explain(code, node) {
    const always = isInequality(node);
    const [en, fr] = comparesAddresses(code);
    return [`${en} So it is always ${always}.`, `${fr} Ce test vaut donc toujours ${always}.`];
  },
}, {
  diagnosis: "constant-condition",
  proof: "shape",
  matches: hasLoneConstant,
  explain(code, node) {
    const constant = snippet(node.get("right"));
    return [
      `In ${code}, ${constant} stands alone, and alone it is always true. Repeat the whole comparison on each side of \`${node.word}\`.`,
      `Dans ${code}, ${constant} est seul, et seul il est toujours vrai. Répétez toute la comparaison de chaque côté de \`${node.word}\`.`,
    ];
  },
}, {
  diagnosis: "method-not-called",
  proof: "shape",
  matches: (node, scopes) => isUncalledMethod(node, scopes) && isCondition(node),
  explain: withoutParentheses,
}, {
  diagnosis: "method-not-called",
  proof: "further",
  cure: (node, scopes) =>
    isUncalledMethod(node, scopes) ? replace(node, `${node.text}()`) : undefined,
  explain: withoutParentheses,
}, {
  diagnosis: "for-in",
  proof: "further",
  cure(node) {
    if (!node.is("ForIn")) return undefined;
    return overItems(node, `Object.keys(${node.get("right").text}).map(Number)`);
  },
  explain: () => [
    '`for … in` gives the indices as the texts "0", "1"…, not as numbers. Count with `for (let i = 0; …)`.',
    '`for … in` donne les indices sous forme de textes "0", "1"…, et non de nombres. Comptez avec `for (let i = 0; …)`.',
  ],
}, {
  diagnosis: "for-in",
  proof: "further",
  cure(node) {
    if (!node.is("ForIn")) return undefined;
    return overItems(node, node.get("right").text);
  },
  explain: () => [
    '`for … in` gives the indices, as the texts "0", "1"… To get the items, write `for … of`.',
    '`for … in` donne les indices, sous forme de textes "0", "1"… Pour avoir les éléments, écrivez `for … of`.',
  ],
}, {
  diagnosis: "array-equality",
  proof: "further",
  cure(node) {
    const isPlain = (side: Node): boolean => side.is("Number", "String", "Keyword");
    if (!isEquality(node) || node.children.some(isPlain)) return undefined;
    const same = `${BY_VALUE}.same(${node.get("left").text}, ${node.get("right").text})`;
    return replace(node, isInequality(node) ? `!${same}` : same);
  },
  explain: comparesAddresses,
}, {
  diagnosis: "array-as-key",
  proof: "further",
  cure(node) {
    const method = methodOf(node);
    if (method === "includes" || method === "indexOf") {
      const list = receiverOf(node).text;
      const item = node.find("argument")?.text;
      return replace(node, `${BY_VALUE}.${method}(${list}, ${item})`);
    }
    if (!node.is("New")) return undefined;
    const type = node.get("callee");
    const name = unwrapped(type).word;
    return name === "Set" || name === "Map" ? replace(type, `${BY_VALUE}.${name}`) : undefined;
  },
  explain: (code) => [
    `${code} tells arrays and objects apart by their addresses, even when they look alike, so it does not find them again. Give it a string or a number.`,
    `${code} distingue les tableaux et les objets par leur adresse, même s’ils sont identiques, et ne les retrouve donc pas. Donnez-lui une chaîne ou un nombre.`,
  ],
}, {
  diagnosis: "whole-division",
  proof: "further",
  cure(node) {
    if (isBinary(node, "/")) return replace(node, ` Math.trunc(${node.text})`);
    if (!node.is("Assignment") || node.word !== "/=") return undefined;
    const left = node.get("left").text;
    return replace(node, `${left} = Math.trunc(${left} / (${node.get("right").text}))`);
  },
  explain: (code) => [
    `${code} is not a whole-number division, as it would be in C: 7 / 2 is 3.5 here. \`Math.floor\` rounds down.`,
    `${code} n’est pas une division entière, contrairement au C : ici 7 / 2 vaut 3.5. \`Math.floor\` arrondit vers le bas.`,
  ],
}, {
  diagnosis: "shared-loop-variable",
  proof: "shape",
  matches: sharesItsVariable,
  explain: () => [
    "The variable of this loop is declared outside the function, so all the calls share it: an inner call moves the counter of the call that is waiting. Declare it in the `for`.",
    "La variable de cette boucle est déclarée hors de la fonction, donc tous les appels la partagent : un appel imbriqué déplace le compteur de celui qui attend. Déclarez-la dans le `for`.",
  ],
}, {
  diagnosis: "assignment-in-condition",
  proof: "further",
  cure(node) {
    if (!node.is("Assignment") || node.word !== "=" || !isCondition(node)) return undefined;
    return replace(node, `${node.get("left").text} === ${node.get("right").text}`);
  },
  explain: (code) => [
    `${code} assigns; it does not compare. A comparison is written \`===\`.`,
    `${code} est une affectation, pas une comparaison. Une comparaison s’écrit \`===\`.`,
  ],
}, {
  diagnosis: "comma-operator",
  proof: "further",
  cure(node) {
    if (!node.is("Sequence")) return undefined;
    if (node.parent!.is("Parentheses")) return replace(node.parent!, `[${node.text}]`);
    const keys = node.all("item").map(({ text }) => text);
    return node.parent!.is("Index") ? replace(node, keys.join("][")) : undefined;
  },
  subject: (node) => node.parent!,
  explain: (code) => [
    `${code} keeps only its last value: that is what a comma does here. A list is written \`[a, b]\`, and an item of a grid \`grid[a][b]\`.`,
    `${code} ne garde que sa dernière valeur : c’est ce que fait ici la virgule. Une liste s’écrit \`[a, b]\`, et une case de grille \`grid[a][b]\`.`,
  ],
}, {
  diagnosis: "chained-comparison",
  proof: "further",
  cure(node) {
    if (!isOrdering(node) || !isOrdering(node.get("left"))) return undefined;
    const first = node.get("left");
    const middle = first.get("right").text;
    const last = node.get("right").text;
    return replace(node, `(${first.text} && ${middle} ${node.word} ${last})`);
  },
  explain: (code) => [
    `${code} compares a true or a false with the last value. Write two comparisons, joined by \`&&\`.`,
    `${code} compare un true ou un false à la dernière valeur. Écrivez deux comparaisons, reliées par \`&&\`.`,
  ],
}, {
  diagnosis: "sorted-as-text",
  proof: "further",
  cure(node) {
    const method = methodOf(node);
    const sorts = method === "sort" || method === "toSorted";
    if (!sorts || node.find("argument")) return undefined;
    return replace(node, `${node.get("callee").text}((a, b) => a - b)`);
  },
  explain: () => [
    "With no argument, `sort` orders numbers as texts: 10 comes before 2.",
    "Sans argument, `sort` classe les nombres comme des textes : 10 passe avant 2.",
  ],
}];
