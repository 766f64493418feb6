/**
 * What `solve --mine` reports. It is apart from the running, which only a clone of the project has.
 *
 * @module
 */
import { thousands } from "../../lib/draw/text.ts";
import { printable } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { MazeResult } from "../../lib/maze/result.ts";
import type { Status } from "../../lib/result.ts";
import { TaquinResult } from "../../lib/taquin/result.ts";
import type { Colours } from "../support/colours.ts";

/** What the learner's program did with a puzzle. */
export interface OwnResult {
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
  /** The exercises among them that fail their checks. */
  readonly failing: readonly string[];
  readonly printed: readonly string[];
}

/** The learner's result in the shape of an engine's, to be drawn. A wrong one has no moves. */
export function asResult(
  { truth, status, moves, text, expanded, milliseconds }: OwnResult,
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
  return truth.kind === "maze"
    ? new MazeResult({ ...truth, ...facts, cost: facts.length })
    : new TaquinResult({ ...truth, ...facts });
}

/** Whose functions ran. */
export function ownNotes({ mine, borrowed, notebooks, failing }: OwnResult): string[] {
  const notes: [names: readonly string[], en: string, fr: string][] = [
    [mine, "your functions:", "vos fonctions :"],
    [notebooks, "read from", "lues dans"],
    [
      borrowed,
      "still blank, so the reference answers ran:",
      "encore à écrire, donc remplacées par le corrigé :",
    ],
    [failing, "failing their checks:", "en échec à la vérification :"],
  ];
  return notes.filter(([names]) => names.length > 0).map(([names, en, fr]) =>
    `${say(en, fr)} ${names.join(", ")}`
  );
}

/** The fields that `--mine` adds to a line of JSON, or changes. */
export function ownFields({ status, mine, truth }: OwnResult): object {
  return {
    status,
    mine,
    engine: { status: truth.status, length: truth.length, expanded: truth.expanded },
  };
}

/** How it ended, beside the engine. */
export function comparison(own: OwnResult, { green, red, yellow }: Colours): string {
  const { status, text, truth, printed } = own;
  const paint = { "solved": green, "unsolvable": red, "gave-up": yellow, "wrong": red }[status];
  const row = (
    who: string,
    { moves, expanded, milliseconds }: Pick<OwnResult, "moves" | "expanded" | "milliseconds">,
  ): string =>
    who.padEnd(14) +
    [
      moves ? thousands(moves.length) : moves === "" ? "0" : "-",
      thousands(expanded),
      `${milliseconds.toFixed(1)} ms`,
    ].map((cell) => cell.padStart(12)).join("");
  const titles = say("length explored time", "longueur exploration temps").split(" ");
  return [
    ...printed.flatMap((entry) => entry.split("\n")).map(printable),
    paint(printable(status === "wrong" ? `${say("Wrong.", "Faux.")} ${text}` : text)),
    "".padEnd(14) + titles.map((title) => title.padStart(12)).join(""),
    row(say("your program", "le vôtre"), own),
    row(say("the engine", "le moteur"), truth),
  ].join("\n");
}
