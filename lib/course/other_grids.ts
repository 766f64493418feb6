/**
 * A learner's three searches, unchanged, in a tiled maze.
 *
 * @module
 */
import { withoutMarks } from "../draw/text.ts";
import { say } from "../language.ts";
import { type Cell, DEAD_END, EMPTY, MARKED, type Maze, PATH, WALL } from "../maze/maze.ts";
import type { MazeResult } from "../maze/result.ts";
import { markLinked } from "../maze/sheet/find_path.ts";
import { shown } from "./evidence.ts";
import { suitsRecursion, tiedToSquares, TieWatch } from "./ties.ts";
import { type Judgement, judgePath } from "./truth.ts";
import { countedCopy, type Parts, type Tally } from "./whole_program.ts";

/** The searches, in the order in which they are tried. */
export const MAZE_SEARCHES = ["hasPath", "showPath", "shortestPath"] as const;

/** The name of one of them. */
export type Search = typeof MAZE_SEARCHES[number];

/** Runs `search`, which has this name, from the entrance of `maze`. */
export function callSearch(name: Search, search: unknown, maze: Maze): unknown {
  const run = search as (maze: Maze, start?: Cell) => unknown;
  return name === "shortestPath" ? run(maze) : run(maze, maze.entrance);
}

/** Whether the cells marked `PATH` join the entrance to the exit. */
function hasDrawnPath(maze: Maze): boolean {
  const walked = maze.clone();
  for (const cell of maze.allCells()) {
    if (maze.at(cell) !== WALL) walked.set(cell, maze.at(cell) === PATH ? EMPTY : DEAD_END);
  }
  markLinked(walked, maze.entrance);
  return walked.at(maze.exit) === MARKED;
}

/** What is wrong with what `hasPath` or `showPath` has done, if anything is. */
function faultOf(name: Search, got: unknown, after: Maze, truth: MazeResult): string | undefined {
  const exists = truth.status === "solved";
  if (got !== exists) {
    return say(
      `It returns ${shown(got)}, not ${exists}.`,
      `Le résultat est ${shown(got)}, et non ${exists}.`,
    );
  }
  if (name === "hasPath" || !exists || hasDrawnPath(after)) return undefined;
  return say(
    "The cells that it marks PATH do not lead from the start to the goal.",
    "Les cases qu’elle marque PATH ne mènent pas du départ à l’arrivée.",
  );
}

function blamed(name: Search, fault: string): Judgement {
  return { status: "wrong", moves: null, text: `${name}${say(":", " :")} ${fault}` };
}

/** Runs one search on a copy of the maze. One that is tied to squares may also fail, or never end. */
function runSearch(
  name: Search,
  parts: Parts,
  maze: Maze,
): { got: unknown } | "tied" {
  const ties = new TieWatch(maze);
  try {
    const got = callSearch(name, parts.get(name), maze);
    return ties.isTied([name]) ? "tied" : { got };
  } catch (error) {
    if (ties.isTied([name])) return "tied";
    throw error;
  }
}

/** Judges `hasPath` and `showPath`, if they are written, then `shortestPath`. */
export function judgeOnGrid(parts: Parts, truth: MazeResult, tally: Tally): Judgement {
  for (const name of ["hasPath", "showPath"] as const) {
    if (!suitsRecursion(truth.maze) || !parts.written[name]) continue;
    const maze = withoutMarks(truth.maze);
    const ran = runSearch(name, parts, maze);
    const fault = ran === "tied" ? tiedToSquares() : faultOf(name, ran.got, maze, truth);
    if (fault) return blamed(name, fault);
  }
  const ran = runSearch("shortestPath", parts, countedCopy(truth.maze, tally));
  return ran === "tied" ? blamed("shortestPath", tiedToSquares()) : judgePath(ran.got, truth);
}
