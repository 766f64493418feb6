/**
 * The algorithms that search a maze cell by cell, by name, and what each can do.
 *
 * @module
 */
import { InputError, oneOf } from "../errors.ts";
import { say } from "../language.ts";
import type { Maze } from "./maze.ts";
import { astar } from "./searches/astar.ts";
import { astarByHeap, dijkstra, greedy, newestFirst, oldestFirst } from "./searches/best_first.ts";
import { bidirectional, breadthFirst } from "./searches/breadth_first.ts";
import { deadEndFilling } from "./searches/dead_ends.ts";
import { depthFirst } from "./searches/depth_first.ts";
import { jumpPoints } from "./searches/jump_points.ts";
import type { Search } from "./searches/search_grid.ts";
import { staircase } from "./searches/staircase.ts";
import { wallFollower } from "./searches/wall_follower.ts";

/**
 * A way to search a maze. `"auto"` is breadth-first search from both ends; with prices it is
 * Dijkstra's algorithm, and with diagonals alone A*. It may run a faster engine than the algorithm
 * of that name, whose `expanded` differs: to compare searches by it, name their algorithms.
 */
export type MazeAlgorithm =
  | "auto"
  | "bfs"
  | "bidirectional"
  | "dijkstra"
  | "astar"
  | "greedy"
  | "jps"
  | "dead-end-filling"
  | "dfs"
  | "wall-follower"
  | "sheet";

type Named = Exclude<MazeAlgorithm, "auto">;

interface Method {
  /** The search that goes four ways and does not look at prices. */
  plain?: Search;
  /** The search that can take diagonals, and count prices. */
  general?: Search;
  /** What its path is sure to have, if there is a path. */
  finds?: "fewest steps" | "least cost";
  /** Whether it has no meaning in 3D. */
  isFlatOnly?: boolean;
}

const METHODS: Record<Named, Method> = {
  "bfs": { plain: breadthFirst, general: oldestFirst, finds: "fewest steps" },
  "bidirectional": { plain: bidirectional, finds: "fewest steps" },
  "dijkstra": { general: dijkstra, finds: "least cost" },
  "astar": { plain: astar, general: astarByHeap, finds: "least cost" },
  "greedy": { general: greedy },
  "jps": { general: jumpPoints, finds: "least cost", isFlatOnly: true },
  "dead-end-filling": { plain: deadEndFilling, finds: "fewest steps" },
  "dfs": { plain: depthFirst, general: newestFirst },
  "wall-follower": { plain: wallFollower, isFlatOnly: true },
  "sheet": { plain: staircase, isFlatOnly: true },
};

/** The names that {@link solveMaze} takes. */
export const MAZE_ALGORITHMS: readonly MazeAlgorithm[] = Object.freeze(
  ["auto", ...Object.keys(METHODS)] as MazeAlgorithm[],
);

/** The search that `"auto"` stands for. */
export function automatic(maze: Maze, diagonal: boolean): Named {
  if (maze.grid) return "bfs";
  if (maze.prices) return "dijkstra";
  return diagonal ? "astar" : "bidirectional";
}

/**
 * The search of this name, and whether its path is sure to be cheapest. Throws if it does not suit.
 */
export function methodFor(
  maze: Maze,
  algorithm: MazeAlgorithm,
  diagonal: boolean,
): { search: Search; isExact: boolean } {
  const known = oneOf("maze algorithm", algorithm, MAZE_ALGORITHMS);
  const name = known === "auto" ? automatic(maze, diagonal) : known;
  const refusal = refusalOf(maze, name, diagonal);
  if (refusal) throw new InputError(refusal);

  const { plain, general, finds } = METHODS[name];
  const stepsCostOne = !diagonal && !maze.prices;
  const isExact = finds === "least cost" || (finds === "fewest steps" && stepsCostOne);
  const needsGeneral = diagonal || (finds === "least cost" && !stepsCostOne);
  const search = needsGeneral ? general : plain ?? general;
  return { search: search!, isExact };
}

/** Why this algorithm cannot search this maze, if it cannot. */
function refusalOf(maze: Maze, name: Named, diagonal: boolean): string | undefined {
  const { general, isFlatOnly } = METHODS[name];
  if (diagonal && maze.depth > 1) {
    return say(
      "diagonal moves are for flat mazes only, and this one has levels",
      "les diagonales ne valent que dans un labyrinthe plat, et celui-ci a des niveaux",
    );
  }
  if (isFlatOnly && maze.depth > 1) {
    return say(
      `${name} searches flat mazes only: use bfs`,
      `${name} n’explore que les labyrinthes plats : prenez bfs`,
    );
  }
  if (diagonal && !general) {
    return say(
      `${name} takes no diagonal move: use astar, dijkstra or bfs`,
      `${name} ne va pas en diagonale : prenez astar, dijkstra ou bfs`,
    );
  }
  if (name === "jps" && maze.prices) {
    return say(
      "jps jumps over cells, so it cannot count their prices: use astar or dijkstra",
      "jps saute des cases, et ne peut donc compter leurs prix : prenez astar ou dijkstra",
    );
  }
  return undefined;
}
