/**
 * What is true of a learner's search on a puzzle of their own, which may be unsolvable or too large.
 * Its result is compared with that of the library's engines.
 *
 * @module
 */
import { thousands } from "../draw/text.ts";
import { counted } from "../draw/words.ts";
import { say } from "../language.ts";
import { LETTERS, NO_DIRECTION } from "../maze/directions.ts";
import { type Cell, type Maze, WALL } from "../maze/maze.ts";
import type { MazeResult } from "../maze/result.ts";
import { TiledMaze } from "../maze/tiled/maze.ts";
import { SIDE_LETTERS } from "../maze/tiled/search.ts";
import { type Board, MOVES, neighbour } from "../taquin/board.ts";
import type { TaquinResult } from "../taquin/result.ts";
import { stepsBetween } from "./steps_between.ts";
import { experiment, shown } from "./evidence.ts";

/** A search that has made this many positions is stopped: a 3×3 board needs at most 483,840. */
export const MAX_POSITIONS = 600_000;

/** Whether a search's result is right, and the sentence that says so. */
export interface Judgement {
  readonly status: "solved" | "unsolvable" | "wrong";
  /** Its moves, if it is right and has any. */
  readonly moves: string | null;
  readonly text: string;
}

function wrong(en: string, fr: string): Judgement {
  return { status: "wrong", moves: null, text: say(en, fr) };
}

/** Judges a result, given its moves if they reach the goal. */
function judged(
  got: unknown,
  moves: string | undefined,
  truth: TaquinResult | MazeResult,
): Judgement {
  const isBoard = truth.kind === "taquin";
  const lengthText = (length: number): string =>
    isBoard ? counted(length, "move", "coup") : counted(length, "step", "pas");
  if (got === null && truth.length === null) {
    const text = isBoard
      ? say("No solution, and that is right.", "Pas de solution, et c’est exact.")
      : say("No path, and that is right.", "Aucun chemin, et c’est exact.");
    return { status: "unsolvable", moves: null, text };
  }
  if (got === null) {
    const best = lengthText(truth.length!);
    return wrong(
      `It returns null, but ${best} will do it.`,
      `Le résultat est null, alors qu’on y arrive en ${best}.`,
    );
  }
  if (moves === undefined) {
    return wrong(
      `It returns ${shown(got)}, which does not lead to the goal.`,
      `Le résultat est ${shown(got)}, qui ne mène pas au but.`,
    );
  }
  const found = lengthText(moves.length);
  if (moves.length > truth.length!) {
    const best = lengthText(truth.length!);
    return wrong(
      `It reaches the goal in ${found}, but ${best} will do it.`,
      `Le but est atteint en ${found}, alors qu’on y arrive en ${best}.`,
    );
  }
  return {
    status: "solved",
    moves,
    text: isBoard
      ? say(`Won in ${found}.`, `Gagné en ${found}.`)
      : say(`A path of ${found}.`, `Un chemin de ${found}.`),
  };
}

/** Judges what a search of the taquin returned, against the engine's result. */
export function judgeMoves(got: unknown, truth: TaquinResult): Judgement {
  const wins = typeof got === "string" &&
    experiment(() => truth.board.play(got).equals(truth.goal));
  return judged(got, wins ? got : undefined, truth);
}

/** The letter of the step from one cell to another, if they are neighbours. */
function letterOf(maze: Maze, from: Cell, to: Cell): string | undefined {
  if (maze instanceof TiledMaze) {
    return SIDE_LETTERS[maze.sideLeadingTo(maze.index(from), maze.index(to)) ?? NO_DIRECTION];
  }
  if (stepsBetween(to, from) !== 1) return undefined;
  const levelSize = maze.width * maze.height;
  // How the index of a cell changes in each direction, in the order of `LETTERS`.
  const offsets = [-maze.width, maze.width, -1, 1, -levelSize, levelSize];
  return LETTERS[offsets.indexOf(maze.index(to) - maze.index(from))];
}

/** The letters of a list of cells, if it is a walk from the start to a goal. */
function lettersOf(path: Cell[], { maze, from }: MazeResult): string | undefined {
  const hasRightEnds = `${path[0]}` === `${from}` && maze.isExit(path.at(-1)!);
  if (!hasRightEnds || path.some((cell) => maze.at(cell) === WALL)) return undefined;
  const letters = path.slice(1).map((cell, i) => letterOf(maze, path[i], cell));
  return letters.includes(undefined) ? undefined : letters.join("");
}

/** Judges what a search of a maze returned, against the engine's result. */
export function judgePath(got: unknown, truth: MazeResult): Judgement {
  const moves = Array.isArray(got) ? experiment(() => lettersOf(got, truth)) : undefined;
  return judged(got, moves, truth);
}

function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** The cells of a board that are next to `cell`. */
function cellsAround(board: Board, cell: number): number[] {
  return [...MOVES].map((_, move) => neighbour(board, cell, move)).filter((next) => next >= 0);
}

/** How many positions a search with no memory makes before it can test one that is `moves` away. */
function positionsWithin(board: Board, moves: number): number {
  // For each cell, how many sequences of `depth` moves leave the blank in it.
  let ways: number[] = board.tiles.map((tile) => tile === 0 ? 1 : 0);
  let total = 1;
  for (let depth = 1; depth < moves; depth++) {
    ways = ways.map((_, cell) => sum(cellsAround(board, cell).map((from) => ways[from])));
    total += sum(ways);
  }
  return total;
}

/** A count of positions that is too low to explain why a search was stopped. */
const FEW_POSITIONS = MAX_POSITIONS / 10;
/** From here on, a count is too long to read and soon inexact, so it is given with an exponent. */
const HUGE_COUNT = 1e15;

/** Why a search that is right was stopped on this board. `remembers` is whether it has a visited set. */
export function whyTooLong(truth: TaquinResult, remembers: boolean): string {
  const { board, length, lowerBound } = truth;
  if (length === null) {
    return remembers
      ? say(
        "This board has no solution, and too many grids for a search to try them all.",
        "Ce taquin n’a pas de solution, et trop de grilles pour qu’une recherche les essaie toutes.",
      )
      : say(
        "This board has no solution, so a search with no visited set never ends.",
        "Ce taquin n’a pas de solution : une recherche sans ensemble de grilles vues ne finit donc jamais.",
      );
  }
  const atLeast = truth.optimal ? "" : say("at least ", "au moins ");
  const moves = atLeast + counted(lowerBound!, "move", "coup");
  const needed = positionsWithin(board, lowerBound!);
  if (remembers || needed < FEW_POSITIONS) {
    return say(
      `This board takes ${moves}: too far for this search, which was stopped.`,
      `Ce taquin demande ${moves} : c’est trop loin pour cette recherche, qui a été arrêtée.`,
    );
  }
  const count = needed < HUGE_COUNT ? thousands(needed) : needed.toPrecision(2);
  return say(
    `This board takes ${moves}. Without a visited set, that needs over ${count} positions, so the search was stopped.`,
    `Ce taquin demande ${moves}. Sans ensemble de grilles vues, il y faut plus de ${count} positions : la recherche a donc été arrêtée.`,
  );
}
