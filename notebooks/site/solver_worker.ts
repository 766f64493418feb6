/**
 * The first page's solver, in a worker.
 *
 * @module
 */
import { draw, playByHand, watchSearch } from "../../lib/draw/draw.ts";
import type { Figure, Picture } from "../../lib/draw/picture.ts";
import { InputError } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { generateMaze } from "../../lib/maze/generate.ts";
import type { MazeGrid } from "../../lib/maze/grids.ts";
import { columnsPerSquare } from "../../lib/maze/tiled/start.ts";
import type { Puzzle } from "../../lib/read/puzzle.ts";
import { readPuzzlesAsync } from "../../lib/read/read.ts";
import { generateBoard } from "../../lib/taquin/goal.ts";
import { solveTaquin } from "../../lib/taquin/solve.ts";

/** What to do with a puzzle. */
export type Use = "solve" | "play";

/** A puzzle's page, with what the reader took for granted. */
export interface Solved {
  readonly page: string;
  readonly notes: readonly string[];
}

const SECONDS_TO_SOLVE = 5;

/** The text of a new puzzle. */
export function invent(kind: "taquin" | MazeGrid, seed: number): string {
  if (kind === "taquin") {
    return `${generateBoard({ rows: 3, cols: 3, seed })}`.replaceAll("/", "\n");
  }
  const cols = 12 * columnsPerSquare(kind);
  return `${generateMaze({ grid: kind, rows: 8, cols, algorithm: "wilson", seed })}`;
}

function pictureOf(puzzle: Extract<Puzzle, { notes: unknown }>, use: Use): Picture {
  if (puzzle.kind === "maze") {
    return use === "play" ? playByHand(puzzle.maze) : watchSearch(puzzle.maze);
  }
  const { board, goal } = puzzle;
  if (use === "play") return playByHand(board, { goal });
  return draw(solveTaquin(board, { goal, timeLimit: SECONDS_TO_SOLVE }));
}

/** Reads the first puzzle of a text or a file, and makes its page. */
export async function pageFor(input: string | Uint8Array, use: Use): Promise<Solved> {
  const [puzzle, ...others] = await readPuzzlesAsync(input).catch(explain);
  if (puzzle.kind === "error") explain(puzzle.error);
  if (puzzle.kind === "query") {
    throw new Error(say(
      "This is a list of queries, and not a maze: give its map.",
      "Ceci est une liste de requêtes, et non un labyrinthe : donnez sa carte.",
    ));
  }
  const notes = [...puzzle.notes];
  if (others.length > 0) {
    notes.push(say("Only the first puzzle is shown.", "Seul le premier casse-tête est montré."));
  }
  const picture = pictureOf(puzzle, use) as Figure;
  return { page: await picture.toPage(picture.alt), notes };
}

/** Throws a reader's complaint, with its line. */
function explain(error: Error): never {
  if (!(error instanceof InputError) || error.line === undefined) throw error;
  const line = say(`Line ${error.line}:`, `Ligne ${error.line} :`);
  throw new Error(`${line} ${error.message}`);
}
