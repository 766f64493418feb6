/**
 * The generators by name, and what each of them needs.
 *
 * @module
 */
import type { SeededRandom } from "../random.ts";
import { backtracker } from "./generators/backtracker.ts";
import { binaryTree } from "./generators/binary_tree.ts";
import { cave } from "./generators/cave.ts";
import { division } from "./generators/division.ts";
import { dungeon } from "./generators/dungeon.ts";
import { eller } from "./generators/eller.ts";
import { ghost } from "./generators/ghost.ts";
import { growingTree } from "./generators/growing_tree.ts";
import { huntAndKill } from "./generators/hunt_and_kill.ts";
import { kruskal } from "./generators/kruskal.ts";
import type { Lattice } from "./generators/lattice.ts";
import { prim } from "./generators/prim.ts";
import { quadrants } from "./generators/quadrants.ts";
import { sidewinder } from "./generators/sidewinder.ts";
import { wilson } from "./generators/wilson.ts";
import type { Maze } from "./maze.ts";
import { pillarMaze, type Rooms, solidMaze } from "./rooms.ts";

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

/** A generator. */
export interface Method {
  /** Joins the rooms, if it needs only their neighbours. It then takes every grid, and any mask. */
  join?(lattice: Lattice, random: SeededRandom): void;
  /** Otherwise it needs a rectangle of squares, and writes every cell of it through `put`. */
  carve?(maze: Maze, random: SeededRandom): void;
  /** The maze that it starts from, if its rooms are not all walled in. */
  start?(rooms: Rooms): Maze;
  /** Whether the method has no meaning in 3D. */
  isFlatOnly?: boolean;
  /** Whether it makes open spaces rather than rooms and doors. */
  isOpen?: boolean;
  /** Whether it is a random walk. */
  isRandomWalk?: boolean;
}

/** Every generator. */
export const METHODS: Record<MazeGenerator, Method> = {
  "pillars": { start: pillarMaze },
  "ghost": { join: ghost, isRandomWalk: true },
  "quadrants": { carve: quadrants, isFlatOnly: true },
  "backtracker": { join: backtracker },
  "wilson": { join: wilson, isRandomWalk: true },
  "kruskal": { join: kruskal },
  "prim": { join: prim },
  "eller": { carve: eller, isFlatOnly: true },
  "division": { start: pillarMaze, carve: division },
  "hunt-and-kill": { join: huntAndKill },
  "growing-tree": { join: growingTree },
  "sidewinder": { carve: sidewinder, isFlatOnly: true },
  "binary-tree": { carve: binaryTree },
  "cave": { start: solidMaze, carve: cave, isFlatOnly: true, isOpen: true },
  "dungeon": { start: solidMaze, carve: dungeon, isFlatOnly: true, isOpen: true },
};

/** The names that `generateMaze` takes. */
export const MAZE_GENERATORS: readonly MazeGenerator[] = Object.freeze(
  Object.keys(METHODS) as MazeGenerator[],
);

/** Whether a generator makes open spaces, in which doors and dead ends have no meaning. */
export function makesOpenSpaces(name: MazeGenerator): boolean {
  return METHODS[name].isOpen ?? false;
}
