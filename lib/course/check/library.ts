/**
 * What an answer gets when it imports from the project. It may use the kit and a few plain
 * structures. The engines it may call only while its file loads, to try itself out; the reference
 * answers, never.
 *
 * @module
 */
import * as pictures from "../../draw/draw.ts";
import { InputError } from "../../errors.ts";
import { currentLanguage, LANGUAGES, say } from "../../language.ts";
import { closeWalls } from "../../maze/close.ts";
import * as distances from "../../maze/distances.ts";
import { generateMaze } from "../../maze/generate.ts";
import { MAZE_GENERATORS } from "../../maze/generators.ts";
import { MAZE_GRIDS } from "../../maze/grids.ts";
import * as maze from "../../maze/maze.ts";
import { PreparedMaze } from "../../maze/prepared.ts";
import * as rooms from "../../maze/rooms.ts";
import { diagonalSearch, ghostWalk, mendedDiagonalSearch } from "../../maze/sheet/program.ts";
import { MAZE_ALGORITHMS, solveMaze } from "../../maze/solve.ts";
import { PriorityQueue } from "../../queue/priority_queue.ts";
import { Queue, SheetQueue } from "../../queue/queue.ts";
import * as random from "../../random.ts";
import { readMask } from "../../read/mask.ts";
import * as readers from "../../read/read.ts";
import { revive } from "../../revive.ts";
import type { Exports } from "../../runner/program.ts";
import { Board } from "../../taquin/board.ts";
import { TaquinTables } from "../../taquin/engine/tables.ts";
import { generateBoard } from "../../taquin/goal.ts";
import { solveTaquin, solveTaquinAsync, TAQUIN_ALGORITHMS } from "../../taquin/solve.ts";
import type { Exercise } from "../exercise.ts";
import * as kit from "../kit.ts";
import { mazeProblem, roadProblem, taquinProblem } from "../priority/shared/problems.ts";
import { heapOf } from "../queue/heap/heaps.ts";
import * as reference from "../reference.ts";
import { nearGoal } from "../taquin/shared/boards.ts";
import { checkedBuildTools } from "../walls/shared/build_tools.ts";
import { closeTools } from "../walls/shared/close_tools.ts";

const LISTS = { LANGUAGES, MAZE_ALGORITHMS, MAZE_GENERATORS, MAZE_GRIDS, TAQUIN_ALGORITHMS };
const STRUCTURES = { ...kit, ...maze, ...random, ...rooms, InputError, revive, SheetQueue };
/** An answer does not choose the language of its verdict, nor of the next student's. */
const LANGUAGE = { currentLanguage, say, useLanguage: (): void => {} };
/** What the notebooks' kit adds for the lessons. An answer may have been written beside any of it. */
const LESSONS = {
  diagonalSearch,
  ghostWalk,
  heapOf,
  mazeProblem,
  mendedDiagonalSearch,
  nearGoal,
  roadProblem,
  taquinProblem,
};
/** The reference answers, and the tools that run them. */
const ANSWERS = { ...reference, buildTools: checkedBuildTools, closeTools };
const ENGINES = {
  ...distances,
  ...pictures,
  ...readers,
  Board,
  closeWalls,
  generateBoard,
  generateMaze,
  PreparedMaze,
  readMask,
  solveMaze,
  solveTaquin,
  solveTaquinAsync,
  TaquinTables,
};

/** All the names, whichever of the project's files an import gives for them. */
export const LIBRARY: Exports = {
  ...ANSWERS,
  ...ENGINES,
  ...STRUCTURES,
  ...LESSONS,
  ...LISTS,
  ...LANGUAGE,
};

const CLASSES = [Queue, SheetQueue, PriorityQueue, maze.Maze, random.SeededRandom];

/** The classes that an answer shares with the checks, and so could change, with their prototypes. */
export const SHARED_CLASSES: readonly object[] = CLASSES.flatMap((type) => [type, type.prototype]);

const REFERENCE_ANSWERS: ReadonlySet<unknown> = new Set(Object.values(ANSWERS));
const ENGINE_FUNCTIONS: ReadonlySet<unknown> = new Set(Object.values(ENGINES));

/** How often answers have called an engine, whose inner objects they may then have changed. */
export const engineCalls = { count: 0 };

/** Whether `value` is one of the reference answers. */
export function isReference(value: unknown): boolean {
  return REFERENCE_ANSWERS.has(value) && value !== reference.wholeRegion;
}

/** Whether calling `value` would do the work of `exercise` in the learner's place. */
export function isForbidden(value: unknown, exercise: Exercise | undefined): boolean {
  if (exercise === undefined) return false;
  if (value === SheetQueue) return exercise.question.startsWith("queue");
  if (value === PriorityQueue) return exercise.name === "heap";
  return isReference(value) || ENGINE_FUNCTIONS.has(value);
}
