/**
 * What a question may ask of the code, besides right results.
 *
 * @module
 */
import { declaredBy } from "../typescript/scopes.ts";
import { type Node, unwrapped, withoutExport, wrapped } from "../typescript/tree.ts";
import { isImport, neededBy } from "./declarations.ts";
import { Mistake, type Rule } from "./exercise.ts";

/** A function that is under way this many times at once calls itself. Twice may be a helper's use. */
export const RECURSIVE_DEPTH = 3;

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

/** The code of the functions `names`, and of all that they use. A learner's own tests are left out. */
function codeOf(names: readonly string[], tree: Node): Node[] {
  const statements = tree.children.filter((statement) => !isImport(statement));
  const asked = statements.filter((statement) =>
    declaredBy(withoutExport(statement)).some(({ word }) => names.includes(word))
  );
  return neededBy(asked, statements).flatMap((statement) => statement.code());
}

/** The classes whose objects hold many values, and the calls that make an array of something else. */
const COLLECTION = /^(\w*Array|Set|Map|\w*Queue)$/;
const MAKES_ARRAY = /^Array(\.from|\.of)?$|^Object\.(keys|values|entries)$|\.split$/;
/** The methods that return a copy, or a changed copy, of what they are called on. */
const COPYING_METHOD =
  /\.(slice|concat|map|filter|flat|flatMap|to(Sorted|Reversed|Spliced)|with|clone)$/;

/** The array in `[a, b] = [b, a]` keeps nothing. */
function isArrayLiteral(node: Node): boolean {
  const isSwap = wrapped(node).parent?.find("left")?.is("ArrayPattern") && !node.parent!.isLoop;
  return node.is("Array") && !isSwap;
}

function makesCollection(node: Node): boolean {
  if (node.is("New")) return COLLECTION.test(node.get("callee").text);
  return node.is("Call") && MAKES_ARRAY.test(node.get("callee").text);
}

/** Whether `node` is the name of a parameter of a function around it. */
function isParameter(node: Node | undefined): boolean {
  if (node === undefined || !unwrapped(node).is("Identifier")) return false;
  const parameters = node.ancestors().flatMap((outer) => outer.all("parameter"));
  return parameters.some((one) => one.find("name")?.word === unwrapped(node).word);
}

/** Whether `node` copies a parameter, or makes a collection to be filled. A pair is neither. */
function makesRoom(node: Node): boolean {
  if (isArrayLiteral(node)) {
    const isCopy = (item: Node): boolean => item.is("Spread") && isParameter(item.find("value"));
    return node.children.length === 0 || node.children.some(isCopy);
  }
  if (!node.is("Call")) return makesCollection(node);
  const callee = node.get("callee");
  if (COPYING_METHOD.test(callee.text)) return isParameter(callee.find("object"));
  return callee.text === "structuredClone" || makesCollection(node);
}

/** The functions `names` keep no second copy of their data. */
export function inPlace(names: readonly string[]): Rule {
  return {
    name: ["in place", "en place"],
    brokenBy(tree) {
      const room = codeOf(names, tree).find(makesRoom);
      return room && new Mistake("not-in-place", [
        "The results are right, but the question asks you to work in place: change what you are given, without a copy of it or a second collection.",
        "Les résultats sont justes, mais la question demande de travailler en place : modifiez ce que vous recevez, sans copie ni seconde collection.",
      ]).at(room);
    },
  };
}

/** The functions `names` make no array, nor any other collection in its place. */
export function noArray(names: readonly string[]): Rule {
  return {
    name: ["no array", "sans tableau"],
    brokenBy(tree) {
      const made = codeOf(names, tree).find((node) =>
        isArrayLiteral(node) || makesCollection(node)
      );
      return made && new Mistake("array-used", [
        "The results are right, but the question asks you to do without an array, or any other collection such as a Set or a Map.",
        "Les résultats sont justes, mais la question demande de se passer de tableau, et de toute autre collection comme Set ou Map.",
      ]).at(made);
    },
  };
}
