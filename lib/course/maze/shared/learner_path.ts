/**
 * Question 9, put to the learner's own `showPath`: is the path that it draws a shortest one?
 *
 * @module
 */
import { sideBySide, withPath } from "../../../draw/text.ts";
import { say } from "../../../language.ts";
import { type Maze, PATH } from "../../../maze/maze.ts";
import * as sheet from "../../../maze/sheet/find_path.ts";
import { solveMaze } from "../../../maze/solve.ts";
import type { Source } from "../../../typescript/source.ts";
import { check } from "../../check/check.ts";
import type { Host } from "../../check/host.ts";
import { exercise } from "../../exercise.ts";
import { pathCells, SHOWING_PATH, showPath } from "../show_path.ts";
import { braidedMazes, fromEntrance } from "./mazes.ts";
import { casesFrom, type Trial } from "./trial.ts";

/** A path that a search has drawn, and a shortest one. Each maze has no other mark. */
export interface Comparison {
  readonly drawn: Maze;
  readonly shortest: Maze;
}

/** Enough for one of them to mislead a search that heads for the exit. */
const MAZE_COUNT = 40;

function loopedMazes(): Maze[] {
  return braidedMazes(MAZE_COUNT, { rows: 5, cols: 7 });
}

function compare(before: Maze, after: Maze): Comparison {
  const drawn = before.clone();
  for (const cell of pathCells(after)) drawn.set(cell, PATH);
  return { drawn, shortest: withPath(solveMaze(before)) };
}

function stepsOf(maze: Maze): number {
  return pathCells(maze).length - 1;
}

function detour({ drawn, shortest }: Comparison): number {
  return stepsOf(drawn) - stepsOf(shortest);
}

/** The paths of the `showPath` in `source`, in mazes with loops; nothing if it goes wrong in one. */
export async function learnerPaths(source: Source, host: Host): Promise<Comparison[] | undefined> {
  const found = new Map<Maze, Comparison>();
  const judge = (trial: Trial): void => {
    SHOWING_PATH.judge(trial);
    found.set(trial.before, compare(trial.before, trial.after));
  };
  const cases = casesFrom({ ...SHOWING_PATH, judge }, loopedMazes().map(fromEntrance));
  const reference = { showPath: sheet.showPath };
  const { name, question, title, statement, hints } = showPath;
  const words = { name, question, title, statement, hints, source: showPath.source };
  const trying = exercise({ ...words, reference, cases: () => cases });
  const { status } = await check(trying, { source }, host);
  return status === "passed" ? [...found.values()] : undefined;
}

/** The paths of the reference answer, in the same mazes. */
export function referencePaths(): Comparison[] {
  return loopedMazes().map((before) => {
    const after = before.clone();
    sheet.showPath(after, after.entrance);
    return compare(before, after);
  });
}

/** A sentence on how often the paths are too long. */
export function pathsSummary(paths: readonly Comparison[]): string {
  const tried = paths.length;
  const longer = paths.filter((one) => detour(one) > 0).length;
  if (longer === 0) {
    return say(
      `It draws a shortest path in all ${tried} mazes with loops that were tried. Trials are no proof: what in the code makes it so? The choices above are about a search that keeps its first success.`,
      `Elle trace un plus court chemin dans les ${tried} labyrinthes à boucles essayés. Des essais ne prouvent rien : qu’est-ce qui le garantit dans le code ? Les choix ci-dessus portent sur une recherche qui garde son premier succès.`,
    );
  }
  return say(
    `Its path is longer than needed in ${longer} of ${tried} mazes with loops. The longest detour:`,
    `Son chemin est plus long que nécessaire dans ${longer} labyrinthes à boucles sur ${tried}. Le plus grand détour :`,
  );
}

/** The path with the longest detour, beside a shortest one. */
export function worstPathText(paths: readonly Comparison[]): string {
  const [{ drawn, shortest }] = paths.toSorted((a, b) => detour(b) - detour(a));
  const taken = stepsOf(drawn);
  const best = stepsOf(shortest);
  return sideBySide([
    [say(`showPath: ${taken} steps`, `showPath : ${taken} pas`), `${drawn}`],
    [say(`shortest: ${best} steps`, `au plus court : ${best} pas`), `${shortest}`],
  ]);
}
