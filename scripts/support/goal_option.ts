import { InputError, oneOf } from "../../lib/errors.ts";
import { readBoard } from "../../lib/read/read.ts";
import { GOAL_NAMES, type TaquinGoal } from "../../lib/taquin/goal.ts";
import { hasNonTileLetter, inputPath, readInput, statOf } from "./files.ts";

/** The file that `--goal` names, if it names one. */
export function goalFile(text: string | undefined): string | undefined {
  if (text === undefined || GOAL_NAMES.some((name) => name === text)) return undefined;
  if (!hasNonTileLetter(text)) return undefined;
  const path = inputPath(text);
  return statOf(path) ? path : undefined;
}

/** The goal that `--goal` gives: a name, a board, or a file that holds one. */
export function goalOption(text: string | undefined): TaquinGoal | undefined {
  if (text === undefined) return undefined;
  const file = goalFile(text);
  const hasDigit = /\d/.test(text);
  if (!file && !hasDigit) return oneOf("goal", text, GOAL_NAMES);
  try {
    return readBoard(file ? readInput(file) : text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`--goal: ${error.message}`);
  }
}
