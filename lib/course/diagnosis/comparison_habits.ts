/**
 * Mistakes about what a comparison is given: a whole entry, a missing value, or a lost zero.
 *
 * @module
 */
import { type Node, unwrapped } from "../../typescript/tree.ts";
import { type Habit, isOrdering, methodOf, replace } from "./habit.ts";

/** A value that stands in for a missing cost: `Infinity`, `Number.MAX_VALUE`, `-1`, `1e9`. */
const DEFAULT_COST = /^(Infinity|Number\.\w+|-?\d[\w.]*)$/;

function sidesOf(node: Node): Node[] {
  return [node.get("left"), node.get("right")];
}

/** The side of a comparison that is a call of `get`, if there is one. */
function lookUpIn(comparison: Node): Node | undefined {
  return sidesOf(comparison).find((side) => methodOf(unwrapped(side)) === "get");
}

/** The habits, in the order in which they are tried. */
export const COMPARISON_HABITS: readonly Habit[] = [
  {
    diagnosis: "entries-compared",
    proof: "further",
    cure(node) {
      if (!isOrdering(node)) return undefined;
      const isAboutHeaps = /heapAdd|heapRemove/.test(node.source.text);
      if (!isAboutHeaps) return undefined;
      const priorities = sidesOf(node).map(({ text }) => `((it) => it?.priority ?? it)(${text})`);
      return replace(node, priorities.join(` ${node.word} `));
    },
    explain: (code) => [
      `${code} compares a whole entry, and objects have no order. Compare the \`priority\` of each.`,
      `${code} compare une entrée entière, or les objets n’ont pas d’ordre. Comparez la \`priority\` de chacune.`,
    ],
  },
  {
    diagnosis: "zero-taken-for-missing",
    proof: "further",
    cure(node) {
      if (node.word !== "||" || !node.find("right")) return undefined;
      const [value, fallback] = sidesOf(node);
      if (!DEFAULT_COST.test(fallback.text)) return undefined;
      return replace(node, `((it) => it === 0 ? 0 : it || ${fallback.text})(${value.text})`);
    },
    explain: (code) => [
      `In ${code}, \`||\` replaces 0 too, as if it were missing. \`??\` replaces only undefined and null.`,
      `Dans ${code}, \`||\` remplace aussi 0, comme s’il manquait. \`??\` ne remplace que undefined et null.`,
    ],
  },
  {
    diagnosis: "compared-with-undefined",
    proof: "further",
    cure(node) {
      const lookUp = isOrdering(node) ? lookUpIn(node) : undefined;
      return lookUp && replace(lookUp, `(${lookUp.text} ?? Infinity)`);
    },
    subject: (node) => lookUpIn(node)!,
    explain: (code) => [
      `${code} is undefined for a key that is not there yet, and no number is smaller or larger than undefined. Decide what a missing value counts for.`,
      `${code} vaut undefined pour une clé encore absente, et aucun nombre n’est plus petit ni plus grand que undefined. Décidez de ce que vaut une valeur absente.`,
    ],
  },
];
