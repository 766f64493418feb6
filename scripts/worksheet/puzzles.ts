/**
 * The puzzles of a worksheet, made or read, and their solutions.
 *
 * @module
 */
import type { Solved } from "../../lib/draw/worksheet/items.ts";
import { atLine, InputError, refuse } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import type { Maze } from "../../lib/maze/maze.ts";
import { solveMaze } from "../../lib/maze/solve.ts";
import type { Puzzle } from "../../lib/read/puzzle.ts";
import { readPuzzles } from "../../lib/read/read.ts";
import type { Board } from "../../lib/taquin/board.ts";
import { goalBoard, type TaquinGoal } from "../../lib/taquin/goal.ts";
import { MAX_TABLE_CELLS, solveTaquin } from "../../lib/taquin/solve.ts";
import { makeBoards, makeMazes, type Request } from "../generate/request.ts";
import { readNamedInput, STANDARD_INPUT } from "../support/files.ts";
import { placeText, showStatus } from "../support/terminal.ts";

/** A puzzle to print. */
export type Printable = { maze: Maze } | { board: Board; goal: Board };

const MAX_PUZZLES = 1000;
/** Past these, nothing could be read on a page. */
const MAX_MAZE_CELLS = 400_000;
const MAX_BOARD_SIDE = 20;
/** The seconds for a board's key: longer where a proof is within reach. */
const SECONDS_TO_PROVE = 20;
const SECONDS_TO_SHORTEN = 2;

/** The puzzles that `generate` would make. */
export function madePuzzles(request: Request): Printable[] {
  if (request.kind === "maze") return makeMazes(request).mazes.map(fitForPaper);
  const { boards, goal } = makeBoards(request);
  return boards.map((board) => fitForPaper({ board, goal }));
}

/** The puzzles of a file, or of standard input for `-`. One that cannot be read stops them all. */
export function puzzlesIn(name: string, goal: TaquinGoal | undefined): Printable[] {
  try {
    const shape = typeof goal === "object" ? goal : undefined;
    const puzzles = readPuzzles(readNamedInput(name), { shape });
    return puzzles.map((puzzle) => atLine(puzzle.line, () => fitForPaper(printable(puzzle, goal))));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const source = name === STANDARD_INPUT ? say("standard input", "entrée standard") : name;
    throw new InputError(`${placeText(source, error.line)}: ${error.message}`);
  }
}

function printable(puzzle: Puzzle, goal: TaquinGoal | undefined): Printable {
  if (puzzle.kind === "error") throw puzzle.error;
  if (puzzle.kind === "maze") return { maze: puzzle.maze };
  if (puzzle.kind === "query") {
    refuse(
      "a scenario cannot be printed: give its map",
      "un scénario ne s’imprime pas : donnez sa carte",
    );
  }
  return { board: puzzle.board, goal: goalBoard(puzzle.board, goal ?? puzzle.goal) };
}

function fitForPaper(puzzle: Printable): Printable {
  const fits = "maze" in puzzle
    ? puzzle.maze.cells.length <= MAX_MAZE_CELLS
    : Math.max(puzzle.board.rows, puzzle.board.cols) <= MAX_BOARD_SIDE;
  if (fits) return puzzle;
  refuse(
    `too large for a page: keep to ${MAX_MAZE_CELLS} cells for a maze, ${MAX_BOARD_SIDE} tiles a side for a board`,
    `trop grand pour une page : au plus ${MAX_MAZE_CELLS} cases pour un labyrinthe, ${MAX_BOARD_SIDE} jetons de côté pour un taquin`,
  );
}

/** Solves each puzzle, for the key. */
export function solveAll(puzzles: readonly Printable[]): Solved[] {
  if (puzzles.length > MAX_PUZZLES) {
    refuse(
      `a worksheet holds at most ${MAX_PUZZLES} puzzles, not ${puzzles.length}: split them`,
      `une fiche compte au plus ${MAX_PUZZLES} problèmes, et non ${puzzles.length} : répartissez-les`,
    );
  }
  const results = puzzles.map((puzzle, i) => {
    showStatus(`${say("Solving", "Résolution")} ${i + 1}/${puzzles.length}`);
    return solveOne(puzzle);
  });
  showStatus("");
  return results;
}

function solveOne(puzzle: Printable): Solved {
  if ("maze" in puzzle) return solveMaze(puzzle.maze);
  const { board, goal } = puzzle;
  const timeLimit = board.tiles.length <= MAX_TABLE_CELLS ? SECONDS_TO_PROVE : SECONDS_TO_SHORTEN;
  return solveTaquin(board, { goal, timeLimit });
}
