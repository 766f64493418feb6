import { say } from "../../language.ts";
import { optionName } from "../../option_names.ts";
import type { Puzzle, ReadOptions } from "../puzzle.ts";
import { hasText, type Line } from "../text.ts";
import { readBoards } from "./boards.ts";

/** `Goal:`, `goal_state =` or `"goal":`. */
const GOAL_LABEL = /"?\b(?:goal|target|but|cible|objectif)(?:[ _]?state)?"? ?[:=]/i;
/** `{ "start": `, before a board. */
const START_KEY = /^\s*\{?\s*"\w+": ?/;
/** A brace on a line of its own, or the comma or the brace that follows a list. */
const OBJECT_PUNCTUATION = /^\s*[{}]$|(?<=\]) ?[,}] ?$/;
/** A whole goal on one line, as `generate` writes it. Other boards may follow. */
const WHOLE_GOAL = /^goal: [\d ]+(?:\/[\d ]+)+$/i;
/** Past so many lines, a text is a batch. */
const MAX_LINES = 1000;

/** The boards of `lines`, which may be the value of a key in a JSON object. */
function boardsIn(lines: readonly Line[], options: ReadOptions): Puzzle[] {
  const bare = lines.map(({ text, number }) => ({
    text: text.replace(START_KEY, "").replace(OBJECT_PUNCTUATION, "").trimEnd(),
    number,
  }));
  return readBoards(bare, options) ?? [];
}

/** The index of the line that labels a goal, or -1. A long text may have it only as its last. */
function goalLine(lines: readonly Line[]): number {
  if (lines.length <= MAX_LINES) return lines.findIndex(({ text }) => GOAL_LABEL.test(text));
  const last = lines.findLastIndex(hasText);
  return last >= 0 && GOAL_LABEL.test(lines[last].text) ? last : -1;
}

/** Cuts `lines` after each whole goal. */
function batchesOf(lines: readonly Line[]): Line[][] {
  const batches: Line[][] = [[]];
  for (const line of lines) {
    batches.at(-1)!.push(line);
    if (WHOLE_GOAL.test(line.text)) batches.push([]);
  }
  return batches.filter((batch) => batch.some(hasText));
}

/** Reads boards that are followed by another, labelled as their goal; then any further batches. */
export function readStartAndGoal(
  lines: readonly Line[],
  options: ReadOptions,
): Puzzle[] | undefined {
  if (!lines.some(({ text }) => WHOLE_GOAL.test(text))) return readBatch(lines, options);
  const [first, ...others] = batchesOf(lines);
  const more = others.map((batch) => readBatch(batch, options) ?? boardsIn(batch, options));
  if (more.some((puzzles) => puzzles.length === 0)) return readBatch(lines, options);
  return readBatch(first, options)?.concat(more.flat());
}

function readBatch(
  lines: readonly Line[],
  options: ReadOptions,
): Puzzle[] | undefined {
  const at = goalLine(lines);
  if (at < 0) return undefined;
  const { text, number } = lines[at];
  const [before, after] = text.split(GOAL_LABEL);
  const goals = boardsIn([{ text: after, number }, ...lines.slice(at + 1)], options);
  if (goals.length !== 1) return undefined;
  const starts = boardsIn([...lines.slice(0, at), { text: before, number }], options);
  if (!starts.some(({ kind }) => kind === "taquin")) return undefined;
  const [goal] = goals;
  if (goal.kind !== "taquin") return starts.length === 1 ? [goal] : undefined;
  const note = say(
    `line ${number} gives the goal, unless ${optionName("goal")} does`,
    `la ligne ${number} donne le but, sauf avec ${optionName("goal")}`,
  );
  return starts.map((start) =>
    start.kind === "taquin" ? { ...start, goal: goal.board, notes: [...start.notes, note] } : start
  );
}
