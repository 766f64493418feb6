/**
 * What pictures and the terminal say of a result.
 *
 * @module
 */
import { say, type Text } from "../language.ts";
import type { MazeResult } from "../maze/result.ts";
import type { TaquinResult } from "../taquin/result.ts";
import { thousands } from "./text.ts";

/** The letters of up, down, left and right: the sheet's, or English ones. */
export type Letters = "hbgd" | "udlr";

const ALGORITHMS: Readonly<Record<string, Text>> = {
  "astar": ["A*", "A*"],
  "bfs": ["breadth-first search", "parcours en largeur"],
  "bidirectional": [
    "breadth-first search from both ends",
    "parcours en largeur depuis les deux bouts",
  ],
  "dead-end-filling": ["dead-end filling", "comblement des impasses"],
  "dfs": ["depth-first search", "parcours en profondeur"],
  "idastar": ["IDA*", "IDA*"],
  "longest-path": ["the two cells farthest apart", "les deux cases les plus éloignées"],
  "mine": ["your program", "votre programme"],
  "sheet": ["the sheet's search", "la recherche du sujet"],
  "wall-follower": ["one hand on the wall", "une main sur le mur"],
};

/** The search that gave a result, in words. */
export function algorithmName({ kind, algorithm }: MazeResult | TaquinResult): string {
  if (algorithm !== "auto") return say(...ALGORITHMS[algorithm]);
  return kind === "maze"
    ? say(...ALGORITHMS.bidirectional)
    : say("Dédale's solver", "le solveur de Dédale");
}

/** Up, down, left and right. */
export function directionNames(): string[] {
  return say("up down left right", "haut bas gauche droite").split(" ");
}

/** Moves in the letters that were asked for. */
export function spelt(moves: string, letters: Letters): string {
  if (letters === "hbgd") return moves;
  return moves.replace(/[hbgd]/g, (move) => letters["hbgd".indexOf(move)]);
}

/** What the letters of `moves` mean. */
export function lettersKey(letters: Letters, moves = ""): string {
  const ways = directionNames().map((way, i) => `${letters[i]} ${way}`);
  const levels = say("+ next level, - level before", "+ niveau suivant, - niveau précédent");
  return [...ways, .../[+-]/.test(moves) ? [levels] : []].join(", ");
}

/** A number with its noun, which takes an s in the plural. */
export function counted(count: number, ...noun: Text): string {
  const isPlural = say("en", "fr") === "en" ? count !== 1 : count > 1;
  const word = say(...noun);
  const plural = word.split(" ").map((part) => part.endsWith("s") ? part : `${part}s`).join(" ");
  return `${thousands(count)} ${isPlural ? plural : word}`;
}

/** A result in a sentence: its length and whether that is proved, or why there is none. */
export function verdict(result: MazeResult | TaquinResult): string {
  const { status, length, optimal, expanded, reason } = result;
  if (status === "unsolvable") {
    return say(`No solution: ${reason}.`, `Pas de solution : ${reason}.`);
  }
  if (status === "gave-up") return say(`Gave up: ${reason}.`, `Abandon : ${reason}.`);
  const isBoard = result.kind === "taquin";
  const size = isBoard ? counted(length!, "move", "coup") : counted(length!, "step", "pas");
  if (result.algorithm === "longest-path") {
    return say(`They are ${size} apart.`, `Elles sont à ${size} l’une de l’autre.`);
  }
  if (isBoard && length === 0) return say("It is already solved.", "Il est déjà résolu.");
  const work = isBoard
    ? say(
      `${counted(expanded, "position", "")} explored`,
      counted(expanded, "", "position explorée"),
    )
    : say(`${counted(expanded, "cell", "")} explored`, counted(expanded, "", "case explorée"));
  return say(
    `${size}, ${proofOf(result, optimal)}; ${work}.`,
    `${size}, ${proofOf(result, optimal)} ; ${work}.`,
  );
}

/** Whether a solution is the shortest, in a few words. */
export function proofOf(
  result: { kind: string; lowerBound?: number | null },
  optimal: boolean,
): string {
  if (optimal) return say("the shortest", "le minimum");
  if (result.kind !== "taquin") return say("not the shortest", "ce n’est pas le minimum");
  const bound = thousands(result.lowerBound!);
  return say(
    `not proved shortest (at least ${bound})`,
    `sans garantie que ce soit le minimum (au moins ${bound})`,
  );
}
