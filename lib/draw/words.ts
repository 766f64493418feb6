/**
 * What pictures and the terminal say of a result.
 *
 * @module
 */
import { say, type Text } from "../language.ts";
import type { MazeGrid } from "../maze/grids.ts";
import { type Maze, sizeText } from "../maze/maze.ts";
import { automatic } from "../maze/methods.ts";
import { hasCosts, hasDiagonals, type MazeResult, type NearestPath } from "../maze/result.ts";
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
  "dijkstra": ["Dijkstra", "Dijkstra"],
  "greedy": ["greedy search", "recherche gloutonne"],
  "jps": ["jump point search", "recherche par points de saut"],
  "idastar": ["IDA*", "IDA*"],
  "longest-path": ["the two cells farthest apart", "les deux cases les plus éloignées"],
  "mine": ["your program", "votre programme"],
  "sheet": ["the sheet's search", "la recherche du sujet"],
  "wall-follower": ["one hand on the wall", "une main sur le mur"],
};

/** What a maze of each grid is called. */
export const GRID_NAMES: Readonly<Record<MazeGrid, Text>> = {
  square: ["Maze", "Labyrinthe"],
  hex: ["Hexagonal maze", "Labyrinthe hexagonal"],
  triangle: ["Triangular maze", "Labyrinthe triangulaire"],
  polar: ["Round maze", "Labyrinthe circulaire"],
  weave: ["Woven maze", "Labyrinthe entrelacé"],
};

/** A title for a maze: its grid, and its size in cells or in rings. */
export function mazeName(maze: Maze): string {
  const name = say(...GRID_NAMES[maze.grid ?? "square"]);
  if (maze.grid !== "polar") return `${name} ${sizeText(maze)}`;
  const rings = maze.height;
  return say(
    `${name} of ${counted(rings, "ring", "")}`,
    `${name} à ${rings} anneau${rings > 1 ? "x" : ""}`,
  );
}

/** The search that gave a result, in words. */
export function algorithmName(result: MazeResult | TaquinResult): string {
  if (result.algorithm !== "auto") return say(...ALGORITHMS[result.algorithm]);
  return result.kind === "maze"
    ? say(...ALGORITHMS[automatic(result.maze, result.diagonal)])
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
  const diagonals = say(
    "7 up-left, 9 up-right, 1 down-left, 3 down-right",
    "7 haut-gauche, 9 haut-droite, 1 bas-gauche, 3 bas-droite",
  );
  if (moves.includes("+") || moves.includes("-")) ways.push(levels);
  if (hasDiagonals(moves)) ways.push(diagonals);
  return ways.join(", ");
}

/** A cost is written with this many decimals, or with this many digits if it is below 1. */
const COST_DIGITS = 3;

/** A cost, rounded for a reader: `cost 1,204.5`. */
function costText(cost: number): string {
  const rounded = Number(cost < 1 ? cost.toPrecision(COST_DIGITS) : cost.toFixed(COST_DIGITS));
  const [whole, decimals] = `${rounded}`.split(".");
  let number = thousands(Number(whole));
  if (decimals) number += say(".", ",") + decimals;
  return say(`cost ${number}`, `coût ${number}`);
}

/** The steps of a path, and its cost if it has one. */
export function pathSize(length: number, cost?: number | null): string {
  const steps = counted(length, "step", "pas");
  return typeof cost === "number" ? `${steps}, ${costText(cost)}` : steps;
}

/** The cost of a maze's result; undefined where it would only repeat the number of steps. */
export function toldCost(result: MazeResult): number | null | undefined {
  return hasCosts(result) ? result.cost : undefined;
}

/** A sentence on the nearest cell, with a space before it. Empty if there is none. */
export function nearestText(nearest: NearestPath | null | undefined, tellsCost: boolean): string {
  if (!nearest) return "";
  const { to, length, cost } = nearest;
  const size = pathSize(length, tellsCost ? cost : undefined);
  return say(
    ` The nearest cell within reach is ${to}: ${size}.`,
    ` La case accessible la plus proche est ${to} : ${size}.`,
  );
}

/** A number with its noun, which takes an s in the plural. */
export function counted(count: number, ...noun: Text): string {
  // Zero is plural in English, and singular in French.
  const isEnglish = say("en", "fr") === "en";
  const isPlural = isEnglish ? count !== 1 : count > 1;
  const word = say(...noun);
  const plural = word.split(" ").map((part) => part.endsWith("s") ? part : `${part}s`).join(" ");
  return `${thousands(count)} ${isPlural ? plural : word}`;
}

/** A result in a sentence: its length and whether that is proved, or why there is none. */
export function verdict(result: MazeResult | TaquinResult): string {
  const { status, reason } = result;
  if (status === "unsolvable") {
    const nearest = result.kind === "maze" ? nearestText(result.nearest, hasCosts(result)) : "";
    return say(`No solution: ${reason}.`, `Pas de solution : ${reason}.`) + nearest;
  }
  if (status === "gave-up") return say(`Gave up: ${reason}.`, `Abandon : ${reason}.`);
  return result.kind === "taquin" ? solvedBoardText(result) : solvedMazeText(result);
}

function solvedBoardText(result: TaquinResult): string {
  const { length, optimal, expanded } = result;
  if (length === 0) return say("It is already solved.", "Il est déjà résolu.");
  const size = counted(length!, "move", "coup");
  const explored = counted(expanded, "position", "position explorée");
  return solvedText(size, proofOf(result, optimal), explored);
}

function solvedMazeText(result: MazeResult): string {
  const { length, optimal, expanded } = result;
  const cost = toldCost(result);
  const size = pathSize(length!, cost);
  if (result.algorithm === "longest-path") {
    return say(`They are ${size} apart.`, `Elles sont à ${size} l’une de l’autre.`);
  }
  const proof = cost === undefined ? proofOf(result, optimal) : cheapness(optimal);
  return solvedText(size, proof, counted(expanded, "cell", "case explorée"));
}

/** `8 moves, the shortest; 31 positions explored.` In French, `explored` has its adjective already. */
function solvedText(size: string, proof: string, explored: string): string {
  return say(`${size}, ${proof}; ${explored} explored.`, `${size}, ${proof} ; ${explored}.`);
}

/** Whether a path is the cheapest, in a few words. */
export function cheapness(optimal: boolean): string {
  if (optimal) return say("the cheapest", "le moins cher");
  return say("not the cheapest", "ce n’est pas le moins cher");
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
