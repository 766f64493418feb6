import { InputError, oneOf } from "../../lib/errors.ts";
import { readBoard } from "../../lib/read/read.ts";
import { GOAL_NAMES, type TaquinGoal } from "../../lib/taquin/goal.ts";
import { readInput, statOf, userPath } from "./files.ts";

/** The goal that `--goal` gives: a name, a board, or a file that holds one. */
export function goalOption(text: string | undefined): TaquinGoal | undefined {
  if (text === undefined) return undefined;
  const isFile = !GOAL_NAMES.some((name) => name === text) && /[g-wyz]/i.test(text) &&
    statOf(userPath(text));
  if (!isFile && !/\d/.test(text)) return oneOf("goal", text, GOAL_NAMES);
  try {
    return readBoard(isFile ? readInput(userPath(text)) : text);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`--goal: ${error.message}`) : error;
  }
}
