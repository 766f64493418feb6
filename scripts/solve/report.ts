/**
 * Results in words, for a person.
 *
 * @module
 */
import {
  cheapness,
  counted,
  type Letters,
  lettersKey,
  mazeName,
  nearestText,
  pathSize,
  proofOf,
  spelt,
} from "../../lib/draw/words.ts";
import { printable } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { goalChoice } from "../../lib/taquin/reasons.ts";
import type { TaquinResult } from "../../lib/taquin/result.ts";
import { goalMeaning, type GoalName, goalName } from "../../lib/taquin/usual_goals.ts";
import type { Colours } from "../support/colours.ts";
import { durationText } from "../support/format.ts";
import { fitsTerminal } from "./paint.ts";
import {
  costOf,
  movesOf,
  type PuzzleResult,
  type QueryResult,
  type Result,
  roomsOf,
} from "./results.ts";

/** A longer solution would only flood a terminal. */
const MAX_SHOWN_MOVES = 2000;

/** The kind and the size of a puzzle. */
export function puzzleName(result: PuzzleResult): string {
  if (result.kind === "taquin") return `Taquin ${result.board.rows}×${result.board.cols}`;
  return mazeName(result.maze);
}

/** A title, with a line for each note. */
export function heading(title: string, notes: readonly string[], { bold, dim }: Colours): string {
  const noteLines = notes.map((note) => dim(printable(note)));
  return [bold(printable(title)), ...noteLines].join("\n");
}

/** The goal that a board's search went for. */
export function goalLine(result: TaquinResult): string {
  const label = say("Goal:", "But :");
  const name = goalName(result.goal);
  if (name) return `${label} ${name} (${goalMeaning(name)})`;
  const given = fitsTerminal(result) ? result.goal : say("the one you gave", "celui donné");
  return `${label} ${given}`;
}

/** For a user who may have meant another goal. */
export function nearerGoalText(name: GoalName): string {
  return say(
    `Another goal seems much nearer. If you meant it, solve again with ${goalChoice(name)}.`,
    `Un autre but semble bien plus proche. Si c’est le vôtre, relancez avec ${goalChoice(name)}.`,
  );
}

/** A query of a scenario and its answer, on one line. */
export function queryLine(result: QueryResult, colours: Colours): string {
  const { from, to } = result;
  const ends = say(`${from} to ${to}:`, `${from} vers ${to} :`);
  return `${ends} ${outcome(result, colours)}`;
}

/** How it ended, on one line. */
export function outcome(result: Result, colours: Colours): string {
  if (result.status === "solved") return success(result, colours) + effort(result);
  const why = say(`: ${result.reason}`, ` : ${result.reason}`);
  if (result.status === "gave-up") {
    return colours.yellow(say("Gave up", "Abandon")) + why + effort(result);
  }
  const verdict = colours.red(say("No solution", "Pas de solution"));
  const hasCosts = costOf(result) !== undefined;
  const nearest = result.kind === "taquin" ? "" : nearestText(result.nearest, hasCosts);
  return `${verdict}${why}.${nearest}`;
}

/** As in "Solved in 31 moves, the shortest". */
function success(result: Result, { green }: Colours): string {
  const length = result.length!;
  const cost = costOf(result);
  const size = result.kind === "taquin" ? counted(length, "move", "coup") : pathSize(length, cost);
  const proof = cost === undefined ? proofOf(result, result.optimal) : cheapness(result.optimal);
  const verdict = green(say(`Solved in ${size}`, `Résolu en ${size}`));
  return `${verdict}, ${proof}`;
}

/** As in "; 120 cells explored in 2ms." */
function effort({ kind, expanded, milliseconds }: Result): string {
  const places = kind === "taquin"
    ? counted(expanded, "position", "position explorée")
    : counted(expanded, "cell", "case explorée");
  const time = durationText(milliseconds);
  return say(`; ${places} explored in ${time}.`, ` ; ${places} en ${time}.`);
}

/** The moves under their key, on two lines. Undefined if there are none. */
export function movesText(
  result: PuzzleResult,
  letters: Letters,
  { dim }: Colours,
): string | undefined {
  const moves = movesOf(result);
  if (!moves) return undefined;
  const rooms = roomsOf(result)?.path;
  const title = rooms
    ? say("Rooms:", "Salles :")
    : `${movesTitle(result)} (${lettersKey(letters, moves)})${say(":", " :")}`;
  let shown = rooms?.slice(0, MAX_SHOWN_MOVES + 1).join(" ") ??
    spelt(moves.slice(0, MAX_SHOWN_MOVES), letters);
  if (moves.length > MAX_SHOWN_MOVES) {
    shown += say("… (--json gives them all)", "… (--json les donne tous)");
  }
  return `${dim(title)}\n${shown}`;
}

function movesTitle(result: PuzzleResult): string {
  if (result.kind === "taquin") return say("Moves of the blank", "Coups de la case vide");
  if (result.nearest) return say("Moves to the nearest cell", "Pas vers la case la plus proche");
  return say("Moves", "Pas");
}
