/**
 * Why a search has no solution to give, in words.
 *
 * @module
 */
import { say } from "../language.ts";
import { optionName } from "../option_names.ts";
import type { Board } from "./board.ts";
import { canReach, GOAL_NAMES, goalBoard } from "./goal.ts";
import type { Settings } from "./options.ts";

const FRENCH_GOALS: Readonly<Record<typeof GOAL_NAMES[number], string>> = {
  "blank-last": "le but où la case vide est à la fin",
  "blank-first": "le but où la case vide est au début",
  "snail": "le but en spirale",
};

/** For a board that cannot reach its goal. It names the usual goals that it could reach. */
export function whyUnsolvable(board: Board): string {
  const others = GOAL_NAMES.filter((name) => canReach(board, goalBoard(board, name)));
  const why = say(
    "the board and the goal differ in parity, which no move changes; swapping two tiles would",
    "le taquin et le but n’ont pas la même parité, et aucun coup ne la change ; il faudrait échanger deux jetons",
  );
  if (others.length === 0) return why;
  const inFrench = others.map((name) => `${FRENCH_GOALS[name]} (${optionName("goal", name)})`);
  return say(
    `${why}. It can reach the goal ${others.join(" or ")}`,
    `${why}. Ce taquin peut en revanche atteindre ${inFrench.join(" ou ")}`,
  );
}

/** For a search that has stored as many positions as it may. */
export function outOfBudget({ algorithm, budget }: Settings): string {
  return say(
    `${algorithm} reached its budget of ${budget} positions`,
    `${algorithm} a atteint son budget de ${budget.toLocaleString("fr")} positions`,
  );
}

/** For a search that has used all its time. */
export function outOfTime({ algorithm, timeLimit }: Settings): string {
  return say(
    `${algorithm} reached its time limit of ${timeLimit} s`,
    `${algorithm} a atteint sa limite de ${timeLimit} s`,
  );
}
