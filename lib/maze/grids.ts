import { hex } from "./grids/hex.ts";
import { polar } from "./grids/polar.ts";
import { square } from "./grids/square.ts";
import type { Tiling } from "./grids/tiling.ts";
import { triangle } from "./grids/triangle.ts";
import { weave } from "./grids/weave.ts";

/** The shape of a maze's rooms. `"polar"` is round, and in a `"weave"` corridors go under others. */
export type MazeGrid = "square" | "hex" | "triangle" | "polar" | "weave";

/** The rooms, the neighbours and the outlines of each grid. */
export const TILINGS: Readonly<Record<MazeGrid, Tiling>> = { square, hex, triangle, polar, weave };

/** The names that `generateMaze` takes for its `grid`. */
export const MAZE_GRIDS: readonly MazeGrid[] = Object.freeze(Object.keys(TILINGS) as MazeGrid[]);
