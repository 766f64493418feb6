/**
 * Runs the sheet's searches, which know nothing of goals or limits, on any goal and within limits.
 *
 * @module
 */
import type { Board } from "./board.ts";
import type { SearchRecord } from "./record.ts";
import { type Position, startPosition } from "./sheet/position.ts";
import { sheetTools, solve, solveWithVisited, type Tools } from "./sheet/tree_search.ts";

/** The searches that use no estimate. */
export type BlindAlgorithm = "sheet" | "bfs" | "dfs";

interface BlindOptions {
  algorithm: BlindAlgorithm;
  goal: Board;
  record: SearchRecord;
  /** Asked at each new position. */
  mustStop: () => boolean;
}

/** Thrown through the sheet's search, which has no other way out. */
class Stop extends Error {}

/** A stack where a queue is expected: breadth-first search becomes depth-first. */
function stack(): Tools["queue"] {
  const positions: Position[] = [];
  return {
    isEmpty: () => positions.length === 0,
    add(position): void {
      positions.push(position);
    },
    peek: () => positions.at(-1)!,
    remove: () => positions.pop()!,
  };
}

/** Searches from `board`. The positions that enter the queue count as generated. */
export function searchBlindly(board: Board, options: BlindOptions): void {
  const { algorithm, record, mustStop } = options;
  const goal = options.goal.grid;
  const tools = sheetTools();
  const queue = algorithm === "dfs" ? stack() : tools.queue;
  const isGoalRow = (line: number[], row: number): boolean =>
    line.every((tile, col) => tile === goal[row][col]);
  tools.isWon = ({ grid }) => grid.every(isGoalRow);
  tools.queue = {
    isEmpty: () => queue.isEmpty(),
    peek: () => queue.peek(),
    add(position): void {
      if (mustStop()) throw new Stop();
      record.generated++;
      queue.add(position);
    },
    remove(): Position {
      record.expanded++;
      return queue.remove();
    },
  };
  try {
    const search = algorithm === "sheet" ? solve : solveWithVisited;
    record.moves = search(startPosition(board.grid), tools);
    if (algorithm !== "dfs") record.lowerBound = record.moves!.length;
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
  }
}
