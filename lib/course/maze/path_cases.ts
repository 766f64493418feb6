/**
 * The cases of `hasPath` and `showPath`.
 *
 * @module
 */
import { withPath } from "../../draw/text.ts";
import { type Cell, EMPTY, type Maze, PATH, WALL } from "../../maze/maze.ts";
import type { MazeResult } from "../../maze/result.ts";
import type * as sheet from "../../maze/sheet/search.ts";
import { solveMaze } from "../../maze/solve.ts";
import type { Node } from "../../typescript/tree.ts";
import { contrast, expectValue, outcome } from "../evidence.ts";
import { type Case, Mistake } from "../exercise.ts";
import { cutsCorners, directionMissed } from "./experiments.ts";
import {
  oddMazes,
  otherEnds,
  otherStarts,
  sampleMazes,
  unseenMazes,
  unseenStarts,
} from "./mazes.ts";
import { recursionCase, searchCase, type Searching, type Trial } from "./trial.ts";
import { workCase } from "./work.ts";

type Answer<Name extends keyof typeof sheet> = Pick<typeof sheet, Name>;

function pathMissed(trial: Trial, result: MazeResult): Mistake {
  const { watched, after } = trial;
  const evidence = contrast(`${withPath(result)}`, `${after}`);
  if (after.at(after.exit) !== EMPTY) {
    return new Mistake(null, [
      "The search entered the exit, yet the result is false. Is the exit recognised, and does that true get all the way back?",
      "La recherche est entrée dans la sortie, mais le résultat est false. La sortie est-elle reconnue, et ce true remonte-t-il jusqu’au bout ?",
    ], outcome(`${after}`)).in([after.exit]);
  }
  const hasSeenExit = watched.looks[watched.index(after.exit)] > 0;
  return (hasSeenExit ? undefined : directionMissed(trial, evidence)) ?? new Mistake(null, [
    "There is a path, but the result is false.",
    "Il existe un chemin, mais le résultat est false.",
  ], evidence);
}

/** Throws unless the search says truly whether there is a path. */
function judgeAnswer(trial: Trial): MazeResult {
  const { got, before, start, after } = trial;
  const result = solveMaze(before, { from: start });
  const exists = result.status === "solved";
  if (got === false && exists) throw pathMissed(trial, result);
  const corners = got === true && !exists ? cutsCorners(trial, outcome(`${after}`)) : undefined;
  if (corners) throw corners;
  expectValue(got, exists);
  return result;
}

/** What it shows to be right from the entrance of every maze, and wrong from `start`. */
function startIgnored(code: Node): Mistake | undefined {
  const entrance = code.code().find((node) => node.is("Name") && node.word === "entrance");
  return entrance && new Mistake("start-ignored", [
    "Right from the entrance, but the search must start at the cell that it is given, which may be any.",
    "Juste depuis l’entrée, mais la recherche doit partir de la case reçue, qui peut être n’importe laquelle.",
  ]).at(entrance);
}

/** What it shows to be right wherever the search starts, and wrong when the exit moves. */
function exitAssumed(code: Node): Mistake | undefined {
  if (code.code().some((node) => node.is("Name") && /^(isExit|exits?)$/.test(node.word))) {
    return undefined;
  }
  return new Mistake("exit-assumed", [
    "Right when the exit is at the bottom right, but it may be anywhere. Ask `maze.isExit(cell)`.",
    "Juste quand la sortie est en bas à droite, mais elle peut être n’importe où. Demandez `maze.isExit(cell)`.",
  ]);
}

function pathCases<Functions>(searching: Searching<Functions>): Case<Functions>[] {
  return [
    ...[...sampleMazes(), ...oddMazes()].map((maze) => searchCase(searching, maze)),
    ...otherStarts().map(({ maze, start }) => ({
      ...searchCase(searching, maze, start),
      meaning: startIgnored,
    })),
    ...otherEnds().map((maze) => ({ ...searchCase(searching, maze), meaning: exitAssumed })),
  ];
}

