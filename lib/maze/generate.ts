import { InputError, oneOf } from "../errors.ts";
import { say } from "../language.ts";
import { type Seed, SeededRandom } from "../random.ts";
import { backtracker } from "./generators/backtracker.ts";
import { braid } from "./generators/braid.ts";
import { division } from "./generators/division.ts";
import { eller } from "./generators/eller.ts";
import { ghost } from "./generators/ghost.ts";
import { kruskal } from "./generators/kruskal.ts";
import { prim } from "./generators/prim.ts";
import { quadrants } from "./generators/quadrants.ts";
import { wilson } from "./generators/wilson.ts";
import type { Maze } from "./maze.ts";
import { closedMaze, pillarMaze, type Rooms } from "./rooms.ts";

/** A way to make a maze. All but `"pillars"` make a perfect one: connected, with no loop. */
export type MazeGenerator =
  | "pillars"
  | "ghost"
  | "quadrants"
  | "backtracker"
  | "wilson"
  | "kruskal"
  | "prim"
  | "eller"
  | "division";

interface Method {
  start(rooms: Rooms): Maze;
  carve?(maze: Maze, random: SeededRandom): void;
  /** Whether the method has no meaning in 3D. */
  flat?: boolean;
}

const METHODS: Record<MazeGenerator, Method> = {
  pillars: { start: pillarMaze },
  ghost: { start: closedMaze, carve: ghost },
  quadrants: { start: closedMaze, carve: quadrants, flat: true },
  backtracker: { start: closedMaze, carve: backtracker },
  wilson: { start: closedMaze, carve: wilson },
  kruskal: { start: closedMaze, carve: kruskal },
  prim: { start: closedMaze, carve: prim },
  eller: { start: closedMaze, carve: eller, flat: true },
  division: { start: pillarMaze, carve: division },
};

/** The names that {@link generateMaze} takes. */
export const GENERATORS = Object.keys(METHODS) as MazeGenerator[];

/** A random walk needs length² steps to cross a corridor, so its longest side is limited. */
const LONGEST_WALK = 20_000;

/** The options of {@link generateMaze}. */
export interface GenerateMazeOptions extends Rooms {
  /** By default, `"ghost"`. `"quadrants"` and `"eller"` make flat mazes only. */
  algorithm?: MazeGenerator;
  /** The same seed gives the same maze in every release. By default, a new maze each time. */
  seed?: Seed;
  /** The share of dead ends to open into loops, from 0 (the default) to 1. */
  braid?: number;
}

/** A maze before its generator has run, and the function that runs it on that maze or a copy. */
export function planMaze(options: GenerateMazeOptions): { maze: Maze; build(maze: Maze): void } {
  const { rows, cols, levels = 1, braid: share = 0 } = options;
  const name = oneOf("maze generator", options.algorithm ?? "ghost", GENERATORS);
  const { start, carve, flat } = METHODS[name];
  if (flat && levels > 1) {
    const others = GENERATORS.filter((other) => !METHODS[other].flat);
    throw new InputError(
      say(
        `${name} makes flat mazes only: in 3D use ${others.join(", ")}`,
        `${name} ne fait que des labyrinthes plats : en 3D, prenez ${others.join(", ")}`,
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
  const maze = start(options);
  if ((name === "ghost" || name === "wilson") && Math.max(rows, cols, levels) > LONGEST_WALK) {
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
 * Makes a maze, with its entrance at the top left and its exit at the bottom right.
 *
 * ```ts
 * import { generateMaze } from "@dedale/dedale";
 *
 * const maze = generateMaze({ rows: 3, cols: 5, algorithm: "wilson", seed: "Ariane" });
 * if (maze.height !== 7 || maze.width !== 11) throw new Error("two cells a room, and a border");
 * ```
 */
export function generateMaze(options: GenerateMazeOptions): Maze {
  const { maze, build } = planMaze(options);
  build(maze);
  return maze;
}
