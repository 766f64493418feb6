import type { Text } from "../language.ts";
import type { Cell } from "../maze/maze.ts";
import type { Meter } from "../runner/meter.ts";
import type { Node } from "../typescript/tree.ts";
import type { Legend } from "./legends.ts";

/** A learner's functions, by name. Nothing about them can be taken for granted. */
export type Answer = Readonly<Record<string, unknown>>;

/** One situation in which an answer is tried. */
export interface Case<Functions = Answer> {
  /** The call and its input, drawn, for the report of a failure. */
  readonly given: string;
  /** Throws a {@link Mistake} if the answer is wrong. It builds its input afresh each time. */
  run(answer: Functions, meter: Meter): void;
  /**
   * The mistake that is likely when `code` passes all the cases before this one, and fails this. If
   * this is the first grid that is not square, say, the code probably takes grids to be square.
   */
  meaning?(code: Node): Mistake | undefined;
}

/** A field of a type that the learner declares. */
export interface DeclaredField {
  /** What the field is for, in a few words. */
  readonly purpose: Text;
  /** Values that its type must allow, and that it must not. `T` stands for the type's parameter. */
  readonly allows: readonly unknown[];
  readonly refuses: readonly unknown[];
}

/** In a {@link DeclaredField}: a value of the type that the user of a generic type picks. */
export const T: unique symbol = Symbol("T");

/** An exercise whose answer has the functions `Functions`. */
export interface Exercise<Functions = Answer> {
  /** The name of its file. Saved answers rely on it. */
  readonly name: string;
  /** The question of the sheets that it answers, such as `maze.6`, or `extra`, or `own`. */
  readonly question: string;
  /** Whether it comes from a file that a teacher has added. */
  readonly isOwn?: boolean;
  readonly title: Text;
  /** Paragraphs of Markdown. */
  readonly statement: Text;
  /** A file or a command that helps. A notebook leaves it out: on a site, there is neither. */
  readonly inEditor?: Text;
  /** A nudge, the idea, then an outline. A teacher's own exercise may have any number. */
  readonly hints: readonly Text[];
  /** The reference answer. Its source gives the blank its signatures, and is the solution shown. */
  readonly reference: Functions;
  /** The file of the reference answer, from `lib/`. */
  readonly source: string;
  /** The types that the learner declares, with their fields. */
  readonly types?: Readonly<Record<string, Readonly<Record<string, DeclaredField>>>>;
  /** The mistake of passing every case without the tool that the question names, such as `spy`. */
  missingTool?(code: Node): Mistake | undefined;
  /** The number, from 1, of the case that best shows the idea. A right answer is filmed on it. */
  readonly filmedCase?: number;
  /** What the signs mean in the pictures of its cases. */
  readonly legend?: Legend;
  /** The cases, smallest first. With a seed, cases that students have not seen come after them. */
  cases(seed?: string): readonly Case<Functions>[];
}

/**
 * Checks an exercise's types against its reference answer, then forgets them. The cases of each
 * seed are made once, when they are first asked for.
 */
export function exercise<Functions extends Answer>(definition: Exercise<Functions>): Exercise {
  const casesBySeed = new Map<string | undefined, readonly Case<Functions>[]>();
  const cases = (seed?: string): readonly Case<Functions>[] => {
    if (!casesBySeed.has(seed)) casesBySeed.set(seed, definition.cases(seed));
    return casesBySeed.get(seed)!;
  };
  return { ...definition, cases };
}

/** The stable name of a mistake, or null for a mere symptom, and what the learner is told of it. */
export type Reason = readonly [diagnosis: string | null, explanation: Text];

/** What is wrong with an answer. */
export class Mistake extends Error {
  /** The code at fault, if it is known. */
  node: Node | undefined;
  /** The cells of the maze at fault. */
  cells: readonly Cell[] = [];
  /** Whether the call as a whole is at fault, so that its `return` is not to blame. */
  isOfWholeRun = false;

  /**
   * @param diagnosis The stable name of the mistake, if the evidence shows it; null for a symptom.
   * @param explanation Points at the idea, without giving the answer.
   * @param evidence What was expected and what came, drawn.
   */
  constructor(
    readonly diagnosis: string | null,
    readonly explanation: Text,
    readonly evidence = "",
  ) {
    super(explanation[0]);
  }

  /** Says which code is at fault. */
  at(node: Node | undefined): this {
    this.node = node;
    return this;
  }

  /** Says which cells are at fault. */
  in(cells: readonly Cell[]): this {
    this.cells = cells;
    return this;
  }
}

/** A helper was given something that it cannot use. Where it came from may show the mistake. */
export class BadArgument extends Mistake {
  constructor(readonly value: unknown, explanation: Text) {
    super(null, explanation);
  }
}

/** The statement, for a learner who has an editor and a terminal. */
export function editorStatement({ statement, inEditor }: Exercise): Text {
  return inEditor ? withHelp(inEditor, statement) : statement;
}

/** A statement, with `help` as its last paragraph. */
export function withHelp(help: Text, statement: Text): Text {
  return [`${statement[0]}\n\n${help[0]}`, `${statement[1]}\n\n${help[1]}`];
}
