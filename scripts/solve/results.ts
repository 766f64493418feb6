/**
 * What the searches hand to the output.
 *
 * @module
 */
import { toldCost } from "../../lib/draw/words.ts";
import type { Cell } from "../../lib/maze/maze.ts";
import {
  type MazeResult,
  type NearestPath,
  pathIndices,
  shownMoves,
} from "../../lib/maze/result.ts";
import type { TracedResult } from "../../lib/maze/solve.ts";
import { numbersOf, TiledMaze } from "../../lib/maze/tiled/maze.ts";
import type { SearchResult } from "../../lib/result.ts";
import type { TaquinResult } from "../../lib/taquin/result.ts";
import type { GoalName } from "../../lib/taquin/usual_goals.ts";
import type { MineResult } from "./mine_result.ts";

/** The result of a board or of a maze. */
export type PuzzleResult = TaquinResult | MazeResult;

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
export type Result = PuzzleResult | QueryResult;

/** All that there is to show of one puzzle. */
export interface Solution {
  /** The engine's result or, with `--mine`, the learner's. */
  readonly result: PuzzleResult;
  /** The search that gave `result`, if a page is to play it. */
  readonly trace?: TracedResult;
  /** For a board that was given no goal: a usual one that seems much nearer than the default. */
  readonly nearerGoal?: GoalName;
  /** With `--mine`: what the learner's program did. */
  readonly learners?: MineResult;
}

/** Where a puzzle came from. */
export interface Origin {
  /** What a heading calls it. */
  readonly name: string;
  /** Its file as it was typed, if it has one. */
  readonly file?: string;
  readonly line: number;
  /** What it was taken to be. */
  readonly notes: readonly string[];
}

/** The cost to report. Undefined for a board, and where every step costs 1. */
export function costOf(result: Result): number | null | undefined {
  if (result.kind === "taquin") return undefined;
  return result.kind === "maze" ? toldCost(result) : result.cost;
}

/** The moves to show: for a maze whose goal is out of reach, those to the nearest cell. */
export function movesOf(result: PuzzleResult): string | null {
  return result.kind === "maze" ? shownMoves(result) : result.moves;
}

/** Whether a result is that of a maze whose walls are no cells. */
export function isTiled(result: Result): result is MazeResult & { maze: TiledMaze } {
  return result.kind === "maze" && result.maze instanceof TiledMaze;
}

/** The ends and the path of a result, by the numbers of their rooms. */
interface Rooms {
  readonly from: number;
  readonly to: number;
  readonly path: number[] | null;
}

/** The result of a tiled maze, as its file numbers the rooms. Undefined for any other. */
export function roomsOf(result: Result): Rooms | undefined {
  if (!isTiled(result)) return undefined;
  const { maze, from, to, moves } = result;
  const numbers = numbersOf(maze.rooms());
  const path = moves === null ? null : Array.from(pathIndices(result), (room) => numbers[room]);
  return { from: numbers[maze.index(from)], to: numbers[maze.index(to)], path };
}
