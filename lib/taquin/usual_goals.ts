/**
 * The usual goals, for a user who may have meant another: their names, and which are near.
 *
 * @module
 */
import { say, type Text } from "../language.ts";
import type { Board, Shape } from "./board.ts";
import { canReach, GOAL_NAMES, goalBoard } from "./goal.ts";
import { Heuristic } from "./heuristic.ts";
import { idastar } from "./idastar.ts";
import { problemOf } from "./problem.ts";
import { newRecord } from "./record.ts";
import type { TaquinResult } from "./result.ts";

/** The name of a usual goal. */
export type GoalName = typeof GOAL_NAMES[number];

const MEANINGS: Readonly<Record<GoalName, Text>> = {
  "blank-last": [
    "the tiles in order, then the blank",
    "les jetons dans l’ordre, puis la case vide",
  ],
  "blank-first": [
    "the blank, then the tiles in order",
    "la case vide, puis les jetons dans l’ordre",
  ],
  "snail": ["the tiles in a clockwise spiral", "les jetons en spirale"],
};

/** A goal is much nearer than another if it takes at most this share of the moves. */
const MUCH_NEARER = 0.5;

/** The usual goals of the last shape asked for: the boards of a batch share them. */
let known: { name: GoalName; goal: Board }[] = [];

function usualGoals(shape: Shape): typeof known {
  const isKnown = known[0]?.goal.rows === shape.rows && known[0].goal.cols === shape.cols;
  if (!isKnown) known = GOAL_NAMES.map((name) => ({ name, goal: goalBoard(shape, name) }));
  return known;
}

/** What a usual goal looks like, in words. */
export function goalMeaning(name: GoalName): string {
  return say(...MEANINGS[name]);
}

/** The name of `board`, if it is a usual goal. */
export function goalName(board: Board): GoalName | undefined {
  return usualGoals(board).find(({ goal }) => goal.equals(board))?.name;
}

function estimate(board: Board, goal: Board): number {
  const problem = problemOf(board, goal);
  return new Heuristic(problem).estimate(problem.tiles);
}

/** The usual goals that `board` can reach. The one that seems nearest comes first. */
export function reachableGoals(board: Board): GoalName[] {
  return usualGoals(board)
    .filter(({ goal }) => canReach(board, goal))
    .sort((a, b) => estimate(board, a.goal) - estimate(board, b.goal))
    .map(({ name }) => name);
}

/** A usual goal that seems much nearer than the one that a search went for. */
export function nearerGoal({ board, goal, lowerBound }: TaquinResult): GoalName | undefined {
  if (lowerBound === null) return undefined;
  const others = usualGoals(board).filter((other) => !other.goal.equals(goal));
  return others.find((other) => seemsWithin(board, other.goal, MUCH_NEARER * lowerBound))?.name;
}

/** Whether a search of a few thousand positions leaves `goal` at most `moves` away. */
function seemsWithin(board: Board, goal: Board, moves: number): boolean {
  if (estimate(board, goal) > moves || !canReach(board, goal)) return false;
  const record = newRecord();
  // Up to its first pause.
  idastar(problemOf(board, goal), record).next();
  return record.lowerBound <= moves;
}
