/**
 * The one form of an exercise, be it the course's or a teacher's.
 *
 * @module
 */
import type { Text } from "../language.ts";
import type { Cell } from "../maze/maze.ts";
import { type Random, SeededRandom } from "../random.ts";
import type { Meter } from "../runner/meter.ts";
import type { Node } from "../typescript/tree.ts";
import type { Legend } from "./legends.ts";

/** A learner's functions, by name. Nothing about them can be taken for granted. */
export type Answer = Readonly<Record<string, unknown>>;

/** One situation in which an answer is tried. */
export interface Case<Functions = Answer> {
  /** The call and its input, drawn, for the report of a failure. */
  readonly given: string;
  /** The share of the score that it counts for: see {@link inPart}. */
  readonly part?: Text;
  /** Whether the call builds a linked queue, which a film then looks for among the variables. */
  readonly buildsQueue?: boolean;
  /** Throws a {@link Mistake} if the answer is wrong. It builds its input afresh each time. */
  run(answer: Functions, meter: Meter): void;
  /** Cases like this one with a smaller input, to be shown in its place if they fail too. */
  smaller?(): Iterable<Case<Functions>>;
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

/** What a question asks of the code, besides its results. It is looked at once those are right. */
export interface Rule {
  /** As a part of the verdict, such as "recursive". */
  readonly name: Text;
  /** @param recursion The most calls of one function that were under way at once, in any case. */
  brokenBy(code: Node, recursion: number): Mistake | undefined;
}

/** A wrong idea, as the programs that it leads to. An answer that behaves like one of them has it. */
export interface Misconception<Functions = Answer> {
  readonly diagnosis: string;
  /** It must be true of any code that behaves so, however that is written. */
  readonly explanation: Text;
  /** Each stands in for some of the reference answer. It must end on every case. */
  readonly programs: readonly Partial<Functions>[];
  /**
   * For an idea that gives all sorts of results, such as taking every grid to be square: an answer
   * has it if it fails small cases, and only ones that a program fails. List these last.
   */
  readonly isBroad?: boolean;
}

/** Two cases that show how the work grows. An answer whose work grows too fast gets a remark. */
export interface Growth<Functions = Answer> {
  readonly small: Case<Functions>;
  /** To run out of steps here is only slow. To throw a {@link Mistake} is wrong. */
  readonly large: Case<Functions>;
  /** How many times the small case's steps the large one may take, with no remark. */
  readonly allowedRatio: number;
  readonly remark: Text;
}

/** An exercise as it is written. Its answer has the functions `Functions`. */
export interface Definition<Functions = Answer> {
  /** The name of its file. Saved answers rely on it. */
  readonly name: string;
  /** The question of the sheets that it answers, such as `maze.6`, or `extra`, or `own`. */
  readonly question: string;
  /** Whether it comes from a file that a teacher has added. */
  readonly isOwn?: boolean;
  readonly title: Text;
  /** Paragraphs of Markdown. */
  readonly statement: Text;
  /** For a multiple choice: the statement's question alone, and its options by letter. */
  readonly quiz?: { readonly question: Text; readonly options: ReadonlyMap<string, Text> };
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
  /** Its types and functions, in the order of the learner's file. By default the types are first. */
  readonly order?: readonly string[];
  /** The number, from 1, of the case that best shows the idea. A right answer is filmed on it. */
  readonly filmedCase?: number;
  /** What the signs mean in the pictures of its cases. */
  readonly legend?: Legend;
  readonly rules?: readonly Rule[];
  readonly mistakes?: readonly Misconception<NoInfer<Functions>>[];
  /** The small cases, smallest first. Every part has some. */
  cases(): readonly Case<NoInfer<Functions>>[];
  /** Cases of real size and of odd shape, smallest first. A marking draws them a second time. */
  drawn?(random: Random): readonly Case<NoInfer<Functions>>[];
  growth?(): Growth<NoInfer<Functions>>;
  /**
   * What a call did, as far as the question cares, to compare an answer with the `mistakes`. By
   * default its result or, if there is none, its arguments as it left them.
   */
  behaviour?(result: unknown, parameters: readonly unknown[]): string;
}

/** An exercise as it is checked. Its cases are made once, when they are first asked for. */
export interface Exercise extends Omit<Definition, "cases" | "drawn"> {
  smallCases(): readonly Case[];
  /** Those that every student gets; or, with a seed, others that they have not seen. */
  drawnCases(seed?: string): readonly Case[];
  /** The small cases, the drawn ones, then those of the seed if there is one. */
  cases(seed?: string): readonly Case[];
}

/** Checks an exercise's types against its reference answer, then forgets them. */
export function exercise<Functions extends Answer>(written: Definition<Functions>): Exercise {
  const definition = written as Definition;
  let small: readonly Case[] | undefined;
  const drawn = new Map<string, readonly Case[]>();
  const smallCases = (): readonly Case[] => {
    small ??= definition.cases();
    return small;
  };
  const drawnCases = (seed?: string): readonly Case[] => {
    const key = seed === undefined ? "usual" : `unseen ${seed}`;
    if (!drawn.has(key)) drawn.set(key, definition.drawn?.(new SeededRandom(key)) ?? []);
    return drawn.get(key)!;
  };
  const cases = (seed?: string): readonly Case[] => {
    const unseen = seed === undefined ? [] : drawnCases(seed);
    return [...smallCases(), ...drawnCases(), ...unseen];
  };
  return { ...definition, smallCases, drawnCases, cases };
}

/** Whether an exercise's functions take nothing, so that what they return is the answer. */
export function isQuiz({ reference }: Exercise): boolean {
  return Object.values(reference).every((answer) => (answer as () => unknown).length === 0);
}

/**
 * Puts cases in a part of the answer, such as one of its functions. A part is earned by passing all
 * its cases, so no constant may pass them all. Cases that are in no part make up one.
 */
export function inPart<Functions>(
  name: string | Text,
  cases: readonly Case<Functions>[],
): Case<Functions>[] {
  const part: Text = typeof name === "string" ? [name, name] : name;
  return cases.map((one) => {
    const smaller = one.smaller && function* (): Iterable<Case<Functions>> {
      for (const other of one.smaller!()) yield* inPart(part, [other]);
    };
    // Inheriting leaves a `given` that is a getter undrawn until it is shown.
    return Object.assign(Object.create(one), { part, smaller });
  });
}

/** The stable name of a mistake, or null for a mere symptom, and what the learner is told of it. */
export type Reason = readonly [diagnosis: string | null, explanation: Text];

/** What is wrong with an answer. */
export class Mistake extends Error {
  /** The code to quote, if any is known. */
  node: Node | undefined;
  /** Whether that code is the fault itself, and not only where the fault showed. */
  isFault = false;
  /** The cells of the maze at fault. */
  cells: readonly Cell[] = [];
  /** Whether more must be written, so that a line is not wrong merely because to change it would do. */
  isOmission = false;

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
    this.isFault = node !== undefined;
    return this;
  }

  /** Says where the mistake showed. Its cause may be elsewhere. */
  shownAt(node: Node | undefined): this {
    this.node = node;
    this.isFault = false;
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
