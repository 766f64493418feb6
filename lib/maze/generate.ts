import { checkOptionNames, InputError, oneOf } from "../errors.ts";
import { say } from "../language.ts";
import { type Seed, SeededRandom } from "../random.ts";
import { backtracker } from "./generators/backtracker.ts";
import { binaryTree } from "./generators/binary_tree.ts";
import { braid } from "./generators/braid.ts";
import { cave } from "./generators/cave.ts";
import { division } from "./generators/division.ts";
import { dungeon } from "./generators/dungeon.ts";
import { eller } from "./generators/eller.ts";
import { ghost } from "./generators/ghost.ts";
import { growingTree } from "./generators/growing_tree.ts";
import { huntAndKill } from "./generators/hunt_and_kill.ts";
import { kruskal } from "./generators/kruskal.ts";
import { prim } from "./generators/prim.ts";
import { quadrants } from "./generators/quadrants.ts";
import { sidewinder } from "./generators/sidewinder.ts";
import { wilson } from "./generators/wilson.ts";
import { drawnMask, fitMask, type Mask } from "./mask.ts";
import type { Maze } from "./maze.ts";
import { closedMaze, pillarMaze, type Rooms, solidMaze } from "./rooms.ts";
import { shapedMaze } from "./shaped.ts";

/**
 * A way to make a maze. All but `"pillars"`, `"cave"` and `"dungeon"` make a perfect one:
 * connected, with no loop.
 */
export type MazeGenerator =
  | "pillars"
  | "ghost"
  | "quadrants"
  | "backtracker"
  | "wilson"
  | "kruskal"
  | "prim"
  | "eller"
  | "division"
  | "hunt-and-kill"
  | "growing-tree"
  | "sidewinder"
  | "binary-tree"
  | "cave"
  | "dungeon";

interface Method {
  /** The maze that it starts from. */
  start(rooms: Rooms): Maze;
  /** Turns that into the finished maze, writing every cell through `put`. */
  carve?(maze: Maze, random: SeededRandom): void;
  /** Whether the method has no meaning in 3D. */
  isFlatOnly?: boolean;
  /** Whether it can fill any shape. */
  takesMask?: boolean;
  /** Whether it makes open spaces rather than rooms and doors. */
  isOpen?: boolean;
  /** Whether it is a random walk. */
  isRandomWalk?: boolean;
}

const METHODS: Record<MazeGenerator, Method> = {
  "pillars": { start: pillarMaze },
  "ghost": { start: closedMaze, carve: ghost, takesMask: true, isRandomWalk: true },
  "quadrants": { start: closedMaze, carve: quadrants, isFlatOnly: true },
  "backtracker": { start: closedMaze, carve: backtracker, takesMask: true },
  "wilson": { start: closedMaze, carve: wilson, takesMask: true, isRandomWalk: true },
  "kruskal": { start: closedMaze, carve: kruskal, takesMask: true },
  "prim": { start: closedMaze, carve: prim, takesMask: true },
  "eller": { start: closedMaze, carve: eller, isFlatOnly: true },
  "division": { start: pillarMaze, carve: division },
  "hunt-and-kill": { start: closedMaze, carve: huntAndKill, takesMask: true },
  "growing-tree": { start: closedMaze, carve: growingTree, takesMask: true },
  "sidewinder": { start: closedMaze, carve: sidewinder, isFlatOnly: true },
  "binary-tree": { start: closedMaze, carve: binaryTree },
  "cave": { start: solidMaze, carve: cave, isFlatOnly: true, isOpen: true },
  "dungeon": { start: solidMaze, carve: dungeon, isFlatOnly: true, isOpen: true },
};

/** The names that {@link generateMaze} takes. */
export const MAZE_GENERATORS: readonly MazeGenerator[] = Object.freeze(
  Object.keys(METHODS) as MazeGenerator[],
);

/** A random walk needs length² steps to cross a corridor, so its longest side is limited. */
const LONGEST_WALK = 20_000;

/** The options of {@link generateMaze}. */
export interface GenerateMazeOptions extends Rooms {
  /** By default, `"ghost"`. One that cannot do what the other options ask names those that can. */
  algorithm?: MazeGenerator;
  /** The same seed gives the same maze in every release. By default, a new maze each time. */
  seed?: Seed;
  /** The share of dead ends to open into loops, from 0 (the default) to 1. */
  braid?: number;
}

