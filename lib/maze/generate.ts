import { checkOptionNames, InputError } from "../errors.ts";
import { say } from "../language.ts";
import { SeededRandom } from "../random.ts";
import { placeEnds } from "./ends.ts";
import { type MazeGenerator, type Method, METHODS } from "./generators.ts";
import { braid } from "./generators/braid.ts";
import { crossingsOf, raise } from "./generators/crossings.ts";
import type { Lattice } from "./generators/lattice.ts";
import { SquareLattice } from "./generators/square_lattice.ts";
import { TiledLattice } from "./generators/tiled_lattice.ts";
import { drawnMask, fitMask, type Mask } from "./mask.ts";
import type { Maze } from "./maze.ts";
import {
  checkRecipe,
  generatorOf,
  hasMask,
  type MazeRecipe,
  type ShapedMazeOptions,
} from "./recipe.ts";
import { closedMaze, type Rooms } from "./rooms.ts";
import { shapedMaze, spanOf } from "./shaped.ts";
import { TiledMaze } from "./tiled/maze.ts";
import { closedTiling, maskSize } from "./tiled/start.ts";

/** A random walk needs length² steps to cross a corridor, so its longest side is limited. */
const LONGEST_WALK = 20_000;

function fittedMask(options: ShapedMazeOptions): Mask {
  const { mask } = options;
  const isDrawing = typeof mask === "string" || Array.isArray(mask);
  const given = isDrawing ? drawnMask(mask) : mask as Mask;
  return fitMask(given, maskSize(options)).mask;
}

/** The maze that a generator starts from, and how many rooms it is from end to end. */
function startOf(name: MazeGenerator, options: MazeRecipe): { maze: Maze; span: number } {
  const grid = options.grid ?? "square";
  const size = options as Rooms;
  const mask = hasMask(options) ? fittedMask(options) : undefined;
  if (grid !== "square") {
    const maze = closedTiling({ ...size, grid }, mask);
    return { maze, span: mask ? spanOf(mask) : Math.max(maze.height, maze.width) };
  }
  if (mask) return shapedMaze(mask, size.levels ?? 1);
  const { start = closedMaze } = METHODS[name];
  return { maze: start(size), span: Math.max(size.rows, size.cols) };
}

function latticeOf(maze: Maze): Lattice {
  return maze instanceof TiledMaze ? new TiledLattice(maze) : new SquareLattice(maze);
}

/** Runs a generator that needs only neighbours. */
function joinRooms(maze: Maze, join: Required<Method>["join"], random: SeededRandom): void {
  if (!(maze instanceof TiledMaze)) return join(latticeOf(maze), random);
  const crossings = crossingsOf(maze);
  join(new TiledLattice(maze, crossings), random);
  for (const crossing of crossings) raise(maze, crossing);
}

/** A maze before its generator has run, and the function that runs it on that maze or a copy. */
export function planMaze(options: MazeRecipe): { maze: Maze; build(maze: Maze): void } {
  checkOptionNames(options as ShapedMazeOptions, [
    "grid",
    "rows",
    "cols",
    "levels",
    "algorithm",
    "seed",
    "braid",
    "mask",
    "from",
    "to",
  ]);
  const { levels = 1, braid: share = 0 } = options;
  const name = generatorOf(options);
  const { join, carve, isRandomWalk } = METHODS[name];
  checkRecipe(name, options);
  const { maze, span } = startOf(name, options);
  if ((options.from ?? options.to) !== undefined) placeEnds(maze, options);
  if (isRandomWalk && Math.max(span, levels) > LONGEST_WALK) {
    throw new InputError(
      say(
        `${name} is too slow on a side above ${LONGEST_WALK}: use backtracker`,
        `${name} est trop lent au-delà de ${LONGEST_WALK} de côté : prenez backtracker`,
      ),
    );
  }
  return {
    maze,
    build(target: Maze): void {
      const random = new SeededRandom(options.seed);
      if (join) joinRooms(target, join, random);
      carve?.(target, random);
      if (share > 0) braid(latticeOf(target), random, share);
    },
  };
}

/**
 * Makes a maze, on any grid. Unless they are given, its entrance is at the top left and its exit at
 * the bottom right; with a mask of squares, they are far apart on its outline.
 *
 * Memory O(n), for n rooms, and time O(n) or nearly, but for the two random walks. On a square,
 * `"wilson"` is expected to take O(n log n) and `"ghost"` O(n log² n); on a corridor, both O(n²).
 *
 * ```ts
 * import { generateMaze } from "@dedale/dedale";
 *
 * const maze = generateMaze({ rows: 3, cols: 5, algorithm: "wilson", seed: "Ariane" });
 * if (maze.height !== 7 || maze.width !== 11) throw new Error("two cells a room, and a border");
 * ```
 */
export function generateMaze(options: MazeRecipe): Maze {
  const { maze, build } = planMaze(options);
  build(maze);
  return maze;
}
