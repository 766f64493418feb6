/**
 * What a check tells the learner.
 *
 * @module
 */
import { thousands } from "../../draw/text.ts";
import { printable } from "../../errors.ts";
import { say } from "../../language.ts";
import type { Source } from "../../typescript/source.ts";
import type { Node } from "../../typescript/tree.ts";
import type { Case, Mistake } from "../exercise.ts";
import type { Entry, Run } from "./run.ts";

/** What a check found. */
export interface Outcome {
  readonly status: "todo" | "passed" | "failed";
  /** A sentence; then, indented, the line at fault, the smallest failing case, and what it printed. */
  readonly message: string;
  /** The stable name of the mistake. Null unless it failed, and the evidence shows why. */
  readonly diagnosis: string | null;
  /** The code that the message names. */
  readonly blamed?: Node;
  /** The lines under the first that are prose, where backticks surround code. Others are verbatim. */
  readonly sentences?: readonly string[];
  /** The answer, compiled, if it can be. */
  readonly entry?: Entry;
  /** The case to film: the one that fails, or one that shows the idea. */
  readonly replay?: Replay;
}

/** A case, and the answer to run on it again. */
export interface Replay {
  readonly entry: Entry;
  /** The case. */
  readonly testCase: Case;
  readonly mistake?: Mistake;
  /** The code that the verdict names. */
  readonly blamed?: Node;
  /** Whether the code ran on until its budget, or the call stack, stopped it. */
  readonly isEndless?: boolean;
}

/** In characters. */
const LONGEST_QUOTE = 100;
const MAX_PRINTED_LINES = 40;

/** The name of a source's file, without its folder. */
export function fileOf(source: Source): string {
  return decodeURIComponent(source.name.replace(/^.*\//, ""));
}

/** A line of code with its number; with its file too, unless that is `main`. */
export function quoteLine(source: Source, offset: number, main: Source): string {
  const { start, end } = source.lineSpan(offset);
  const isFarIn = offset - start > LONGEST_QUOTE;
  const from = isFarIn ? offset - LONGEST_QUOTE / 2 : start;
  const text = source.text.slice(from, end).replaceAll("\t", " ").trim();
  const cut = text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
  const code = isFarIn ? `…${cut}` : cut;
  const file = source.name === main.name ? "" : `${fileOf(source)}, `;
  const line = source.line(offset);
  const label = say(`line ${line}:`, `ligne ${line} :`);
  return `${file}${label} ${code}`;
}

/** A headline, then each figure that is not empty, indented, with a blank line between two. */
function paragraphs(headline: string, figures: readonly string[]): string {
  const body = figures.filter((figure) => figure !== "").join("\n\n");
  const lines = body === "" ? [] : body.split("\n").map((line) => `    ${line}`.trimEnd());
  const withoutTabs = [headline, ...lines].map((line) => line.replaceAll("\t", "  "));
  return withoutTabs.map((line) => printable(line)).join("\n");
}

/** What code printed, under a title. `count` is how often it printed. */
export function printout(kept: readonly string[], count: number): string {
  if (count === 0) return "";
  const lines = kept.join("\n").split("\n");
  const title = say("your code printed", "votre code a affiché");
  const shown = [title, ...lines.slice(0, MAX_PRINTED_LINES)];
  const isWhole = count === kept.length && lines.length <= MAX_PRINTED_LINES;
  if (!isWhole) {
    const total = thousands(count);
    shown.push(say(`… (${total} prints in all)`, `… (${total} affichages en tout)`));
  }
  return shown.join("\n");
}

/** The outcome of a mistake, with the figures that go under its explanation. */
export function failed(mistake: Mistake, figures: readonly string[] = []): Outcome {
  const message = paragraphs(say(...mistake.explanation), figures);
  return { status: "failed", message, diagnosis: mistake.diagnosis };
}

/** The outcome of a run that passed all its cases. */
export function passed(cases: readonly Case[], { printed, entry }: Run): Outcome {
  const count = cases.length;
  const headline = count === 1
    ? say("Right.", "Exact.")
    : say(`Right on all ${count} cases.`, `Exact sur les ${count} cas.`);
  const kept = printed.slice(0, MAX_PRINTED_LINES).flatMap(({ lines }) => lines);
  const total = printed.reduce((sum, output) => sum + output.count, 0);
  const message = paragraphs(headline, [printout(kept, total)]);
  const testCase = cases[(entry.exercise?.filmedCase ?? 0) - 1] ?? cases[Math.floor(count / 2)];
  return { status: "passed", message, diagnosis: null, replay: { entry, testCase } };
}

/** The outcome of an exercise that is not finished. */
export function toDo(message: string): Outcome {
  return { status: "todo", message, diagnosis: null };
}

/** The outcome of a function that still calls `todo`. */
export function blank(): Outcome {
  return toDo(say(
    "Still to do: replace todo(…), the word todo too, with your code.",
    "À faire : remplacez todo(…), mot todo compris, par votre code.",
  ));
}
