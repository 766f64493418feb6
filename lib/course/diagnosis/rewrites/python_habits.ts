/**
 * What a Python programmer expects of TypeScript, wrongly.
 *
 * @module
 */
import type { Text } from "../../../language.ts";
import { type Node, unwrapped } from "../../../typescript/tree.ts";
import {
  type Code,
  isAssignment,
  isBinary,
  isCondition,
  isEquality,
  isObject,
  isOrdering,
  js,
  methodOf,
  put,
  receiverOf,
  type Rewrite,
  target,
} from "./rewrite.ts";

/** `cell === [0, 0]`. */
function comparesWithLiteral(node: Node): boolean {
  if (!isEquality(node)) return false;
  // Against a string, `==` turns the array into one, and may well be true.
  const mayBeText = node.children.some((side) => side.is("Call", "Template", "String", "Binary"));
  return !mayBeText && node.children.some((side) => unwrapped(side).is("Array", "Object"));
}

function comparesAddresses(code: string): Text {
  return [
    `${code} compares two addresses, not two contents: arrays that look alike are still different.`,
    `${code} compare deux adresses, et non deux contenus : des tableaux identiques restent différents.`,
  ];
}

/** The rows, in the order in which they are tried. */
export const PYTHON_HABITS: readonly Rewrite[] = [{
  diagnosis: "array-equality",
  matches: comparesWithLiteral,
  explain: comparesAddresses,
}, {
  diagnosis: "array-equality",
  isTelling: true,
  matches: (node, facts) =>
    isEquality(node) && node.children.every((side) => isObject(side, facts)),
  fixes: (
    { word, children: [left, right] },
  ) => [js` dedaleKey(${left}) ${word} dedaleKey(${right})`],
  explain: comparesAddresses,
}, {
  diagnosis: "array-as-key",
  isTelling: true,
  matches: (node) =>
    ["includes", "indexOf"].includes(methodOf(node)) ||
    (node.is("New") && /^(Set|Map)$/.test(node.get("callee").text)),
  fixes(node) {
    const callee = node.get("callee");
    if (node.is("New")) return [[put(callee, js` dedale${callee.text}`)]];
    const keys = js`${receiverOf(node)}.map(dedaleKey)`;
    return [js`${keys}.${methodOf(node)}(dedaleKey(${node.get("argument")}))`];
  },
  explain: (code) => [
    `${code} tells arrays and objects apart by their addresses, even when they look alike, so it does not find them again. Give it a string or a number.`,
    `${code} distingue les tableaux et les objets par leur adresse, même s’ils sont identiques, et ne les retrouve donc pas. Donnez-lui une chaîne ou un nombre.`,
  ],
}, {
  diagnosis: "python-swap",
  isTelling: true,
  matches: (node) =>
    node.is("Sequence") && node.children.length === 3 && isAssignment(node.children[1]),
  fixes({ children: [first, middle, last] }) {
    return [js`[${target(first)}, ${middle.get("left")}] = [${middle.get("right")}, ${last}]`];
  },
  explain: () => [
    "Unlike in Python, `a, b = c, d` only does `b = c`, so it swaps nothing. Put brackets on both sides: `[a, b] = [c, d]`.",
    "Contrairement à Python, `a, b = c, d` ne fait que `b = c`, et n’échange donc rien. Mettez des crochets des deux côtés : `[a, b] = [c, d]`.",
  ],
}, {
  diagnosis: "comma-operator",
  isTelling: true,
  matches: (node) => node.is("Sequence") && node.parent!.is("Parentheses", "Index", "Return"),
  fixes(node) {
    const { parent, children: [first, second] } = node;
    if (parent!.is("Index")) {
      return [[put(parent!, js`${parent!.get("object")}[${first}][${second}]`)]];
    }
    return [js`[${node}]`];
  },
  subject: (node) => node.parent!,
  explain: (code) => [
    `${code} keeps only its last value: that is what a comma does here. A list is written \`[a, b]\`, and an item of a grid \`grid[a][b]\`.`,
    `${code} ne garde que sa dernière valeur : c’est ce que fait ici la virgule. Une liste s’écrit \`[a, b]\`, et une case de grille \`grid[a][b]\`.`,
  ],
}, {
  diagnosis: "python-in",
  isTelling: true,
  matches: (node) => isBinary(node, "in"),
  fixes: ({ children: [item, all] }) => [js` dedaleHas(${all}, ${item})`],
  explain: (code) => [
    `Unlike in Python, ${code} looks among the indices and the field names, not among the values. An array has \`includes\`; a Set or a Map has \`has\`.`,
    `Contrairement à Python, ${code} cherche parmi les indices et les noms de champs, pas parmi les valeurs. Un tableau a \`includes\` ; un Set ou une Map a \`has\`.`,
  ],
}, {
  diagnosis: "for-in",
  isTelling: true,
  matches: (node) => node.is("ForIn"),
  fixes({ children: [left, right, body] }) {
    const over = (list: Code): Code => js`for (${left} of ${list}) ${body}`;
    return [over(js`${right}`), over(js`Object.keys(${right}).map(Number)`)];
  },
  explain: () => [
    '`for … in` gives the indices, as the texts "0", "1"… To get the items, write `for … of`; to get numbers, count with `for (let i = 0; …)`.',
    '`for … in` donne les indices, sous forme de textes "0", "1"… Pour avoir les éléments, écrivez `for … of` ; pour avoir des nombres, comptez avec `for (let i = 0; …)`.',
  ],
}, {
  diagnosis: "negative-index",
  isTelling: true,
  matches: (node) => node.is("Index") && /^-\d+$/.test(node.get("key").text),
  fixes: ({ children: [list, key] }) => [js`${list}[${list}.length + ${key}]`],
  explain: (code) => [
    `Unlike in Python, a negative index does not count from the end: ${code} is undefined. The last item is at \`length - 1\`.`,
    `Contrairement à Python, un indice négatif ne compte pas depuis la fin : ${code} vaut undefined. Le dernier élément est à l’indice \`length - 1\`.`,
  ],
}, {
  diagnosis: "chained-comparison",
  isTelling: true,
  matches: (node) => [node, node.children[0]].every((one) => isOrdering(one) || isEquality(one)),
  fixes: (
    { word, children: [first, last] },
  ) => [js`(${first} && ${first.get("right")} ${word} ${last})`],
  explain: (code) => [
    `${code} compares a true or a false with the last value. Write two comparisons, joined by \`&&\`.`,
    `${code} compare un true ou un false à la dernière valeur. Écrivez deux comparaisons, reliées par \`&&\`.`,
  ],
}, {
  diagnosis: "empty-is-true",
  isTelling: true,
  matches: (node, facts) =>
    isCondition(node) && /^(list|object (Set|Map|\w*Queue))/.test(facts.typeOf(node)),
  fixes: (node) => [js` dedaleIsFilled(${node})`],
  explain: (code) => [
    `As a condition, ${code} is always true: unlike in Python, an array or a queue counts as true even when it is empty. Test how many items it has.`,
    `Comme condition, ${code} est toujours vrai : contrairement à Python, un tableau ou une file compte pour vrai même vide. Testez son nombre d’éléments.`,
  ],
}];
