/**
 * The cases of `shortestPath`.
 *
 * @module
 */
import type * as sheet from "../../maze/sheet/find_path.ts";
import type { Case } from "../exercise.ts";
import { braidedMazes, otherEnds, unseenMazes, usualMazes } from "./shared/mazes.ts";
import { entranceForgotten, judgeShortest } from "./shortest_judge.ts";
import { searchCase, type Searching } from "./shared/trial.ts";
import { workCase } from "./work.ts";

type Answer = Pick<typeof sheet, "shortestPath">;

/** In so many mazes with loops, no fixed order of directions happens on the shortest way every time. */
const LOOPED_COUNT = 16;

export function shortestPathCases(seed?: string): Case<Answer>[] {
  const searching: Searching<Answer> = {
    call: () => "shortestPath(maze)",
    search: ({ shortestPath }, maze) => shortestPath(maze),
    judge: judgeShortest,
    endless: entranceForgotten,
  };
  const looped = braidedMazes(LOOPED_COUNT, { rows: 4, cols: 5 });
  const mazes = [...usualMazes(), ...looped, ...otherEnds()];
  return [
    ...mazes.map((maze) => searchCase(searching, maze)),
    workCase(searching),
    ...unseenMazes(seed).map((maze) => searchCase(searching, maze)),
  ];
}
