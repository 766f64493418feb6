import type { SeededRandom } from "../../random.ts";
import type { Maze } from "../maze.ts";
import { buildRecursively, buildTools, wholeRegion } from "../sheet/build.ts";

/** The sheet's question 5. Each call halves both sides, so the recursion stays shallow. */
export function quadrants(maze: Maze, random: SeededRandom): void {
  buildRecursively(maze, wholeRegion(maze), buildTools(maze, random));
}
