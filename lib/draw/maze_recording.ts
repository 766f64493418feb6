/**
 * What was done to a maze, change by change. Any function that writes in a maze can be recorded, a
 * learner's as well as the library's, and none of them knows it.
 *
 * @module
 */
import { type Cell, CODES, DEAD_END, EMPTY, MARKED, type Maze, PATH } from "../maze/maze.ts";
import { hasCosts, type MazeResult, pathIndices, shownMoves } from "../maze/result.ts";
import type { TracedResult } from "../maze/solve.ts";
import { TiledMaze } from "../maze/tiled/maze.ts";
import { packChange } from "./page/changes.ts";
import { withPath } from "./text.ts";
import { indexOfSide } from "./maze_outlines.ts";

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

/** Runs `action` on a copy of `maze`, and records its changes. */
export function recordChanges(maze: Maze, action: (maze: Maze) => unknown): MazeRecording {
  const changes: number[] = [];
  const copy = maze.clone();
  copy.put = (index, code) => {
    changes.push(packChange(index, code));
    copy.cells[index] = code;
  };
  if (copy instanceof TiledMaze) {
    const openDoor = copy.openDoor.bind(copy);
    copy.openDoor = (room, side) => {
      changes.push(packChange(indexOfSide(copy, room, side), CODES[EMPTY]));
      openDoor(room, side);
    };
  }
  action(copy);
  return { before: maze.clone(), after: copy.clone(), changes };
}

/**
 * The path of a result, if it is to be drawn as a line: filled cells would hide prices and jump
 * points, would only touch by their corners along a diagonal, and would not show which doors of a
 * tiled maze it takes.
 */
export function routeOf(result: MazeResult): number[] | undefined {
  const moves = shownMoves(result);
  const needsLine = hasCosts(result) || result.algorithm === "jps" || result.maze.grid;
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
