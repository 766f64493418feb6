/**
 * The last help before the solution: its lines, to be put in order.
 *
 * @module
 */
import type { Text } from "../language.ts";
import { type Random, SeededRandom, shuffle } from "../random.ts";
import type { Node } from "../typescript/tree.ts";
import { treeOf } from "./declarations.ts";
import { type Exercise, isQuiz } from "./exercise.ts";

/** What to do with the lines. */
export const SHUFFLED_TASK: Text = [
  "Here are the lines of a solution, shuffled. Paste them in place of your answer, and put the lines of each group in order.",
  "Voici les lignes d’une solution, mélangées. Collez-les à la place de votre réponse, et remettez dans l’ordre les lignes de chaque groupe.",
];

/** A comment that has its lines to itself. It would say where its neighbours go. */
const LONE_COMMENT = /^\s*(\/\/.*|\/\*(?:(?!\*\/)[^])*\*\/[ \t]*)$/gm;

function linesOf({ text }: Node): string[] {
  const lines = text.replace(LONE_COMMENT, "").split("\n").map((line) => line.trim());
  return lines.filter((line) => line !== "");
}

/** The first line never stays first, so that no other right order can come up by chance. */
function outOfOrder([first, ...others]: readonly string[], random: Random): string[] {
  const mixed = shuffle(others, random);
  const place = mixed.length === 0 ? 0 : 1 + random.int(mixed.length);
  return mixed.toSpliced(place, 0, first);
}

/**
 * The lines of an exercise's `solution`, in a block for each declaration, the same at each call.
 * Nothing if to see them is to have the answer.
 */
export function shuffledLines(exercise: Exercise, solution: string): string | undefined {
  const blocks = treeOf(solution).children.map(linesOf);
  if (isQuiz(exercise) || blocks.every((lines) => lines.length === 1)) return undefined;
  const random = new SeededRandom(exercise.name);
  return blocks.map((lines) => outOfOrder(lines, random).join("\n")).join("\n\n");
}
