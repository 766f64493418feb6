import { say } from "../language.ts";
import { readBoards } from "./boards.ts";
import type { Puzzle, ReadOptions } from "./puzzle.ts";
import type { Line } from "./text.ts";

/** `Goal:`, `goal_state =` or `"goal":`. */
const GOAL_LABEL = /"?\b(?:goal|target|but|cible|objectif)(?:[ _]?state)?"? ?[:=]/i;
const START_KEY = /^\s*\{?\s*"\w+": ?/;
const MAX_LINES = 1000;

/** The one board of `lines`, which may be the value of a key in a JSON object. */
function boardIn(lines: readonly Line[], options: ReadOptions): Puzzle | undefined {
  const bare = lines.map(({ text, number }) => ({
    text: text.replace(START_KEY, "").replace(/^\s*[{}]$|(?<=\]) ?[,}] ?$/, "").trimEnd(),
    number,
  }));
  const puzzles = readBoards(bare, options);
  return puzzles?.length === 1 ? puzzles[0] : undefined;
}

/** Reads a board that is followed by another, labelled as its goal. */
export function readStartAndGoal(
  lines: readonly Line[],
  options: ReadOptions,
): Puzzle[] | undefined {
  if (lines.length > MAX_LINES) return undefined;
  const at = lines.findIndex(({ text }) => GOAL_LABEL.test(text));
  if (at < 0) return undefined;
  const { text, number } = lines[at];
  const [before, after] = text.split(GOAL_LABEL);
  const start = boardIn([...lines.slice(0, at), { text: before, number }], options);
  const goal = boardIn([{ text: after, number }, ...lines.slice(at + 1)], options);
  if (start?.kind !== "taquin" || goal === undefined) return undefined;
  if (goal.kind !== "taquin") return [goal];
  const note = say(
    `line ${number} gives the goal, unless --goal does`,
    `la ligne ${number} donne le but, sauf avec --goal`,
  );
  return [{ ...start, goal: goal.board, notes: [...start.notes, note] }];
}
