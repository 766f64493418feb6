import { say } from "../../language.ts";
import { optionName } from "../../option_names.ts";
import { isRead, type Puzzle, type ReadOptions } from "../puzzle.ts";
import type { Line } from "../text.ts";
import { readBoards } from "./boards.ts";
import { holdsTiles } from "./tiles.ts";

/** `Goal:`, `goal_state =`, `"goal":`, or `Final state` on a line of its own. */
const GOAL_NAME =
  "(?:(?:goal|target|but|cible|objectif|arrivée)(?:[ _]?state)?|final[ _]?state|état final)";
const GOAL_LABEL = new RegExp(`"?(?<!\\w)(?:${GOAL_NAME}|final)"? ?[:=]|^\\s*${GOAL_NAME}$`, "i");
const OPENS_WITH_WORD = /^\s*\p{L}{3}/u;
/** Words and no list: after `Goal:`, they make a sentence. */
const PROSE = /^\s*\p{L}{2}[^[({]*$/u;
/** Between two objects of a JSON list. */
const OBJECT_BREAK = /(?<=\] ?\},) ?(?=\{ ?")/;
/** `{ "start": `, before a board. */
const START_KEY = /^[\s[{]*"\w+": ?/;
/** A brace on a line of its own, or the comma or the brace that follows a list. */
const OBJECT_PUNCTUATION = /^\s*[{}],?$|(?<=\]) ?(?:,|\}[,\]]?) ?$/;
/** A whole goal on one line, as `generate` writes it. Other boards may follow. */
const WHOLE_GOAL = /^[\d ]+(?:\/[\d ]+)+$/;
/** What `generate` writes above its goal, so that boards from another file do not take it. */
const SERVED = /^# the last (\d+) board\(s\) have this goal$/;
/** Past so many lines, a label must open its line. */
const MAX_LINES = 1000;

/** The boards of `lines`, which may be the value of a key in a JSON object. */
function boardsIn(lines: readonly Line[], options: ReadOptions): Puzzle[] {
  const bare = lines.map(({ text, number }) => ({
    text: text.replace(START_KEY, "").replace(OBJECT_PUNCTUATION, "").trimEnd(),
    number,
  }));
  return readBoards(bare, options) ?? [];
}

/** Cuts `lines` at each label of a goal, which is dropped. */
function cutAtLabels(lines: readonly Line[]): Line[][] {
  const parts: Line[][] = [[]];
  for (const line of lines) {
    const mayHaveLabel = lines.length <= MAX_LINES || OPENS_WITH_WORD.test(line.text);
    if (!mayHaveLabel || !GOAL_LABEL.test(line.text)) {
      parts.at(-1)!.push(line);
      continue;
    }
    const { number } = line;
    for (const text of line.text.split(OBJECT_BREAK)) {
      const [before, ...pieces] = text.split(GOAL_LABEL);
      const goals = pieces.filter((piece) => holdsTiles(piece) || !PROSE.test(piece));
      parts.at(-1)!.push({ text: goals.length > 0 ? before : text, number });
      for (const goal of goals) parts.push([{ text: goal, number }]);
    }
  }
  return parts;
}

/** The goal that follows a label, then any further boards. */
function goalAndBoards(part: readonly Line[], options: ReadOptions): Puzzle[] {
  const [first, ...rest] = part;
  const pieces = WHOLE_GOAL.test(first.text) ? [[first], rest] : [part];
  return pieces.flatMap((piece) => boardsIn(piece, options));
}

/** A goal, the line of its label, and how many of the boards before it are its own. */
interface Labelled {
  readonly goal: Puzzle;
  readonly number: number;
  readonly count: number;
}

/** `boards` with their goal; or the error of that goal. */
function withGoal(boards: readonly Puzzle[], { goal, number, count }: Labelled): Puzzle[] {
  if (goal.kind !== "taquin") return [goal];
  const note = say(
    `line ${number} gives the goal, unless ${optionName("goal")} does`,
    `la ligne ${number} donne le but, sauf avec ${optionName("goal")}`,
  );
  return boards.map((one, i) => {
    if (one.kind !== "taquin" || i < boards.length - count) return one;
    return { ...one, goal: goal.board, notes: [...one.notes, note] };
  });
}

/** Reads boards and their labelled goals. Each goal follows its boards, unless one opens the text. */
export function readStartAndGoal(
  lines: readonly Line[],
  options: ReadOptions,
): Puzzle[] | undefined {
  const [head, ...parts] = cutAtLabels(lines);
  if (parts.length === 0) return undefined;
  const batches = [boardsIn(head, options)];
  const goals: Labelled[] = [];
  for (const part of parts) {
    const [goal, ...boards] = goalAndBoards(part, options);
    if (goal === undefined) continue;
    const { number } = part[0];
    const above = lines[number - 2]?.text ?? "";
    goals.push({ goal, number, count: Number(above.match(SERVED)?.[1] ?? Infinity) });
    batches.push(boards);
  }
  if (batches[0].length === 0) batches.shift();
  if (goals.length === 0 || !batches[0].some(isRead)) return undefined;
  return batches.flatMap((boards, i) => i < goals.length ? withGoal(boards, goals[i]) : boards);
}
