/**
 * Results, for a program and for a person.
 *
 * @module
 */
import { priceTable } from "../../lib/draw/prices.ts";
import { gridText, withPath } from "../../lib/draw/text.ts";
import {
  cheapness,
  counted,
  type Letters,
  lettersKey,
  nearestText,
  pathSize,
  proofOf,
  spelt,
  toldCost,
} from "../../lib/draw/words.ts";
import { printable } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { type Cell, type Maze, sizeText } from "../../lib/maze/maze.ts";
import { type MazeResult, type NearestPath, shownMoves } from "../../lib/maze/result.ts";
import type { SearchResult } from "../../lib/result.ts";
import type { Board } from "../../lib/taquin/board.ts";
import type { TaquinResult } from "../../lib/taquin/result.ts";
import type { Colours } from "../support/colours.ts";
import { ownFields, type OwnResult } from "./own_result.ts";

/** The answer to a query of a scenario. */
export interface QueryResult extends Omit<SearchResult, "moves"> {
  readonly kind: "query";
  readonly from: Cell;
  readonly to: Cell;
  /** Reported if it is there: leave it out where every step costs 1. */
  readonly cost?: number | null;
  readonly nearest?: NearestPath | null;
}

/** Any result. */
export type Answer = TaquinResult | MazeResult | QueryResult;

/** Where a puzzle came from, and how to show it. */
export interface Context {
  readonly name: string;
  readonly file?: string;
  readonly line: number;
  readonly notes: readonly string[];
  readonly letters: Letters;
  readonly colours: Colours;
  /** With `--mine`: what the learner's program did. */
  readonly own?: OwnResult;
}

/** Larger puzzles and longer solutions would only flood a terminal. */
const MAX_SHOWN_WIDTH = 240, MAX_SHOWN_LINES = 400, MAX_SHOWN_MOVES = 2000;

/** The cost to report. Undefined for a board, and where every step costs 1. */
function costOf(answer: Answer): number | null | undefined {
  if (answer.kind === "taquin") return undefined;
  return answer.kind === "maze" ? toldCost(answer) : answer.cost;
}

function nearestField(answer: Answer, letters: Letters): NearestPath | undefined {
  if (answer.kind === "taquin" || !answer.nearest) return undefined;
  return { ...answer.nearest, moves: spelt(answer.nearest.moves, letters) };
}

/** One line of JSON. */
export function jsonLine(answer: Answer, { file, line, letters, own }: Context): string {
  const { kind, status, length, optimal, expanded, milliseconds, reason } = answer;
  return JSON.stringify({
    kind: kind === "taquin" ? "taquin" : "maze",
    status,
    moves: kind === "query" ? undefined : answer.moves && spelt(answer.moves, letters),
    length,
    cost: costOf(answer),
    optimal,
    expanded,
    milliseconds: Math.round(milliseconds * 1000) / 1000,
    ...kind === "taquin" ? { lowerBound: answer.lowerBound } : { from: answer.from, to: answer.to },
    reason: reason ?? undefined,
    nearest: nearestField(answer, letters),
    file,
    line,
    ...own && ownFields(own),
  });
}

/** Whether the puzzle of a result is small enough to print. */
export function fitsTerminal(result: TaquinResult | MazeResult): boolean {
  if (result.kind === "taquin") return result.board.cols * 5 <= MAX_SHOWN_WIDTH;
  const { width, height, depth } = result.maze;
  if (width > MAX_SHOWN_WIDTH || height * depth > MAX_SHOWN_LINES) return false;
  return !result.maze.prices || priceTable(result.maze).indexOf("\n") <= MAX_SHOWN_WIDTH;
}

/** A board, with the tiles that are in place in colour. */
export function paintBoard(board: Board, goal: Board, colours: Colours): string {
  return gridText(
    board.grid,
    (text, cell) => board.tiles[cell] === goal.tiles[cell] ? colours.green(text) : text,
  );
}

/** A maze, with its path in colour. */
export function paintMaze(maze: Maze, { dim, bold, yellow }: Colours): string {
  const text = maze.prices ? priceTable(maze) : `${maze}`;
  return text.replace(/#+|O+/g, (run) => run[0] === "#" ? dim(run) : bold(yellow(run)));
}

/** The kind and the size of a puzzle. */
export function puzzleName(result: TaquinResult | MazeResult): string {
  return result.kind === "taquin"
    ? `Taquin ${result.board.rows}×${result.board.cols}`
    : `${say("Maze", "Labyrinthe")} ${sizeText(result.maze)}`;
}

/** What was read. */
export function heading(
  result: TaquinResult | MazeResult,
  { name, notes, colours }: Context,
): string {
  return [
    colours.bold(printable(`${puzzleName(result)}, ${name}`)),
    ...notes.map((note) => colours.dim(printable(note))),
  ].join("\n");
}

/** The board as it was given, or the maze with its path. */
export function figure(result: TaquinResult | MazeResult, { colours }: Context): string {
  if (!fitsTerminal(result)) {
    return say(
      "(too large to show here: --out draws it)",
      "(trop grand pour le terminal : --out le dessine)",
    );
  }
  return result.kind === "taquin"
    ? paintBoard(result.board, result.goal, colours)
    : paintMaze(withPath(result), colours);
}

/** How it ended, on one line. */
export function outcome(answer: Answer, { colours }: Context): string {
  const { status, length, optimal, expanded, milliseconds, reason } = answer;
  const isBoard = answer.kind === "taquin";
  const time = milliseconds < 1000
    ? `${milliseconds.toFixed(1)} ms`
    : `${(milliseconds / 1000).toFixed(1)} s`;
  const places = isBoard
    ? counted(expanded, "position", "position explorée")
    : counted(expanded, "cell", "case explorée");
  const effort = say(
    `; ${places} explored in ${time}.`,
    ` ; ${places} en ${time.replace(".", ",")}.`,
  );
  const why = say(`: ${reason}`, ` : ${reason}`);
  if (status === "unsolvable") {
    const nearest = isBoard ? "" : nearestText(answer.nearest, costOf(answer) !== undefined);
    return `${colours.red(say("No solution", "Pas de solution"))}${why}.${nearest}`;
  }
  if (status === "gave-up") return `${colours.yellow(say("Gave up", "Abandon"))}${why}${effort}`;
  const cost = costOf(answer);
  const size = isBoard ? counted(length!, "move", "coup") : pathSize(length!, cost);
  const proof = cost === undefined ? proofOf(answer, optimal) : cheapness(optimal);
  return `${colours.green(say(`Solved in ${size}`, `Résolu en ${size}`))}, ${proof}${effort}`;
}

function movesTitle(result: TaquinResult | MazeResult): string {
  if (result.kind === "taquin") return say("Moves of the blank", "Coups de la case vide");
  if (result.nearest) return say("Moves to the nearest cell", "Pas vers la case la plus proche");
  return say("Moves", "Pas");
}

/** The moves, with their key. Empty if there are none. */
export function movesText(
  result: TaquinResult | MazeResult,
  { letters, colours }: Context,
): string {
  const moves = result.kind === "maze" ? shownMoves(result) : result.moves;
  if (!moves) return "";
  const title = `${movesTitle(result)} (${lettersKey(letters, moves)})${say(":", " :")}`;
  const rest = moves.length > MAX_SHOWN_MOVES
    ? say("… (--json gives them all)", "… (--json les donne tous)")
    : "";
  return `${colours.dim(title)}\n${spelt(moves.slice(0, MAX_SHOWN_MOVES), letters)}${rest}\n`;
}