function unseenCases<Functions>(searching: Searching<Functions>, seed?: string): Case<Functions>[] {
  return [
    ...unseenMazes(seed).map((maze) => searchCase(searching, maze)),
    ...unseenStarts(seed).map(({ maze, start }) => searchCase(searching, maze, start)),
  ];
}

export function hasPathCases(seed?: string): Case<Answer<"hasPath">>[] {
  const searching: Searching<Answer<"hasPath">> = {
    call: (start) => `hasPath(maze, ${start})`,
    search: ({ hasPath }, maze, start) => hasPath(maze, start),
    judge: judgeAnswer,
  };
  return [
    ...pathCases(searching),
    recursionCase(searching),
    workCase(searching),
    ...unseenCases(searching, seed),
  ];
}

/** Far more than any true path needs. Without a bound, a wrong one could take for ever to rule out. */
const MAX_TRIES = 100_000;

/** Whether the cells marked `PATH` can be walked, each once, from `start` to the exit. */
function isOnePath(maze: Maze, start: Cell): boolean {
  const left = maze.clone();
  let tries = 0;
  const walk = (cell: Cell, count: number): boolean => {
    if (left.at(cell) !== PATH || tries++ > MAX_TRIES) return false;
    if (left.isExit(cell)) return count === 1;
    left.set(cell, EMPTY);
    const found = left.neighbours(cell).some((next) => walk(next, count - 1));
    left.set(cell, PATH);
    return found;
  };
  return walk(start, pathCells(maze).length);
}

/** The cells that are marked `PATH`. */
export function pathCells(maze: Maze): Cell[] {
  return [...maze.allCells()].filter((cell) => maze.at(cell) === PATH);
}

/** Whether `PATH` cells lead from `start` to the exit, whatever others there are. */
function isJoined(maze: Maze, start: Cell): boolean {
  const alone = maze.clone();
  for (const cell of maze.allCells()) alone.set(cell, maze.at(cell) === PATH ? EMPTY : WALL);
  const hasEnds = alone.at(start) !== WALL && alone.at(alone.exit) !== WALL;
  return hasEnds && solveMaze(alone, { from: start }).length !== null;
}

function judgePath(trial: Trial): void {
  const result = judgeAnswer(trial);
  const { after, start } = trial;
  const exists = result.status === "solved";
  const drawn = pathCells(after);
  if (exists ? isOnePath(after, start) : drawn.length === 0) return;
  const evidence = contrast(`${withPath(result)}`, `${after}`);
  if (!exists || isJoined(after, start)) {
    const way = withPath(result);
    throw new Mistake("dead-ends-kept", [
      "PATH is left in cells that lead nowhere. Change the mark when you back out of a cell.",
      "Il reste PATH dans des cases sans issue. Changez la marque quand vous rebroussez chemin.",
    ], evidence).in(drawn.filter((cell) => way.at(cell) !== PATH));
  }
  const ends = [[after.exit, "exit", "la sortie"], [
    start,
    "first cell",
    "la première case",
  ]] as const;
  for (const [end, en, fr] of ends) {
    const completed = after.clone();
    completed.set(end, PATH);
    if (!isJoined(completed, start)) continue;
    throw new Mistake("end-not-marked", [
      `The ${en} is not marked PATH. Both ends are part of the path.`,
      `Il manque PATH dans ${fr}. Les deux bouts font partie du chemin.`,
    ], evidence).in([end]);
  }
  throw new Mistake(null, [
    "The result is right, but the PATH cells do not lead from the first cell to the exit.",
    "Le résultat est juste, mais les cases PATH ne mènent pas de la première case à la sortie.",
  ], evidence);
}

/** How `showPath` is called and judged. */
export const SHOWING_PATH: Searching<Answer<"showPath">> = {
  call: (start) => `showPath(maze, ${start})`,
  search: ({ showPath }, maze, start) => showPath(maze, start),
  judge: judgePath,
};

export function showPathCases(seed?: string): Case<Answer<"showPath">>[] {
  return [...pathCases(SHOWING_PATH), workCase(SHOWING_PATH), ...unseenCases(SHOWING_PATH, seed)];
}
