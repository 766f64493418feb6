/**
 * The sheet's question 5, by its reference answer: cut the maze in four, make each part a maze, and
 * open three of the four walls between them.
 *
 * Four trees joined by three doors are one tree. Each call halves both sides, so the recursion
 * stays shallow.
 *
 * @module
 */
import type { SeededRandom } from "../../random.ts";
import type { Maze } from "../maze.ts";
import { buildRecursively, buildTools, wholeRegion } from "../sheet/build.ts";

/** Carves a perfect, flat maze. */
export function quadrants(maze: Maze, random: SeededRandom): void {
  buildRecursively(maze, wholeRegion(maze), buildTools(maze, random));
}