/** The options of {@link generateMaze} for a maze that has a shape. */
export interface ShapedMazeOptions extends Partial<GenerateMazeOptions> {
  /**
   * A text drawing, where all but spaces and dots is a room, or what {@link readMask} gives. `rows`
   * and `cols` rescale it; one of them alone keeps its proportions. Corridors join separate pieces.
   */
  mask: Mask | string | readonly string[];
}

/** Which maze to make: a rectangle, or a shape. */
export type MazeRecipe = GenerateMazeOptions | ShapedMazeOptions;

/** Whether a generator makes open spaces, in which doors and dead ends have no meaning. */
export function makesOpenSpaces(name: MazeGenerator): boolean {
  return METHODS[name].isOpen ?? false;
}

function hasMask(options: MazeRecipe): options is ShapedMazeOptions {
  return "mask" in options && options.mask !== undefined;
}

/** The generators that suit, as a message lists them. */
function namesWhere(suits: (method: Method) => boolean | undefined): string {
  return MAZE_GENERATORS.filter((name) => suits(METHODS[name])).join(", ");
}

/** Throws unless the generator can do what the options ask. */
function checkOptions(name: MazeGenerator, options: MazeRecipe): void {
  const { levels = 1, braid: share = 0 } = options;
  const { isFlatOnly, takesMask, isOpen } = METHODS[name];
  if (isFlatOnly && levels > 1) {
    const others = namesWhere((method) => !method.isFlatOnly);
    throw new InputError(
      say(
        `${name} makes flat mazes only: in 3D use ${others}`,
        `${name} ne fait que des labyrinthes plats : en 3D, prenez ${others}`,
      ),
    );
  }
  if (!(share >= 0 && share <= 1)) {
    throw new InputError(
      say(
        `braid must be from 0 to 1, not ${share}`,
        `braid doit aller de 0 à 1, et non valoir ${share}`,
      ),
    );
  }
  if (isOpen && share > 0) {
    throw new InputError(
      say(
        `${name} makes open spaces, with loops of their own: leave braid out`,
        `${name} fait des espaces ouverts, qui ont déjà des boucles : retirez braid`,
      ),
    );
  }
  if (hasMask(options) && !takesMask) {
    const others = namesWhere((method) => method.takesMask);
    throw new InputError(
      say(
        `${name} fills rectangles only: with a mask use ${others}`,
        `${name} ne remplit que des rectangles : avec un masque, prenez ${others}`,
      ),
    );
  }
}

/** The maze that a generator starts from, and how many rooms it is from end to end. */
function startOf(name: MazeGenerator, options: MazeRecipe): { maze: Maze; span: number } {
  const { levels = 1 } = options;
  if (!hasMask(options)) {
    return { maze: METHODS[name].start(options), span: Math.max(options.rows, options.cols) };
  }
  const { mask } = options;
  const isDrawing = typeof mask === "string" || Array.isArray(mask);
  const given = isDrawing ? drawnMask(mask) : mask as Mask;
  return shapedMaze(fitMask(given, options).mask, levels);
}

/** A maze before its generator has run, and the function that runs it on that maze or a copy. */
export function planMaze(options: MazeRecipe): { maze: Maze; build(maze: Maze): void } {
  checkOptionNames(options as ShapedMazeOptions, [
    "rows",
    "cols",
    "levels",
    "algorithm",
    "seed",
    "braid",
    "mask",
  ]);
  const { levels = 1, braid: share = 0 } = options;
  const name = oneOf("maze generator", options.algorithm ?? "ghost", MAZE_GENERATORS);
  const { carve, isRandomWalk } = METHODS[name];
  checkOptions(name, options);
  const { maze, span } = startOf(name, options);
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
      carve?.(target, random);
      if (share > 0) braid(target, random, share);
    },
  };
}

/**
 * Makes a maze, with its entrance at the top left and its exit at the bottom right. With a mask,
 * they are far apart on its outline.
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
export function generateMaze(options: GenerateMazeOptions | ShapedMazeOptions): Maze {
  const { maze, build } = planMaze(options);
  build(maze);
  return maze;
}
