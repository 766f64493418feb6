/**
 * The one place that chooses among the ways to read a file. A reader never guesses: it offers each
 * reading that it can make, with what that reading leaves unexplained.
 *
 * @module
 */
import { InputError } from "../errors.ts";
import { say } from "../language.ts";
import { solveMaze } from "../maze/solve.ts";
import { optionName } from "../option_names.ts";
import { failure, isRead, type Puzzle } from "./puzzle.ts";

/** One way to read a file, or one puzzle of it. */
export interface Reading {
  /** What it takes the file to be, such as `a maze whose walls are "X"`. */
  readonly description: string;
  /** The options that pick it, by name, with their values as they are typed. */
  readonly options: Readonly<Record<string, string | undefined>>;
  readonly puzzles: readonly Puzzle[];
  /** What it does not account for. */
  readonly unexplained: readonly Doubt[];
  /** Whether it rivals the others even if it is an error, as a maze that only lacks its ends. */
  readonly standsIfUnread?: boolean;
}

/**
 * How much a doubt weighs against a reading:
 *
 * - `slight`: people do write files so, as with a title, or 1 for the path;
 * - `notable`: they do, but it is enough to lose to a reading with no doubt;
 * - `grave`: they hardly ever do, as with a dropped row, or a wall that is walked through.
 */
const WEIGHTS = { slight: 1, notable: 2, grave: 10 } as const;

/** Something that a reading leaves unexplained. */
export interface Doubt {
  readonly weight: keyof typeof WEIGHTS;
  /** Such as `"X" is walked through`. */
  readonly what: string;
}

/** A reading is plausible unless another has this much less to explain. */
const MARGIN = 2;

function weightOf({ unexplained }: Reading): number {
  return unexplained.reduce((sum, { weight }) => sum + WEIGHTS[weight], 0);
}

/** What the user would be told of a puzzle, as a text to compare. */
function answerOf(puzzle: Puzzle): string {
  if (puzzle.kind === "error") return "error";
  if (puzzle.kind === "taquin") return `${puzzle.board} to ${puzzle.goal}`;
  if (puzzle.kind === "query") return `${puzzle.from} to ${puzzle.to}`;
  const { length, cost } = solveMaze(puzzle.maze);
  return `${puzzle.maze.entrance}: ${length} steps for ${cost}`;
}

function offered({ description, options, unexplained }: Reading): string {
  const given = Object.entries(options).map(([name, value]) => optionName(name, value));
  const doubts = unexplained.map(({ what }) => what).join(say("; ", " ; "));
  const but = doubts === "" ? "" : ` (${doubts})`;
  return `${given.join(" ")} ${say("for", "pour")} ${description}${but}`;
}

function refusal(readings: readonly Reading[]): Puzzle {
  const choices = readings.map(offered).join(say("; or ", " ; ou "));
  const message = say(
    `this can be read in several ways, with different answers: give ${choices}`,
    `ceci peut se lire de plusieurs façons, aux réponses différentes : donnez ${choices}`,
  );
  return failure(new InputError(message, readings[0].puzzles[0].line));
}

/**
 * The puzzles of the reading that explains the most, if every plausible one gives its answer.
 * Otherwise an error that shows them, each with the options that pick it. Of readings that weigh
 * the same, the first is preferred. If the best is an error, that says what the file most likely is.
 */
export function decide(readings: readonly Reading[]): readonly Puzzle[] {
  const ranked = readings.toSorted((a, b) => weightOf(a) - weightOf(b));
  const plausible = ranked.filter((one) => weightOf(one) < weightOf(ranked[0]) + MARGIN);
  const usable = plausible.filter((one) => one.standsIfUnread || one.puzzles.some(isRead));
  if (usable.length < 2) return (usable[0] ?? plausible[0])?.puzzles ?? [];

  const answers = usable.map(({ puzzles }) => puzzles.map(answerOf).join("\n"));
  const distinct = usable.filter((_, i) => answers.indexOf(answers[i]) === i);
  return distinct.length === 1 ? distinct[0].puzzles : [refusal(distinct)];
}
