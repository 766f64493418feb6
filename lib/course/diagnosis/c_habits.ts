/**
 * What a C programmer expects of TypeScript, wrongly.
 *
 * @module
 */
import type { Scopes } from "../../typescript/scopes.ts";
import { nameOf, type Node, unwrapped, wrapped } from "../../typescript/tree.ts";
import { BY_VALUE } from "./by_value.ts";
import type { Edit } from "./edits.ts";
import { code, type Habit, isEquality, methodOf, replace } from "./habit.ts";

const MARKS = ["DEAD_END", "EMPTY", "MARKED", "PATH", "WALL"];
const METHODS = ["isEmpty", "isOpen", "isExit", "isWon", "peek", "pop", "remove", "shift"];

function isLiteralObject(node: Node): boolean {
  return unwrapped(node).is("Array", "Object");
}

function isTrueConstant(node: Node): boolean {
  return node.is("Identifier") ? MARKS.includes(node.word) : node.is("String") && node.word !== "";
}

function isCondition(node: Node): boolean {
  const { role, parent } = wrapped(node);
  if (role === "test") return !parent!.is("Case");
  if (parent!.is("Unary")) return parent!.word === "!";
  return parent!.is("Binary") && ["&&", "||"].includes(parent!.word) && isCondition(parent!);
}

function lastOperand(node: Node): Node {
  return node.is("Binary") && ["&&", "||"].includes(node.word)
    ? lastOperand(node.get("right"))
    : node;
}

function isUncalledMethod(node: Node, scopes: Scopes): boolean {
  if (!node.is("Member", "Identifier") || wrapped(node).role === "callee") return false;
  if (node.is("Member")) return METHODS.includes(node.get("key").word);
  const binding = scopes.bindingOf(node);
  if (!METHODS.includes(node.word) || !binding?.uses.includes(node)) return false;
  return binding.declarations[0].find("name")!.is("ObjectPattern");
}

/** Makes a `for … in` go through the items of `list`. Its body is left for other edits. */
function overItems(loop: Node, list: string): Edit[] {
  const [left, right] = [loop.get("left"), loop.get("right")];
  // The keyword lies between the two nodes: a comment takes it out.
  return [{ node: left, text: `${left.text} of /*` }, { node: right, text: `*/ ${list}` }];
}

function withoutParentheses(node: Node): [string, string] {
  return [
    `${
      code(node)
    } is the function itself, not its result: it is not called without parentheses, and as a condition it is always true.`,
    `${
      code(node)
    } désigne la fonction elle-même, pas son résultat : sans parenthèses elle n’est pas appelée, et comme condition elle est toujours vraie.`,
  ];
}

function comparesAddresses(node: Node): [string, string] {
  return [
    `${
      code(node)
    } compares two addresses, not two contents: arrays that look alike are still different.`,
    `${
      code(node)
    } compare deux adresses, et non deux contenus : des tableaux identiques restent différents.`,
  ];
}

