/**
 * Statements that are right, but in the wrong place.
 *
 * @module
 */
import type { Change } from "../../../runner/compile/changes.ts";
import type { Node } from "../../../typescript/tree.ts";
import { following, js, put, type Rewrite } from "./rewrite.ts";

/** To move a draw only changes which numbers come out, and may pass by luck. */
function isMovable(node: Node): boolean {
  const isDraw = node.is("Variables") && node.text.includes("random");
  return node.role === "item" && node.isStatement && node.parent!.is("Block") && !isDraw;
}

function moved(node: Node, side: "before" | "after", other: Node): Change {
  const code = side === "before" ? js`${node} ${other}` : js`${other} ${node}`;
  return [put(node, js``), put(other, code)];
}

/** The `if` or the loop whose block `statement` is in. */
function holderOf(statement: Node): Node | undefined {
  const holder = statement.parent!.parent;
  return isMovable(statement) && (holder!.is("If") || holder!.isLoop) ? holder : undefined;
}

/** The moves of `node` into the `if` or the loop that is just before it, or just after. */
function movesInwards(node: Node): Change[] {
  const siblings = node.parent!.children;
  const index = siblings.indexOf(node);
  const bodyOf = (other: Node | undefined): Node | undefined =>
    other?.isLoop ? other.get("body") : other?.find("then");
  const [before, after] = [siblings[index - 1], siblings[index + 1]].map(bodyOf);
  const intoEnd = before ? [moved(node, "after", before)] : [];
  return after ? [...intoEnd, moved(node, "before", after)] : intoEnd;
}

/** The rows, in the order in which they are tried. */
export const PLACES: readonly Rewrite[] = [{
  diagnosis: "wrong-block",
  matches: (node) => holderOf(node) !== undefined,
  fixes(node) {
    const holder = holderOf(node)!;
    const outermost = holder.ancestors().findLast((one) =>
      one.isLoop && one.owner() === node.owner()
    );
    const before = [holder, outermost ?? []].flat().map((other) => moved(node, "before", other));
    return node.is("Variables") ? before : [moved(node, "after", holder), ...before];
  },
  explain(code, node) {
    const [en, fr] = holderOf(node)!.isLoop
      ? ["at each turn of the loop", "à chaque tour de la boucle"]
      : ["only in one case of the `if`", "dans un seul cas du `if`"];
    return [
      `${code} runs ${en}. Its place is outside.`,
      `${code} s’exécute ${fr}. Sa place est à l’extérieur.`,
    ];
  },
}, {
  diagnosis: "wrong-order",
  matches: (node) => isMovable(node) && node.is("ExpressionStatement", "If", "Variables"),
  fixes(node) {
    const later = following(node).filter((next) => !next.is("Return"));
    const passed = node.is("Variables") ? later.slice(0, 1) : later;
    return passed.map((next) => moved(node, "after", next));
  },
  explain: (code) => [
    `${code} comes too soon: a line that is further down must run before it.`,
    `${code} vient trop tôt : une ligne placée plus bas doit s’exécuter avant.`,
  ],
}, {
  diagnosis: "wrong-order",
  matches: (node) => isMovable(node) && node.is("ExpressionStatement", "If"),
  fixes(node) {
    const earlier = node.parent!.children.filter(({ end }) => end <= node.start);
    // To pass just one statement is the row above, unless that one is a loop.
    const passed = earlier.at(-1)?.isLoop ? earlier : earlier.slice(0, -1);
    return passed.map((other) => moved(node, "before", other));
  },
  explain: (code) => [
    `${code} comes too late: it must run before some of the lines above it.`,
    `${code} vient trop tard : il doit s’exécuter avant certaines des lignes qui le précèdent.`,
  ],
}, {
  diagnosis: "wrong-block",
  matches: (node) => isMovable(node) && node.is("ExpressionStatement", "Variables"),
  fixes: movesInwards,
  explain: (code) => [
    `${code} is outside the loop or the \`if\` next to it. Its place is inside.`,
    `${code} est en dehors de la boucle ou du \`if\` voisin. Sa place est à l’intérieur.`,
  ],
}];
