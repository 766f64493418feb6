/**
 * How hard a maze is: the wrong turns that its shortest path goes past.
 *
 * @module
 */
import { InputError } from "../errors.ts";
import { say } from "../language.ts";
import { generateMaze } from "./generate.ts";
import type { GenerateMazeOptions } from "./recipe.ts";
import { type Cell, type Maze, WALL } from "./maze.ts";
import { solveMaze } from "./solve.ts";

/** The difficulties, in order. */
export const DIFFICULTIES = ["easy", "medium", "hard"] as const;

/** How hard a maze is, among those of its size and generator. */
export type Difficulty = typeof DIFFICULTIES[number];

/** The fewest and the most wrong turns of a difficulty. */
export type Band = readonly [fewest: number, most: number];

/** The bands are read off this many mazes, whose seeds are fixed. Stored seeds rely on it. */
const SAMPLE_SIZE = 60;
/** Past these, making the sample would take too long. */
const MAX_ROOMS = 100_000;
const LONGEST_SIDE = 1000;

/** How many doors lead off the shortest path. */
export function wrongTurns(maze: Maze): number {
  const path = [...solveMaze(maze, { algorithm: "bfs" }).path()];
  const onPath = new Set(path.map((cell) => maze.index(cell)));
  const beside = path.flatMap((cell) => maze.neighbours(cell));
  const leadsOff = (cell: Cell): boolean => maze.at(cell) !== WALL && !onPath.has(maze.index(cell));
  return beside.filter(leadsOff).length;
}

/**
 * The band of each difficulty, for mazes of this size and generator. In a sample sorted by wrong
 * turns, the lowest fifth is easy, the middle one medium and the highest hard. Where ties would
 * make two bands overlap, they are moved apart.
 */
export function bandsOf(options: GenerateMazeOptions): Record<Difficulty, Band> {
  checkRatable(options);
  const sampleMaze = (i: number): Maze => generateMaze({ ...options, seed: `sample ${i}` });
  const scores = Array.from({ length: SAMPLE_SIZE }, (_, i) => wrongTurns(sampleMaze(i)));
  scores.sort((a, b) => a - b);
  const values = [...new Set(scores)];
  if (values.length < DIFFICULTIES.length) {
    throw new InputError(
      say(
        "these mazes are too alike to have three difficulties: make them larger, or change the generator",
        "ces labyrinthes se ressemblent trop pour avoir trois difficultés : agrandissez-les, ou changez de générateur",
      ),
    );
  }
  // A rank is an index into `values`. Easy and hard leave at least one between them.
  const rankAt = (fifths: number): number => values.indexOf(scores[fifths * SAMPLE_SIZE / 5]);
  const easy = Math.min(rankAt(1), values.length - DIFFICULTIES.length);
  const hard = Math.max(rankAt(4), easy + 2);
  const clamped = (rank: number): number => Math.min(Math.max(rank, easy + 1), hard - 1);
  const mediumFirst = clamped(rankAt(2));
  const mediumLast = clamped(rankAt(3));
  return {
    easy: [0, values[easy]],
    medium: [values[mediumFirst], values[mediumLast]],
    hard: [values[hard], Infinity],
  };
}

function checkRatable({ rows, cols, levels = 1 }: GenerateMazeOptions): void {
  if (rows * cols * levels <= MAX_ROOMS && Math.max(rows, cols, levels) <= LONGEST_SIDE) return;
  throw new InputError(
    say(
      `a difficulty needs at most ${MAX_ROOMS} rooms, and ${LONGEST_SIDE} a side: use fewer`,
      `une difficulté demande au plus ${MAX_ROOMS} salles, et ${LONGEST_SIDE} de côté : réduisez la taille`,
    ),
  );
}
