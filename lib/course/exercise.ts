import type { Text } from "../language.ts";

/** A learner's functions, by name. Nothing about them can be taken for granted. */
export type Answer = Readonly<Record<string, unknown>>;

/** One situation in which an answer is tried. */
export interface Case {
  /** The call and its input, drawn, for the report of a failure. */
  readonly given: string;
  /** Throws a {@link Mistake} if the answer is wrong. It builds its input afresh each time. */
  run(): void;
  /** A longer time limit, for a case that is large on purpose. */
  readonly milliseconds?: number;
}

/** An exercise whose answer has the functions `Functions`. */
export interface Exercise<Functions = Answer> {
  /** The name of its file. Saved answers rely on it. */
  readonly name: string;
  /** The question of the sheets that it answers, such as `maze.6`, or `extra`. */
  readonly question: string;
  readonly title: Text;
  /** Paragraphs of Markdown. */
  readonly statement: Text;
  /** A nudge, the idea, then an outline. */
  readonly hints: readonly [Text, Text, Text];
  /** The reference answer. Its source gives the blank its signatures, and is the solution shown. */
  readonly reference: Functions;
  /** The file of the reference answer, under `lib/`. */
  readonly source: string;
  /** The types that the learner declares. */
  readonly types?: readonly string[];
  /** The cases, smallest first. */
  cases(answer: Functions): Iterable<Case>;
}

/** Checks an exercise's types against its reference answer, then forgets them. */
export function exercise<Functions extends Answer>(definition: Exercise<Functions>): Exercise {
  return definition;
}

/** What is wrong with an answer. */
export class Mistake extends Error {
  /**
   * @param diagnosis The name of the kind of mistake.
   * @param explanation Points at the idea, without giving the answer.
   * @param evidence What was expected and what came, drawn.
   */
  constructor(readonly diagnosis: string, readonly explanation: Text, readonly evidence = "") {
    super(explanation[0]);
  }
}
