/**
 * Question 8 with nothing but the learner's code: their search tells their loop when to stop. It is
 * shown and never marked, so that a wrong search does not fail two exercises.
 *
 * @module
 */
import type { Maze } from "../../maze/maze.ts";
import { pillarMaze } from "../../maze/rooms.ts";
import { type Host, TimeUp } from "../check/host.ts";
import { type Entry, Run } from "../check/run.ts";
import type { Answer } from "../exercise.ts";
import { closeTools } from "./shared/close_tools.ts";

/** A hall whose doors have been closed, and how many were. */
export interface Closing {
  readonly maze: Maze;
  readonly closed: number;
}

const HALL = { rows: 6, cols: 12 };
const SEED = 1;

/** Thrown when one of the learner's functions fails. */
class Failed extends Error {}

/** What the learner's function `name` returns, within the budget of one case. */
function resultOf<T>(run: Run, name: string, ...parameters: unknown[]): T {
  let result: unknown;
  const call = (answer: Answer): void => {
    result = Reflect.apply(answer[name] as () => unknown, undefined, parameters);
  };
  if (run.try([{ given: "", run: call }])) throw new Failed();
  return result as T;
}

/** Runs one answer's `closeUntilCut` on another's `hasPath`. It gives nothing if either fails. */
export async function learnerClosing(
  closer: Entry,
  search: Entry,
  host: Host,
): Promise<Closing | undefined> {
  const closing = new Run(closer);
  const searching = new Run(search);
  const maze = pillarMaze(HALL);
  const tools = closeTools(maze, SEED, (copy, cell) => resultOf(searching, "hasPath", copy, cell));
  try {
    await host.guard(() => closing.load());
    await host.guard(() => searching.load());
    const closed = host.guard(() => resultOf<number>(closing, "closeUntilCut", maze, tools));
    return { maze, closed };
  } catch (error) {
    if (error instanceof Failed || error instanceof TimeUp) return undefined;
    throw error;
  } finally {
    closing.sandbox.close();
    searching.sandbox.close();
  }
}
