/**
 * Why a search has no solution to give, in words.
 *
 * @module
 */
import { say } from "../language.ts";
import { optionName } from "../option_names.ts";
import type { Board } from "./board.ts";
import type { Settings } from "./options.ts";
import { goalMeaning, type GoalName, reachableGoals } from "./usual_goals.ts";

/** The option that asks for a usual goal, and what it means. */
export function goalChoice(name: GoalName): string {
  return `${optionName("goal", name)} (${goalMeaning(name)})`;
}

/** For a board that cannot reach its goal. It names the usual goals that it could reach. */
export function whyUnsolvable(board: Board): string {
  const others = reachableGoals(board).map(goalChoice);
  const why = say(
    "the board and the goal differ in parity, which no move changes; swapping two tiles would",
    "le taquin et le but n’ont pas la même parité, et aucun coup ne la change ; il faudrait échanger deux jetons",
  );
  if (others.length === 0) return why;
  return say(
    `${why}. If you meant another goal, solve it again with ${others.join(" or ")}`,
    `${why}. Si vous visiez un autre but, relancez avec ${others.join(" ou ")}`,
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