/** The habits, in the order in which they are tried. */
export const C_HABITS: readonly Habit[] = [{
  diagnosis: "array-equality",
  proof: "shape",
  cure(node) {
    // Against a string, `==` turns the array into one, and may well be true.
    const mayBeText = node.children.some((side) => side.is("Call", "Template", "String", "Binary"));
    return isEquality(node) && node.children.some(isLiteralObject) && !mayBeText ? [] : undefined;
  },
  explain(node) {
    const always = node.word.startsWith("!");
    const [en, fr] = comparesAddresses(node);
    return [`${en} So it is always ${always}.`, `${fr} Ce test vaut donc toujours ${always}.`];
  },
}, {
  diagnosis: "constant-condition",
  proof: "shape",
  cure(node) {
    if (!node.is("Binary") || !["&&", "||"].includes(node.word)) return undefined;
    const left = lastOperand(node.get("left"));
    return isTrueConstant(node.get("right")) && isEquality(left) ? [] : undefined;
  },
  explain: (node) => [
    `In ${code(node)}, ${
      code(node.get("right"))
    } stands alone, and alone it is always true. Repeat the whole comparison on each side of \`${node.word}\`.`,
    `Dans ${code(node)}, ${
      code(node.get("right"))
    } est seul, et seul il est toujours vrai. Répétez toute la comparaison de chaque côté de \`${node.word}\`.`,
  ],
}, {
  diagnosis: "method-not-called",
  proof: "shape",
  cure: (node, scopes) => isUncalledMethod(node, scopes) && isCondition(node) ? [] : undefined,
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
    return replace(node, node.word.startsWith("!") ? `!${same}` : same);
  },
  explain: comparesAddresses,
}, {
  diagnosis: "array-as-key",
  proof: "further",
  cure(node) {
    const method = methodOf(node);
    if (method === "includes" || method === "indexOf") {
      const list = unwrapped(node.get("callee")).get("object").text;
      return replace(node, `${BY_VALUE}.${method}(${list}, ${node.find("argument")?.text})`);
    }
    const type = node.is("New") ? node.get("callee") : undefined;
    const name = type && unwrapped(type).word;
    return name === "Set" || name === "Map" ? replace(type!, `${BY_VALUE}.${name}`) : undefined;
  },
  explain: (node) => [
    `${
      code(node)
    } tells arrays and objects apart by their addresses, even when they look alike, so it does not find them again. Give it a string or a number.`,
    `${
      code(node)
    } distingue les tableaux et les objets par leur adresse, même s’ils sont identiques, et ne les retrouve donc pas. Donnez-lui une chaîne ou un nombre.`,
  ],
}, {
  diagnosis: "whole-division",
  proof: "further",
  cure(node) {
    if (node.is("Binary") && node.word === "/") return replace(node, ` Math.trunc(${node.text})`);
    if (!node.is("Assignment") || node.word !== "/=") return undefined;
    const left = node.get("left").text;
    return replace(node, `${left} = Math.trunc(${left} / (${node.get("right").text}))`);
  },
  explain: (node) => [
    `${
      code(node)
    } is not a whole-number division, as it would be in C: 7 / 2 is 3.5 here. \`Math.floor\` rounds down.`,
    `${
      code(node)
    } n’est pas une division entière, contrairement au C : ici 7 / 2 vaut 3.5. \`Math.floor\` arrondit vers le bas.`,
  ],
}, {
  diagnosis: "shared-loop-variable",
  proof: "shape",
  cure(node, scopes) {
    const head = node.is("For") ? node.find("init") : undefined;
    const variable = head?.is("Assignment") ? head.get("left") : head;
    const binding = variable?.is("Identifier") ? scopes.bindingOf(variable) : undefined;
    const owner = node.owner();
    if (!binding || !owner || owner.contains(binding.scope)) return undefined;
    const recurses = (part: Node): boolean =>
      part.is("Call") && part.get("callee").word === nameOf(owner);
    return node.get("body").code().some(recurses) ? [] : undefined;
  },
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
  explain: (node) => [
    `${code(node)} assigns; it does not compare. A comparison is written \`===\`.`,
    `${code(node)} est une affectation, pas une comparaison. Une comparaison s’écrit \`===\`.`,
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
  explain: (node) => [
    `${
      code(node.parent!)
    } keeps only its last value: that is what a comma does here. A list is written \`[a, b]\`, and an item of a grid \`grid[a][b]\`.`,
    `${
      code(node.parent!)
    } ne garde que sa dernière valeur : c’est ce que fait ici la virgule. Une liste s’écrit \`[a, b]\`, et une case de grille \`grid[a][b]\`.`,
  ],
}, {
  diagnosis: "chained-comparison",
  proof: "further",
  cure(node) {
    const isOrder = (one: Node): boolean => one.is("Binary") && /^[<>]=?$/.test(one.word);
    if (!isOrder(node) || !isOrder(node.get("left"))) return undefined;
    const left = node.get("left");
    return replace(
      node,
      `(${left.text} && ${left.get("right").text} ${node.word} ${node.get("right").text})`,
    );
  },
  explain: (node) => [
    `${
      code(node)
    } compares a true or a false with the last value. Write two comparisons, joined by \`&&\`.`,
    `${
      code(node)
    } compare un true ou un false à la dernière valeur. Écrivez deux comparaisons, reliées par \`&&\`.`,
  ],
}, {
  diagnosis: "sorted-as-text",
  proof: "further",
  cure(node) {
    const sorts = ["sort", "toSorted"].includes(methodOf(node) ?? "") && !node.find("argument");
    return sorts ? replace(node, `${node.get("callee").text}((a, b) => a - b)`) : undefined;
  },
  explain: () => [
    "With no argument, `sort` orders numbers as texts: 10 comes before 2.",
    "Sans argument, `sort` classe les nombres comme des textes : 10 passe avant 2.",
  ],
}];
