/**
 * The evidence against a search that is asked whether there is a path, and not for its marks.
 *
 * @module
 */
import { sideBySide, withPath } from "../../../draw/text.ts";
import { say } from "../../../language.ts";
import type { Maze } from "../../../maze/maze.ts";
import type { MazeResult } from "../../../maze/result.ts";
import { contrast } from "../../evidence.ts";

function yourMarks(after: Maze): [title: string, text: string] {
  return [say("your marks", "vos marques"), `${after}`];
}

/** For a question that asks for a boolean: the two values, then where the search went. */
export function marksLeft(after: Maze, expected: boolean, got: boolean): string {
  const values = contrast(`${expected}`, `${got}`);
  return `${values}\n\n${sideBySide([yourMarks(after)])}`;
}

/** For a search that says there is no path: the two values, then a path beside where it went. */
export function missedPath(result: MazeResult, after: Maze, got: false | null): string {
  const values = contrast(got === false ? "true" : say("a path", "un chemin"), `${got}`);
  const path = [say("a path exists", "un chemin existe"), `${withPath(result)}`] as const;
  return `${values}\n\n${sideBySide([path, yourMarks(after)])}`;
}
