/**
 * Whether a search has told truly if there is a path, and has drawn one.
 *
 * @module
 */
import { withPath } from "../../draw/text.ts";
import { type Cell, EMPTY, type Maze, PATH, WALL } from "../../maze/maze.ts";
import type { MazeResult } from "../../maze/result.ts";
import { solveMaze } from "../../maze/solve.ts";
import { contrast, expectValue } from "../evidence.ts";
import { Mistake } from "../exercise.ts";
import { marksLeft, missedPath } from "./shared/drawn.ts";
import { cutsCorners, directionMissed } from "./experiments.ts";
import type { Trial } from "./shared/trial.ts";

/** Why a search says false where there is a path. */
function pathMissed(trial: Trial, result: MazeResult): Mistake {
  const { watched, after } = trial;
  if (after.at(after.exit) !== EMPTY) {
    return new Mistake(null, [
      "The search entered the exit, yet the result is false. Is the exit recognised, and does that true get all the way back?",
      "La recherche est entrée dans la sortie, mais le résultat est false. La sortie est-elle reconnue, et ce true remonte-t-il jusqu’au bout ?",
    ], marksLeft(after, true, false)).in([after.exit]);
  }
  const evidence = missedPath(result, after, false);
  const hasSeenExit = watched.looks[watched.index(after.exit)] > 0;
  const known = hasSeenExit ? undefined : directionMissed(trial, evidence);
  return known ?? new Mistake(null, [
    "There is a path, but the result is false.",
    "Il existe un chemin, mais le résultat est false.",
  ], evidence);
}

/** Throws unless the search says truly whether there is a path. */
export function judgeAnswer(trial: Trial): MazeResult {
  const { got, before, start, after } = trial;
  const result = solveMaze(before, { from: start });
  const exists = result.status === "solved";
  if (got === false && exists) throw pathMissed(trial, result);
  const corners = got === true && !exists
    ? cutsCorners(trial, marksLeft(after, false, true))
    : undefined;
  if (corners) throw corners;
  if (got === true && !exists) {
    throw new Mistake(null, [
      "There is no path, but the result is true.",
      "Il n’existe aucun chemin, mais le résultat est true.",
    ], marksLeft(after, false, true));
  }
  expectValue(got, exists);
  return result;
}

/** The cells that are marked `PATH`. */
export function pathCells(maze: Maze): Cell[] {
  return [...maze.allCells()].filter((cell) => maze.at(cell) === PATH);
}

/** Far more than any true path needs. Without a bound, a wrong one could take for ever to rule out. */
const MAX_TRIES = 100_000;

/** Whether the cells marked `PATH` can be walked, each once, from `start` to the exit. */
function isOnePath(maze: Maze, start: Cell): boolean {
  const unwalked = maze.clone();
  let tries = 0;
  const walk = (cell: Cell, cellsLeft: number): boolean => {
    if (unwalked.at(cell) !== PATH || tries > MAX_TRIES) return false;
    tries++;
    if (unwalked.isExit(cell)) return cellsLeft === 1;
    unwalked.set(cell, EMPTY);
    const found = unwalked.neighbours(cell).some((next) => walk(next, cellsLeft - 1));
    unwalked.set(cell, PATH);
    return found;
  };
  return walk(start, pathCells(maze).length);
}

/** Whether `PATH` cells lead from `start` to the exit, whatever others there are. */
function isJoined(maze: Maze, start: Cell): boolean {
  const alone = maze.clone();
  for (const cell of maze.allCells()) alone.set(cell, maze.at(cell) === PATH ? EMPTY : WALL);
  const hasEnds = alone.at(start) !== WALL && alone.at(alone.exit) !== WALL;
  return hasEnds && solveMaze(alone, { from: start }).length !== null;
}

/** Why the `PATH` cells do not lead from `start` to the exit. */
function brokenPath({ after, start }: Trial, evidence: string): Mistake {
  const ends = [
    { cell: after.exit, en: "exit", fr: "la sortie" },
    { cell: start, en: "first cell", fr: "la première case" },
  ];
  for (const { cell, en, fr } of ends) {
    const completed = after.clone();
    completed.set(cell, PATH);
    if (!isJoined(completed, start)) continue;
    return new Mistake("end-not-marked", [
      `The ${en} is not marked PATH. Both ends are part of the path.`,
      `Il manque PATH dans ${fr}. Les deux bouts font partie du chemin.`,
    ], evidence).in([cell]);
  }
  return new Mistake(null, [
    "The result is right, but the PATH cells do not lead from the first cell to the exit.",
    "Le résultat est juste, mais les cases PATH ne mènent pas de la première case à la sortie.",
  ], evidence);
}

/** As {@link judgeAnswer}; and `PATH` must mark one path if there is any, and nothing else. */
export function judgeDrawnPath(trial: Trial): void {
  const result = judgeAnswer(trial);
  const { after, start } = trial;
  const exists = result.status === "solved";
  const drawn = pathCells(after);
  const isRight = exists ? isOnePath(after, start) : drawn.length === 0;
  if (isRight) return;
  const expected = withPath(result);
  const evidence = contrast(`${expected}`, `${after}`);
  if (exists && !isJoined(after, start)) throw brokenPath(trial, evidence);
  const strays = drawn.filter((cell) => expected.at(cell) !== PATH);
  throw new Mistake("dead-ends-kept", [
    "PATH is left in cells that lead nowhere. Change the mark when you back out of a cell.",
    "Il reste PATH dans des cases sans issue. Changez la marque quand vous rebroussez chemin.",
  ], evidence).in(strays);
}
