/**
 * What `solve --mine` reports. It is apart from the running, which only a clone of the project has.
 *
 * @module
 */
import type { Figure } from "../../lib/draw/picture.ts";
import { thousands } from "../../lib/draw/text.ts";
import { printable } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { MazeResult } from "../../lib/maze/result.ts";
import type { Status } from "../../lib/result.ts";
import { TaquinResult } from "../../lib/taquin/result.ts";
import type { Colours } from "../support/colours.ts";
import { durationText } from "../support/format.ts";

/** The columns of the comparison: who ran, then the length, the count explored and the time. */
const WHO_WIDTH = 14;
const FIGURE_WIDTH = 12;

/** What the learner's program did with a puzzle. */
export interface MineResult {
  readonly status: Status | "wrong";
  readonly moves: string | null;
  /** The result, in a sentence. */
  readonly text: string;
  /** The engine's result. */
  readonly truth: TaquinResult | MazeResult;
  readonly expanded: number;
  readonly milliseconds: number;
  /** The functions that ran: the learner's, and the reference answers that stood in for blanks. */
  readonly mine: readonly string[];
  readonly borrowed: readonly string[];
  /** The notebooks that some of them came from. */
  readonly notebooks: readonly string[];
  /** Which of them have a different version elsewhere, and which places cannot be read. */
  readonly notes: readonly string[];
  /** The exercises among them that fail their checks. */
  readonly failing: readonly string[];
  readonly printed: readonly string[];
  /** Films their search, if it can be filmed. */
  film?(): Promise<Figure>;
}

/** The learner's result in the shape of an engine's, to be drawn. A wrong one has no moves. */
export function asResult(
  { truth, status, moves, text, expanded, milliseconds }: MineResult,
): TaquinResult | MazeResult {
  const facts = {
    algorithm: "mine",
    status: status === "wrong" ? "gave-up" as const : status,
    moves,
    length: moves?.length ?? null,
    optimal: moves !== null && truth.optimal,
    reason: moves === null ? text.replace(/\.$/, "") : null,
    expanded,
    milliseconds,
  };
  if (truth.kind === "taquin") return new TaquinResult({ ...truth, ...facts });
  return new MazeResult({ ...truth, ...facts, cost: facts.length });
}

/** Whose functions ran. */
export function mineNotes({ mine, borrowed, notebooks, failing, notes }: MineResult): string[] {
  const lists: [title: string, names: readonly string[]][] = [
    [say("your functions:", "vos fonctions :"), mine],
    [say("read from", "lues dans"), notebooks],
    [
      say(
        "still blank, so the reference answers ran:",
        "encore à écrire, donc remplacées par le corrigé :",
      ),
      borrowed,
    ],
    [say("failing their checks:", "en échec à la vérification :"), failing],
  ];
  return lists
    .filter(([, names]) => names.length > 0)
    .map(([title, names]) => `${title} ${names.join(", ")}`)
    .concat(notes);
}

/** What the program printed and how it ended, then its figures beside the engine's. */
export function comparison(learners: MineResult, { green, red, yellow }: Colours): string {
  const { status, text, truth, printed } = learners;
  const printedLines = printed.flatMap((entry) => entry.split("\n"));
  const paint = { "solved": green, "unsolvable": red, "gave-up": yellow, "wrong": red }[status];
  const verdict = status === "wrong" ? `${say("Wrong.", "Faux.")} ${text}` : text;
  const titles = [say("length", "longueur"), say("explored", "exploration"), say("time", "temps")];
  return [
    ...printedLines.map(printable),
    paint(printable(verdict)),
    columns("", ...titles),
    row(say("your program", "le vôtre"), learners),
    row(say("the engine", "le moteur"), truth),
  ].join("\n");
}

function columns(who: string, ...figures: string[]): string {
  return who.padEnd(WHO_WIDTH) + figures.map((figure) => figure.padStart(FIGURE_WIDTH)).join("");
}

function row(
  who: string,
  { moves, expanded, milliseconds }: Pick<MineResult, "moves" | "expanded" | "milliseconds">,
): string {
  const length = moves === null ? "-" : thousands(moves.length);
  return columns(who, length, thousands(expanded), durationText(milliseconds));
}
