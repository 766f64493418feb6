/**
 * The film of a learner's search in a maze of their choice.
 *
 * @module
 */
import { mazeGame } from "../../draw/maze_player.ts";
import type { Figure } from "../../draw/picture.ts";
import { withoutMarks } from "../../draw/text.ts";
import { CODES, PATH } from "../../maze/maze.ts";
import { type MazeResult, pathIndices } from "../../maze/result.ts";
import type { Host } from "../check/host.ts";
import type { Entry } from "../check/run.ts";
import { type Case, Mistake } from "../exercise.ts";
import { callSearch, type Search } from "../other_grids.ts";
import { filmOf, recordCase } from "./film.ts";

/** A search that has run once, and how it was judged. */
export interface JudgedSearch {
  readonly name: Search;
  readonly entry: Entry;
  /** The maze, and the path that the learner's program gave. */
  readonly result: MazeResult;
  readonly verdict: string;
  readonly isWrong: boolean;
  /** Whether it went on until it was stopped. */
  readonly isEndless: boolean;
}

/** Runs the search again, and films it. */
export async function filmSearch(search: JudgedSearch, host: Host): Promise<Figure> {
  const { name, entry, result, verdict, isWrong, isEndless } = search;
  const testCase: Case = {
    given: name,
    run(answer): void {
      const maze = withoutMarks(result.maze);
      callSearch(name, answer[name], maze);
      // This one returns its path, and marks none.
      if (name !== "shortestPath" || result.moves === null) return;
      for (const index of pathIndices(result)) maze.put(index, CODES[PATH]);
    },
  };
  const mistake = isWrong ? new Mistake(null, [verdict, verdict]) : undefined;
  const { recorder, failure } = await recordCase({ entry, testCase, mistake, isEndless }, host);
  const game = (): Figure => mazeGame(result.maze);
  // A verdict that is right speaks of the shortest path alone.
  const captions = isWrong || name === "shortestPath" ? [verdict] : [];
  return filmOf(recorder, { heading: name, captions, failure, game });
}
