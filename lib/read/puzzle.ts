import { atLine, InputError } from "../errors.ts";
import type { Cell, GridSize, Maze } from "../maze/maze.ts";
import type { Board, Shape } from "../taquin/board.ts";
import type { TaquinGoal } from "../taquin/goal.ts";
import type { Line } from "./text.ts";

/** The options of {@link readPuzzles}. */
export interface ReadOptions {
  /** Only try the formats of this kind. */
  kind?: "taquin" | "maze";
  /** Only try this format of text, such as `"table"`. A refusal names those that fit. */
  format?: string;
  /** A maze's start, in place of the one that the text gives. */
  from?: Cell;
  /** A maze's goal, in place of those that the text gives. */
  to?: Cell;
  /** The characters of a maze's walls, such as `"0"` for a table where 1 is the path. */
  walls?: string;
  /** How many characters make a cell of a maze: 1 to 4, such as 2 for `##`. By default, detected. */
  cellWidth?: number;
  /** Which grid of a picture is the maze: its size, such as `"7x9"`, or its embedded `"copy"`. */
  grid?: string;
  /** Read a table of numbers, or rows of digits, as the price of each cell. `#` is a wall. */
  weights?: boolean;
  /** Accept a goal that is a wall, as `solveMaze` does with its option of this name. */
  nearest?: boolean;
  /** The shape of a board whose tiles are given in one list. By default, a square. */
  shape?: Shape;
}

/**
 * One item of a text: a board, a maze, a query of a Moving AI scenario, or the error of an item that
 * could not be read. `line` is where it is, from 1, and `notes` say what the reader took it to be.
 * A board has a `goal` if its text gives one, or its format calls for one.
 */
export type Puzzle =
  | { kind: "taquin"; line: number; board: Board; notes: string[]; goal?: TaquinGoal }
  | { kind: "maze"; line: number; maze: Maze; notes: string[] }
  | {
    kind: "query";
    line: number;
    map: string;
    size: GridSize;
    from: Cell;
    to: Cell;
    octile: number;
  }
  | { kind: "error"; line: number; error: InputError };

/** Reads a text that is in its format, and returns undefined for any other. */
export type Reader = (lines: readonly Line[], options: ReadOptions) => Puzzle[] | undefined;

/** What `read` gives, or its input error as an item, so that the other items are still read. */
export function attempt(line: number, read: () => Puzzle): Puzzle {
  try {
    return atLine(line, read);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return failure(error);
  }
}

/** An error that knows its line, as an item. */
export function failure(error: InputError): Puzzle {
  return { kind: "error", line: error.line!, error };
}

/** Whether an item was read. */
export function isRead(puzzle: Puzzle): boolean {
  return puzzle.kind !== "error";
}
