/**
 * What a check tells the learner.
 *
 * @module
 */
import { thousands } from "../../draw/text.ts";
import { printable } from "../../errors.ts";
import { say, type Text } from "../../language.ts";
import type { Source } from "../../typescript/source.ts";
import type { Node } from "../../typescript/tree.ts";
import type { Case, Mistake } from "../exercise.ts";
import type { Entry, Run } from "./run.ts";

export type Status = "todo" | "passed" | "failed";

/** A share of an answer that is right or wrong by itself, such as one of its functions. */
export interface Part {
  readonly name: Text;
  readonly status: Status;
}

/** What a check found. */
export interface Outcome {
  readonly status: Status;
  /** A sentence; then, indented, the line at fault, the smallest failing case, and what it printed. */
  readonly message: string;
  /** The stable name of the mistake. Null unless it failed, and the evidence shows why. */
  readonly diagnosis: string | null;
  /** The share of its parts that the answer has right, from 0 to 1. */
  readonly score: number;
  /** The parts, if there are several. */
  readonly parts?: readonly Part[];
  /** The number of the faulty line, if it is known and in the answer's own text. */
  readonly line?: number;
  /** The code that the message names. */
  readonly blamed?: Node;
  /** The lines under the first that are prose, where backticks surround code. Others are verbatim. */
  readonly sentences?: readonly string[];
  /** What was thrown, whatever the message makes of it. */
  readonly error?: unknown;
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

/** The line of a mistake, under words that say whether it is the fault. */
export function quoteMistake({ node, isFault }: Mistake, main: Source): string {
  if (node === undefined) return "";
  const title = isFault ? say("The mistake is here:", "L’erreur est ici :") : say(
    "It showed here; its cause may be elsewhere:",
    "Le problème est apparu ici ; sa cause est peut-être ailleurs :",
  );
  return `${title}\n${quoteLine(node.source, node.start, main)}`;
}

/** The number of a mistake's line, if that is the fault and is in `main`. */
export function faultyLine({ node, isFault }: Mistake, main: Source): number | undefined {
  return isFault && node?.source.name === main.name ? node.line : undefined;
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
  return { status: "failed", message, diagnosis: mistake.diagnosis, score: 0 };
}

/** The outcome of runs that passed all their cases, with the case to film and perhaps a remark. */
export function passed(runs: readonly Run[], testCase: Case, remark = ""): Outcome {
  const count = runs.reduce((sum, run) => sum + run.passedCount, 0);
  const printed = runs.flatMap((run) => run.printed);
  const headline = count === 1
    ? say("Right.", "Exact.")
    : say(`Right on all ${count} cases.`, `Exact sur les ${count} cas.`);
  const kept = printed.slice(0, MAX_PRINTED_LINES).flatMap(({ lines }) => lines);
  const total = printed.reduce((sum, output) => sum + output.count, 0);
  const message = paragraphs(headline, [remark, printout(kept, total)]);
  const replay = { entry: runs[0].entry, testCase };
  return { status: "passed", message, diagnosis: null, score: 1, sentences: [remark], replay };
}

/** The sign of each status. */
export const SIGNS: Readonly<Record<Status, string>> = { passed: "✓", failed: "✗", todo: "·" };

/** An outcome with the score of its parts. Where some are right and some not, it lists them. */
export function withParts(outcome: Outcome, parts: readonly Part[]): Outcome {
  if (parts.length < 2) return outcome;
  const score = parts.filter(({ status }) => status === "passed").length / parts.length;
  if (score === 0 || score === 1) return { ...outcome, score, parts };
  const list = parts.map(({ name, status }) => `${SIGNS[status]} ${say(...name)}`).join("   ");
  const gap = outcome.message.includes("\n") ? "\n\n" : "\n";
  return { ...outcome, score, parts, message: `${outcome.message}${gap}    ${list}` };
}

/** The outcome of an exercise that is not finished. */
export function toDo(message: string): Outcome {
  return { status: "todo", message, diagnosis: null, score: 0 };
}

/** The outcome of a function that still calls `todo`. */
export function blank(): Outcome {
  return toDo(say(
    "Still to do: replace todo(…), the word todo too, with your code.",
    "À faire : remplacez todo(…), mot todo compris, par votre code.",
  ));
}
