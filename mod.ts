/**
 * Dédale: a linked queue, the taquin (sliding puzzle) and mazes, to learn from and to solve fast.
 * It needs no permission and has no dependency.
 *
 * ```ts
 * import { generateMaze, readBoard, solveMaze, solveTaquin } from "@dedale/dedale";
 *
 * const taquin = solveTaquin(readBoard("867/254/301"));
 * if (taquin.length !== 31 || !taquin.optimal) throw new Error("the hardest 3×3 takes 31 moves");
 *
 * const maze = solveMaze(generateMaze({ rows: 20, cols: 30, seed: "Ariane" }));
 * if (maze.status !== "solved") throw new Error("a perfect maze has a way out");
 * ```
 *
 * @module
 */
export { InputError } from "./lib/errors.ts";
export { currentLanguage, type Language, LANGUAGES, useLanguage } from "./lib/language.ts";
export type { Seed } from "./lib/random.ts";
export type { SearchResult, Status } from "./lib/result.ts";
export { revive } from "./lib/revive.ts";
export type { Progress, WorkOptions } from "./lib/work.ts";

export type { QueueCell } from "./lib/queue/links.ts";
export { Queue, SheetQueue } from "./lib/queue/queue.ts";

export { Board, type Shape } from "./lib/taquin/board.ts";
export { TaquinTables, type TaquinTablesOptions } from "./lib/taquin/engine/tables.ts";
export { generateBoard, type GenerateBoardOptions, type TaquinGoal } from "./lib/taquin/goal.ts";
export type { TaquinResult } from "./lib/taquin/result.ts";
export {
  solveTaquin,
  solveTaquinAsync,
  TAQUIN_ALGORITHMS,
  type TaquinAlgorithm,
  type TaquinOptions,
} from "./lib/taquin/solve.ts";

export { type ClosedWalls, type CloseOptions, closeWalls } from "./lib/maze/close.ts";
export { distanceMap, longestPath } from "./lib/maze/distances.ts";
export type { Ends } from "./lib/maze/ends.ts";
export { generateMaze } from "./lib/maze/generate.ts";
export { MAZE_GENERATORS, type MazeGenerator } from "./lib/maze/generators.ts";
export { MAZE_GRIDS, type MazeGrid } from "./lib/maze/grids.ts";
export type {
  GenerateMazeOptions,
  MazeRecipe,
  RoundMazeOptions,
  ShapedMazeOptions,
} from "./lib/maze/recipe.ts";
export type { Mask } from "./lib/maze/mask.ts";
export { type Cell, type GridSize, type Mark, Maze } from "./lib/maze/maze.ts";
export { DEAD_END, EMPTY, MARKED, PATH, WALL } from "./lib/maze/maze.ts";
export {
  type DistanceOptions,
  type MazeDistance,
  PreparedMaze,
  type PreparedMazeOptions,
} from "./lib/maze/prepared.ts";
export type { MazeResult, NearestPath } from "./lib/maze/result.ts";
export type { Rooms } from "./lib/maze/rooms.ts";
export {
  MAZE_ALGORITHMS,
  type MazeAlgorithm,
  type MazeOptions,
  solveMaze,
} from "./lib/maze/solve.ts";

export type { PuzzleInput } from "./lib/read/input.ts";
export { readMask } from "./lib/read/mask.ts";
export type { Puzzle, ReadOptions } from "./lib/read/puzzle.ts";
export { readBoard, readMaze, readPuzzles, readPuzzlesAsync } from "./lib/read/read.ts";

export {
  draw,
  type DrawOptions,
  playByHand,
  watchGeneration,
  watchSearch,
} from "./lib/draw/draw.ts";
export type { Picture } from "./lib/draw/picture.ts";
