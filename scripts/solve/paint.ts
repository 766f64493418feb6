/**
 * Boards and mazes in a terminal.
 *
 * @module
 */
import { priceTable } from "../../lib/draw/price_text.ts";
import { gridText, withPath } from "../../lib/draw/text.ts";
import { say } from "../../lib/language.ts";
import type { Maze } from "../../lib/maze/maze.ts";
import type { Board } from "../../lib/taquin/board.ts";
import type { Colours } from "../support/colours.ts";
import { isTiled, type PuzzleResult } from "./results.ts";

/** Larger puzzles would only flood a terminal. */
const MAX_SHOWN_WIDTH = 240;
const MAX_SHOWN_LINES = 400;
/** The characters that a tile of a wide board takes, with its space. */
const TILE_WIDTH = 5;

/** A stretch of walls, `###`, or of the path, `OOO`. */
const WALLS_OR_PATH = /#+|O+/g;

/** Whether the puzzle of a result is small enough to print. */
export function fitsTerminal(result: PuzzleResult): boolean {
  if (result.kind === "taquin") return result.board.cols * TILE_WIDTH <= MAX_SHOWN_WIDTH;
  const { maze } = result;
  if (maze.width > MAX_SHOWN_WIDTH || maze.height * maze.depth > MAX_SHOWN_LINES) return false;
  if (!maze.prices) return true;
  const tableWidth = priceTable(maze).indexOf("\n");
  return tableWidth <= MAX_SHOWN_WIDTH;
}

/** A board, with the tiles that are in place in colour. */
export function paintBoard(board: Board, goal: Board, { green }: Colours): string {
  const isInPlace = (cell: number): boolean => board.tiles[cell] === goal.tiles[cell];
  return gridText(board.grid, (text, cell) => isInPlace(cell) ? green(text) : text);
}

/** A maze, with its path in colour. */
export function paintMaze(maze: Maze, { dim, bold, yellow }: Colours): string {
  const text = maze.prices ? priceTable(maze) : `${maze}`;
  return text.replace(WALLS_OR_PATH, (run) => run.startsWith("#") ? dim(run) : bold(yellow(run)));
}

/** The board as it was given, or the maze with its path. */
export function paintResult(result: PuzzleResult, colours: Colours): string {
  if (isTiled(result)) {
    return say(
      "(this grid has no picture in characters: --out draws it)",
      "(cette grille n’a pas d’image en caractères : --out la dessine)",
    );
  }
  if (!fitsTerminal(result)) {
    return say(
      "(too large to show here: --out draws it)",
      "(trop grand pour le terminal : --out le dessine)",
    );
  }
  if (result.kind === "maze") return paintMaze(withPath(result), colours);
  return paintBoard(result.board, result.goal, colours);
}
