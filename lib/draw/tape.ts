/**
 * Tapes: what was done to a maze, change by change. Any function that writes in a maze can be taped,
 * a learner's as well as the library's, and none of them knows it.
 *
 * @module
 */
import { CODES, copyInto, DEAD_END, MARKED, Maze, PATH } from "../maze/maze.ts";
import { pathIndices } from "../maze/result.ts";
import type { TracedResult } from "../maze/solve.ts";
import { withPath } from "./text.ts";

/** The story of a maze. */
export interface Tape {
  readonly before: Maze;
  readonly after: Maze;
  /** Each is a cell's index times 8, plus its new code. */
  readonly changes: readonly number[];
  /** How many calls of one function were under way at each change. */
  readonly depths?: readonly number[];
}

/** A maze that keeps a list of its changes. */
class RecordingMaze extends Maze {
  readonly changes: number[] = [];
  readonly depths: number[] | undefined;
  readonly #limit: number;

  constructor(source: Maze, { limit = 2_000_000, depths = false } = {}) {
    super(source);
    copyInto(this, source);
    this.#limit = limit;
    this.depths = depths ? [] : undefined;
  }

  override put(index: number, code: number): void {
    if (this.changes.length >= this.#limit) {
      throw new RangeError(`Cannot record: the maze was written to more than ${this.#limit} times`);
    }
    this.changes.push(index * 8 + code);
    this.depths?.push(recursionDepth());
    super.put(index, code);
  }
}

/** The most calls of any one named function on the stack. Only V8 tells; elsewhere it is 0. */
function recursionDepth(): number {
  type Frame = { getFunctionName(): string | null };
  const v8 = Error as unknown as { stackTraceLimit: number; prepareStackTrace: unknown };
  const { stackTraceLimit, prepareStackTrace } = v8;
  v8.stackTraceLimit = Infinity;
  v8.prepareStackTrace = (_: Error, frames: Frame[]): Frame[] => frames;
  const frames: unknown = new Error().stack;
  v8.stackTraceLimit = stackTraceLimit;
  v8.prepareStackTrace = prepareStackTrace;
  if (!Array.isArray(frames)) return 0;
  const calls = Map.groupBy(frames as Frame[], (frame) => frame.getFunctionName());
  calls.delete(null);
  return Math.max(...[...calls.values()].map((same) => same.length));
}

/** Runs `action` on a copy of `maze`, and tapes it. */
export function tapeOf(
  maze: Maze,
  action: (maze: Maze) => unknown,
  options?: { limit?: number; depths?: boolean },
): Tape {
  const recording = new RecordingMaze(maze, options);
  action(recording);
  return {
    before: maze,
    after: recording.clone(),
    changes: recording.changes,
    depths: recording.depths,
  };
}

/** The tape of a search: the cells that it explored, then its path. */
export function searchTape({ result, field, trace }: TracedResult): Tape {
  return tapeOf(withPath(result, 0), (maze) => {
    trace.explored.forEach((place, i) => {
      maze.put(field.index(place), CODES[i < (trace.deadEnds ?? 0) ? DEAD_END : MARKED]);
    });
    for (const index of pathIndices(result)) maze.put(index, CODES[PATH]);
  });
}
