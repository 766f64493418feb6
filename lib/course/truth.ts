/**
 * What is true of a learner's search on a puzzle of their own, which may be unsolvable or too large.
 * The engines tell.
 *
 * @module
 */
import { thousands } from "../draw/text.ts";
import { counted } from "../draw/words.ts";
import { say } from "../language.ts";
import { type Cell, WALL } from "../maze/maze.ts";
import type { MazeResult } from "../maze/result.ts";
import { LETTERS } from "../maze/directions.ts";
import { type Board, neighbour } from "../taquin/board.ts";
import type { TaquinResult } from "../taquin/result.ts";
import { experiment, shown } from "./evidence.ts";

/** A search that has made this many positions is stopped: a 3×3 board needs at most 483,840. */
export const MAX_POSITIONS = 600_000;

/** What a search's result is worth. */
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
  const size = (length: number): string =>
    isBoard ? counted(length, "move", "coup") : counted(length, "step", "pas");
  if (got === null && truth.length === null) {
    const text = isBoard
      ? say("No solution, and that is right.", "Pas de solution, et c’est exact.")
      : say("No path, and that is right.", "Aucun chemin, et c’est exact.");
    return { status: "unsolvable", moves: null, text };
  }
  if (got === null) {
    const best = size(truth.length!);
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
  const own = size(moves.length);
  if (moves.length > truth.length!) {
    const best = size(truth.length!);
    return wrong(
      `It reaches the goal in ${own}, but ${best} will do it.`,
      `Le but est atteint en ${own}, alors qu’on y arrive en ${best}.`,
    );
  }
  return {
    status: "solved",
    moves,
    text: isBoard
      ? say(`Won in ${own}.`, `Gagné en ${own}.`)
      : say(`A path of ${own}.`, `Un chemin de ${own}.`),
  };
}

/** Judges what a search of the taquin returned, against the engine's result. */
export function judgeMoves(got: unknown, truth: TaquinResult): Judgement {
  const wins = typeof got === "string" &&
    experiment(() => truth.board.play(got).equals(truth.goal));
  return judged(got, wins ? got : undefined, truth);
}

/** The letters of a list of cells, if it is a walk from the start to a goal. */
function lettersOf(path: Cell[], { maze, from }: MazeResult): string | undefined {
  const isWalk = `${path[0]}` === `${from}` && maze.isExit(path.at(-1)!) &&
    path.every((cell) => maze.at(cell) !== WALL);
  const steps = [maze.width, 1, maze.width * maze.height].flatMap((step) => [-step, step]);
  const letters = path.slice(1).map((cell, i) => {
    const distance = cell.reduce((sum, value, axis) => sum + Math.abs(value - path[i][axis]), 0);
    return distance === 1
      ? LETTERS[steps.indexOf(maze.index(cell) - maze.index(path[i]))]
      : undefined;
  });
  return isWalk && !letters.includes(undefined) ? letters.join("") : undefined;
}

/** Judges what a search of a maze returned, against the engine's result. */
export function judgePath(got: unknown, truth: MazeResult): Judgement {
  return judged(
    got,
    Array.isArray(got) ? experiment(() => lettersOf(got, truth)) : undefined,
    truth,
  );
}

/** How many positions a search with no memory makes before it can test one that is `moves` away. */
function positionsWithin(board: Board, moves: number): number {
  let ways: number[] = board.tiles.map((tile) => tile === 0 ? 1 : 0);
  let total = 1;
  for (let depth = 1; depth < moves; depth++) {
    ways = ways.map((_, cell) =>
      [0, 1, 2, 3].reduce((sum, move) => sum + (ways[neighbour(board, cell, move)] ?? 0), 0)
    );
    total += ways.reduce((sum, count) => sum + count);
  }
  return total;
}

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
  const moves = (truth.optimal ? "" : say("at least ", "au moins ")) +
    counted(lowerBound!, "move", "coup");
  const needed = positionsWithin(board, lowerBound!);
  if (remembers || needed < MAX_POSITIONS / 10) {
    return say(
      `This board takes ${moves}: too far for this search, which was stopped.`,
      `Ce taquin demande ${moves} : c’est trop loin pour cette recherche, qui a été arrêtée.`,
    );
  }
  const count = needed < 1e15 ? thousands(needed) : needed.toPrecision(2);
  return say(
    `This board takes ${moves}. Without a visited set, that needs over ${count} positions, so the search was stopped.`,
    `Ce taquin demande ${moves}. Sans ensemble de grilles vues, il y faut plus de ${count} positions : la recherche a donc été arrêtée.`,
  );
}
