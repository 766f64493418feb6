/**
 * Tapes: what was done to a maze, change by change. Any function that writes in a maze can be taped,
 * a learner's as well as the library's, and none of them knows it.
 *
 * @module
 */
import { type Cell, CODES, copyInto, DEAD_END, MARKED, Maze, PATH } from "../maze/maze.ts";
import { hasCosts, type MazeResult, pathIndices, shownMoves } from "../maze/result.ts";
import type { TracedResult } from "../maze/solve.ts";
import { withPath } from "./text.ts";

/** The story of a maze. */
export interface Tape {
  readonly before: Maze;
  readonly after: Maze;
  /** Each is a cell's index times 8, plus its new code. */
  readonly changes: readonly number[];
  /** A path to draw as a line. The last changes, one for each of its cells, then change nothing. */
  readonly route?: readonly number[];
  /** Where the path stops, short of a goal that is out of reach. */
  readonly nearest?: Cell;
}

/** A maze that keeps a list of its changes. */
export class RecordingMaze extends Maze {
  readonly changes: number[] = [];
  readonly #before: Maze;

  constructor(source: Maze) {
    super(source);
    copyInto(this, source);
    this.#before = source.clone();
  }

  override put(index: number, code: number): void {
    this.changes.push(index * 8 + code);
    super.put(index, code);
  }

  /** Its story so far. */
  get tape(): Tape {
    return { before: this.#before, after: this.clone(), changes: this.changes };
  }
}

/** Runs `action` on a copy of `maze`, and tapes it. */
export function tapeOf(maze: Maze, action: (maze: Maze) => unknown): Tape {
  const recording = new RecordingMaze(maze);
  action(recording);
  return recording.tape;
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

/** The tape of a search: the cells that it explored, then its path. */
export function searchTape({ result, exploredCells, deadEnds }: TracedResult): Tape {
  const route = routeOf(result);
  const tape = tapeOf(withPath(result, 0), (maze) => {
    exploredCells().forEach((index, i) => {
      maze.put(index, CODES[i < deadEnds ? DEAD_END : MARKED]);
    });
    for (const index of pathIndices({ ...result, moves: shownMoves(result) })) {
      maze.put(index, route ? maze.cells[index] : CODES[PATH]);
    }
  });
  return { ...tape, route, nearest: result.nearest?.to };
}
