/**
 * What a question may ask of the code, besides right results.
 *
 * @module
 */
import type { Node } from "../typescript/tree.ts";
import { Mistake, type Rule } from "./exercise.ts";

/** A function that is under way this many times at once calls itself. Twice may be a helper's use. */
const RECURSIVE_DEPTH = 3;

/** The answer calls itself. Some case must take a right answer three calls deep. */
export const RECURSIVE: Rule = {
  name: ["recursive", "récursive"],
  brokenBy(_, recursion) {
    // No call at all is seen in a notebook's function whose source could not be had.
    if (recursion >= RECURSIVE_DEPTH || recursion === 0) return undefined;
    return new Mistake("not-recursive", [
      "The results are right, but the question asks for a recursive function: one that calls itself.",
      "Les résultats sont justes, mais la question demande une fonction récursive : qui s’appelle elle-même.",
    ]);
  },
};

/** The answer calls a function whose name matches `pattern`. `name` is what to call that tool. */
export function mustCall(pattern: RegExp, name: string): Rule {
  const isUse = (node: Node): boolean => node.is("Call") && pattern.test(node.get("callee").text);
  return {
    name: [`uses ${name}`, `utilise ${name}`],
    brokenBy(code) {
      if (code.code().some(isUse)) return undefined;
      return new Mistake("tool-not-used", [
        `The result is right, but this exercise is about \`${name}\`: use it.`,
        `Le résultat est juste, mais cet exercice porte sur \`${name}\` : servez-vous-en.`,
      ]);
    },
  };
}
