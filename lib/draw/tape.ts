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

/** The tape of a search: the cells that it explored, then its path. */
export function searchTape({ result, field, trace }: TracedResult): Tape {
  return tapeOf(withPath(result, 0), (maze) => {
    trace.explored.forEach((place, i) => {
      maze.put(field.index(place), CODES[i < (trace.deadEnds ?? 0) ? DEAD_END : MARKED]);
    });
    for (const index of pathIndices(result)) maze.put(index, CODES[PATH]);
  });
}
