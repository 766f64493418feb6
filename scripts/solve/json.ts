/**
 * Results for a program.
 *
 * @module
 */
import { type Letters, spelt } from "../../lib/draw/words.ts";
import type { NearestPath } from "../../lib/maze/result.ts";
import { type GoalName, goalName } from "../../lib/taquin/usual_goals.ts";
import type { MineResult } from "./mine_result.ts";
import { costOf, type Origin, type Result, roomsOf } from "./results.ts";

/** What a line says besides the result. */
export interface JsonContext extends Pick<Origin, "file" | "line"> {
  readonly letters: Letters;
  readonly learners?: MineResult;
  readonly nearerGoal?: GoalName;
}

const MICROSECONDS_PER_MILLISECOND = 1000;

/** One line of JSON. The fields that are undefined are left out. */
export function jsonLine(result: Result, context: JsonContext): string {
  const { file, line, letters, learners, nearerGoal } = context;
  const isBoard = result.kind === "taquin";
  const microseconds = Math.round(result.milliseconds * MICROSECONDS_PER_MILLISECOND);
  const rooms = roomsOf(result);
  return JSON.stringify({
    kind: isBoard ? "taquin" : "maze",
    status: learners?.status ?? result.status,
    moves: rooms ? undefined : movesField(result, letters),
    path: rooms?.path,
    length: result.length,
    cost: costOf(result),
    optimal: result.optimal,
    expanded: result.expanded,
    milliseconds: microseconds / MICROSECONDS_PER_MILLISECOND,
    lowerBound: isBoard ? result.lowerBound : undefined,
    goal: isBoard ? goalName(result.goal) ?? `${result.goal}` : undefined,
    nearerGoal,
    from: isBoard ? undefined : (rooms ?? result).from,
    to: isBoard ? undefined : (rooms ?? result).to,
    reason: result.reason ?? undefined,
    nearest: nearestField(result, letters),
    file,
    line,
    mine: learners?.mine,
    engine: learners && engineField(learners),
  });
}

function movesField(result: Result, letters: Letters): string | null | undefined {
  if (result.kind === "query") return undefined;
  return result.moves === null ? null : spelt(result.moves, letters);
}

function nearestField(result: Result, letters: Letters): NearestPath | undefined {
  if (result.kind === "taquin" || !result.nearest) return undefined;
  return { ...result.nearest, moves: spelt(result.nearest.moves, letters) };
}

function engineField({ truth }: MineResult): object {
  return { status: truth.status, length: truth.length, expanded: truth.expanded };
}
