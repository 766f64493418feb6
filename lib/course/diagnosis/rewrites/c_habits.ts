/**
 * What a C programmer expects of TypeScript, wrongly.
 *
 * @module
 */
import type { Text } from "../../../language.ts";
import { nameOf, type Node, unwrapped } from "../../../typescript/tree.ts";
import { MAZE_NAMES } from "../../source.ts";
import { snippet } from "../snippet.ts";
import {
  type Facts,
  following,
  isAssignment,
  isBinary,
  isCondition,
  isEquality,
  js,
  methodOf,
  put,
  type Rewrite,
} from "./rewrite.ts";

/** `mark === EMPTY || PATH`. */
function hasLoneConstant(node: Node): boolean {
  if (!isBinary(node, "&&", "||")) return false;
  const [left, right] = node.children;
  const isConstant = right.is("String") ? right.word !== "" : MAZE_NAMES.includes(right.text);
  return isConstant && isEquality(isBinary(left, "&&", "||") ? left.get("right") : left);
}

/** `mark !== WALL || mark !== MARKED`. */
function differsFromEither(node: Node): boolean {
  if (!isBinary(node, "||")) return false;
  const excludesConstant = (side: Node): boolean =>
    isBinary(side, "!=", "!==") && /^([A-Z_]+|".")$/.test(side.get("right").text);
  const [first, second] = node.children.map(unwrapped);
  if (!excludesConstant(first) || !excludesConstant(second)) return false;
  const isSameValue = first.get("left").text === second.get("left").text;
  return isSameValue && first.get("right").text !== second.get("right").text;
}

/** A `for` whose variable is declared outside its function, and whose body calls that function. */
function sharesItsVariable(loop: Node, { scopes }: Facts): boolean {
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

function straySemicolon(): Text {
  return [
    "The `;` right after the parentheses ends this statement: the lines below are not part of it.",
    "Le `;` juste après les parenthèses termine cette instruction : les lignes suivantes n’en font pas partie.",
  ];
}

/** The rows, in the order in which they are tried. */
export const C_HABITS: readonly Rewrite[] = [{
  diagnosis: "constant-condition",
  matches: hasLoneConstant,
  explain(code, node) {
    const constant = snippet(node.get("right"));
    return [
      `In ${code}, ${constant} stands alone, and alone it is always true. Repeat the whole comparison on each side of \`${node.word}\`.`,
      `Dans ${code}, ${constant} est seul, et seul il est toujours vrai. Répétez toute la comparaison de chaque côté de \`${node.word}\`.`,
    ];
  },
}, {
  diagnosis: "constant-condition",
  matches: differsFromEither,
  explain: (code) => [
    `${code} is always true: a value cannot equal both, so it differs from one or the other. Do you mean \`&&\`?`,
    `${code} est toujours vrai : une valeur ne peut pas égaler les deux, et diffère donc de l’une ou de l’autre. Pensiez-vous à \`&&\` ?`,
  ],
}, {
  diagnosis: "shared-loop-variable",
  matches: sharesItsVariable,
  explain: () => [
    "The variable of this loop is declared outside the function, so all the calls share it: an inner call moves the counter of the call that is waiting. Declare it in the `for`.",
    "La variable de cette boucle est déclarée hors de la fonction, donc tous les appels la partagent : un appel imbriqué déplace le compteur de celui qui attend. Déclarez-la dans le `for`.",
  ],
}, {
  diagnosis: "c-terminator",
  matches: (node) => isEquality(node) && node.children.some(({ word }) => word === "\0"),
  explain: () => [
    'A string has no final "\\0" to stop at: past its end, it gives undefined. Stop at its `length`.',
    'Une chaîne n’a pas de "\\0" final où s’arrêter : après sa fin, elle donne undefined. Arrêtez-vous à sa `length`.',
  ],
}, {
  diagnosis: "not-boolean",
  matches: (node) => /^[01]$/.test(node.text) && node.parent!.is("Return", "Conditional"),
  fixes: ({ text }) => [text === "1" ? js`true` : js`false`],
  explain: () => [
    "Return true or false: they are not 1 and 0 here, as they are in C.",
    "Renvoyez true ou false : ce ne sont pas 1 et 0 ici, contrairement au C.",
  ],
}, {
  diagnosis: "whole-division",
  isTelling: true,
  matches: (node) => node.is("Binary", "Assignment") && node.word.startsWith("/"),
  fixes: (node) => [
    node.is("Binary") ? js` Math.trunc(${node})` : js`${node.get("left")} = Math.trunc(${node})`,
  ],
  explain: (code) => [
    `${code} is not a whole-number division, as it would be in C: 7 / 2 is 3.5 here. \`Math.floor\` rounds down.`,
    `${code} n’est pas une division entière, contrairement au C : ici 7 / 2 vaut 3.5. \`Math.floor\` arrondit vers le bas.`,
  ],
}, {
  diagnosis: "assignment-in-condition",
  isTelling: true,
  matches: (node) => isAssignment(node) && isCondition(node),
  fixes: ({ children: [left, right] }) => [js`${left} === ${right}`],
  explain: (code) => [
    `${code} assigns; it does not compare. A comparison is written \`===\`.`,
    `${code} est une affectation, pas une comparaison. Une comparaison s’écrit \`===\`.`,
  ],
}, {
  diagnosis: "missing-break",
  isTelling: true,
  matches: (node) =>
    node.role === "item" && node.parent!.is("Case") && node.parent!.children.at(-1) === node &&
    !node.is("Break", "Continue", "Return", "Throw"),
  fixes: (node) => [js`${node}; break;`],
  explain: () => [
    "A `case` that does not end with `break` runs on into the next one.",
    "Un `case` qui ne se termine pas par `break` continue dans le suivant.",
  ],
}, {
  diagnosis: "stray-semicolon",
  matches: (node) => node.is("If") && node.children.at(-1)!.is("Empty") && !node.find("else"),
  explain: straySemicolon,
}, {
  diagnosis: "stray-semicolon",
  isTelling: true,
  matches: (node) => node.isLoop && node.get("body").is("Empty") && following(node).length > 0,
  fixes(node) {
    const [next] = following(node);
    return [[put(node.get("body"), js`${next}`), put(next, js``)]];
  },
  explain: straySemicolon,
}, {
  diagnosis: "uninitialised-variable",
  isTelling: true,
  matches: (node) => node.is("Declarator") && !node.find("value") && node.parent!.role !== "left",
  fixes: (node) => ['""', "0", "[]", "{}"].map((first) => js`${node} = ${first}`),
  subject: (node) => node.get("name"),
  explain: (code) => [
    `${code} is declared with no value, so it holds undefined. A type alone creates nothing: give it its first value.`,
    `${code} est déclaré sans valeur, et vaut donc undefined. Un type seul ne crée rien : donnez-lui sa première valeur.`,
  ],
}, {
  diagnosis: "sorted-as-text",
  isTelling: true,
  matches: (node) => ["sort", "toSorted"].includes(methodOf(node)) && !node.find("argument"),
  fixes: (node) => [js`${node.get("callee")}((a, b) => a - b)`],
  explain: () => [
    "With no argument, `sort` orders numbers as texts: 10 comes before 2.",
    "Sans argument, `sort` classe les nombres comme des textes : 10 passe avant 2.",
  ],
}];
