/**
 * What was done to a maze, change by change. Any function that writes in a maze can be recorded, a
 * learner's as well as the library's, and none of them knows it.
 *
 * @module
 */
import { type Cell, CODES, copyInto, DEAD_END, MARKED, Maze, PATH } from "../maze/maze.ts";
import { hasCosts, type MazeResult, pathIndices, shownMoves } from "../maze/result.ts";
import type { TracedResult } from "../maze/solve.ts";
import { packChange } from "./page/changes.ts";
import { withPath } from "./text.ts";

/** A maze before and after, and the changes that lead from one to the other. */
export interface MazeRecording {
  readonly before: Maze;
  readonly after: Maze;
  /** As `packChange` gives them. */
  readonly changes: readonly number[];
  /** A path to draw as a line. The last changes, one for each of its cells, then change nothing. */
  readonly route?: readonly number[];
  /** Where the path stops, short of a goal that is out of reach. */
  readonly nearest?: Cell;
}

/** A maze that keeps a list of its changes. */
class RecordingMaze extends Maze {
  readonly changes: number[] = [];

  constructor(source: Maze) {
    super(source);
    copyInto(this, source);
  }

  override put(index: number, code: number): void {
    this.changes.push(packChange(index, code));
    super.put(index, code);
  }
}

/** Runs `action` on a copy of `maze`, and records its changes. */
export function recordChanges(maze: Maze, action: (maze: Maze) => unknown): MazeRecording {
  const before = maze.clone();
  const copy = new RecordingMaze(maze);
  action(copy);
  return { before, after: copy.clone(), changes: copy.changes };
}

/**
 * The path of a result, if it is to be drawn as a line: filled cells would hide prices and jump
 * points, and would only touch by their corners along a diagonal.
 */
export function routeOf(result: MazeResult): number[] | undefined {
  const moves = shownMoves(result);
  const needsLine = hasCosts(result) || result.algorithm === "jps";
  if (moves === null || !needsLine || result.maze.depth > 1) return undefined;
  return [...pathIndices({ ...result, moves })];
}

/** The recording of a search: the cells that it explored, then its path. */
export function searchRecording({ result, exploredCells, deadEnds }: TracedResult): MazeRecording {
  const route = routeOf(result);
  const recording = recordChanges(withPath(result, 0), (maze) => {
    exploredCells().forEach((index, i) => {
      const mark = i < deadEnds ? DEAD_END : MARKED;
      maze.put(index, CODES[mark]);
    });
    for (const index of pathIndices({ ...result, moves: shownMoves(result) })) {
      maze.put(index, route ? maze.cells[index] : CODES[PATH]);
    }
  });
  return { ...recording, route, nearest: result.nearest?.to };
}
