/**
 * Mistakes about what a variable holds, and what it shares.
 *
 * @module
 */
import type { Scopes } from "../../typescript/scopes.ts";
import { isWritten, nameOf, type Node, unwrapped } from "../../typescript/tree.ts";
import { type Habit, isBinary, isEquality, isInequality, methodOf, replace } from "./habit.ts";

/** A mark or a letter, as it is written: `DEAD_END`, `"#"`. */
const CONSTANT = /^([A-Z_]+|".")$/;

/** A variable that is declared with no value, where it should start from `first`. */
function uninitialised(first: string): Habit {
  return {
    diagnosis: "uninitialised-variable",
    proof: "further",
    cure(node) {
      if (!node.is("Declarator") || node.find("value")) return undefined;
      const isLoopVariable = node.parent!.role === "left";
      return isLoopVariable ? undefined : replace(node, `${node.get("name").text} = ${first}`);
    },
    subject: (node) => node.get("name"),
    explain: (code) => [
      `${code} is declared with no value, so it holds undefined. A type alone creates nothing: give it its first value.`,
      `${code} est déclaré sans valeur, et vaut donc undefined. Un type seul ne crée rien : donnez-lui sa première valeur.`,
    ],
  };
}

/** A flag that each turn of a loop sets anew, where the turns should be joined by `sign`. */
function overwritten(sign: "&&" | "||"): Habit {
  return {
    diagnosis: "flag-overwritten",
    proof: "all",
    cure(node) {
      const isPlain = node.is("Assignment") && node.word === "=" &&
        node.get("left").is("Identifier");
      if (!isPlain || !node.ancestors().some((around) => around.isLoop)) return undefined;
      const name = node.get("left").text;
      // A variable that is no flag gets null, so that the cure cannot mend it by chance.
      const isBoolean = `typeof ${name} === "boolean"`;
      const joined = `${name} ${sign} (${node.get("right").text})`;
      return replace(node, `${name} = ${isBoolean} ? ${joined} : null`);
    },
    subject: (node) => node.get("left"),
    explain: (code) => [
      `Each turn of the loop overwrites ${code}, so only the last one counts. Once the answer is known, keep it or return it.`,
      `Chaque tour de boucle écrase ${code} : seul le dernier compte. Une fois la réponse connue, gardez-la ou renvoyez-la.`,
    ],
  };
}

/** Whether a parameter is given a value that nothing reads afterwards. */
function isLostAssignment(node: Node, scopes: Scopes): boolean {
  if (!node.is("Assignment") || !node.parent!.is("ExpressionStatement")) return false;
  const binding = scopes.bindingOf(node.get("left"));
  if (!binding?.declarations[0].is("Parameter") || binding.scope !== node.owner()) return false;
  const isInLoop = node.ancestors().some((around) => around.isLoop);
  const isReadLater = (use: Node): boolean =>
    !isWritten(use) && (use.start > node.end || use.owner() !== node.owner());
  return !isInLoop && !binding.uses.some(isReadLater);
}

/** Whether `node` is the second argument of a call of `join`. */
function isFillOfJoin(node: Node): boolean {
  const call = node.parent!;
  const isJoin = call.is("Call") && (methodOf(call) ?? call.get("callee").word) === "join";
  return isJoin && call.all("argument")[1] === node && node.owner() !== undefined;
}

/** `tools.join(part, build(…))`, or `tools.join(part, build)` where `build` needs more than a part. */
function isWrongFillArgument(node: Node): boolean {
  if (!isFillOfJoin(node)) return false;
  const owner = node.owner()!;
  if (node.is("Call")) return node.get("callee").word === nameOf(owner);
  return node.is("Identifier") && node.word === nameOf(owner) && owner.all("parameter").length > 2;
}

function excludesConstant(node: Node): boolean {
  return isInequality(node) && CONSTANT.test(node.get("right").text);
}

/** `mark !== WALL || mark !== MARKED`. */
function differsFromEither(node: Node): boolean {
  if (!isBinary(node, "||")) return false;
  const [first, second] = node.children.map(unwrapped);
  if (!excludesConstant(first) || !excludesConstant(second)) return false;
  const isSameValue = first.get("left").text === second.get("left").text;
  const isSameConstant = first.get("right").text === second.get("right").text;
  return isSameValue && !isSameConstant;
}

/** Whether `node` is all that follows an `=`. */
function isAssignedValue({ role, parent }: Node): boolean {
  if (parent!.is("Declarator")) return role === "value";
  return parent!.is("Assignment") && role === "right";
}

/** The habits, in the order in which they are tried. */
export const VALUE_HABITS: readonly Habit[] = [
  {
    diagnosis: "c-terminator",
    proof: "shape",
    matches: (node) => isEquality(node) && node.children.some(({ word }) => word === "\0"),
    explain: () => [
      'A string has no final "\\0" to stop at: past its end, it gives undefined. Stop at its `length`.',
      'Une chaîne n’a pas de "\\0" final où s’arrêter : après sa fin, elle donne undefined. Arrêtez-vous à sa `length`.',
    ],
  },
  {
    diagnosis: "constant-condition",
    proof: "shape",
    matches: differsFromEither,
    explain: (code) => [
      `${code} is always true: a value cannot equal both, so it differs from one or the other. Do you mean \`&&\`?`,
      `${code} est toujours vrai : une valeur ne peut pas égaler les deux, et diffère donc de l’une ou de l’autre. Pensiez-vous à \`&&\` ?`,
    ],
  },
  {
    diagnosis: "fill-not-a-function",
    proof: "shape",
    matches: isWrongFillArgument,
    explain: (code) => [
      `tools.join calls its second argument with the part alone, so ${code} will not do. Give it a function of the part, \`(part) => …\`, which supplies the rest.`,
      `tools.join appelle son second argument avec la partie seule : ${code} ne convient donc pas. Donnez-lui une fonction de la partie, \`(part) => …\`, qui fournit le reste.`,
    ],
  },
  {
    diagnosis: "shared-rows",
    proof: "further",
    cure(node) {
      const row = methodOf(node) === "fill" ? node.find("argument") : undefined;
      if (!row?.is("Array", "New", "Call", "Object")) return undefined;
      return replace(node, `${node.get("callee").text}(0).map(() => (${row.text}))`);
    },
    explain: (code) => [
      `${code} puts one and the same array in every place, so writing in one row writes in all. Make each row apart.`,
      `${code} met un seul et même tableau à chaque place : écrire dans une ligne écrit dans toutes. Créez chaque ligne à part.`,
    ],
  },
  {
    diagnosis: "same-object",
    proof: "all",
    cure(node) {
      if (!isAssignedValue(node) || !node.is("Identifier", "Member")) return undefined;
      return replace(node, `structuredClone(${node.text})`);
    },
    subject: (node) => node.parent!,
    explain: (code) => [
      `${code} copies nothing: unlike a C struct, an array or an object is shared by \`=\`, so changing one changes the other.`,
      `${code} ne copie rien : contrairement à une struct du C, un tableau ou un objet est partagé par \`=\`, et modifier l’un modifie l’autre.`,
    ],
  },
  ...['""', "0", "[]", "{}"].map(uninitialised),
  overwritten("&&"),
  overwritten("||"),
  {
    diagnosis: "parameter-assigned",
    proof: "shape",
    matches: isLostAssignment,
    explain: (code) => [
      `${code} changes only this function's own variable: the caller never sees it. To change what the caller has, write in a field or an item.`,
      `${code} ne change que la variable de cette fonction : l’appelant n’en voit rien. Pour modifier ce qu’il possède, écrivez dans un champ ou un élément.`,
    ],
  },
];
