/**
 * What the command line asks of `solve`, sorted by the part that it concerns. `arguments.ts` reads
 * it once, and each part is handed its own options and no others.
 *
 * @module
 */
import type { Letters } from "../../lib/draw/words.ts";
import type { MazeOptions } from "../../lib/maze/solve.ts";
import type { ReadOptions } from "../../lib/read/puzzle.ts";
import type { TaquinGoal } from "../../lib/taquin/goal.ts";
import type { TaquinAlgorithm } from "../../lib/taquin/solve.ts";
import type { WallStyle } from "../support/args.ts";

/** A kind of puzzle. */
export type Kind = "taquin" | "maze";

/** Every option of `solve`. */
export interface Options {
  readonly help: boolean;
  readonly input: InputOptions;
  readonly reader: ReadOptions;
  readonly search: SearchOptions;
  readonly output: OutputOptions;
  /** Only with `--out`. */
  readonly picture?: PictureOptions;
}

/** Where the puzzles are. */
export interface InputOptions {
  /** Files, `-`, or the words of a board. */
  readonly words: readonly string[];
  /** What to demonstrate if there are no words: the kinds that suit the other options. */
  readonly demonstrated: readonly Kind[];
}

/** How they are solved. */
export interface SearchOptions {
  /** A maze's ends are not here: the reader sets them. */
  readonly maze: MazeOptions;
  readonly board: BoardOptions;
  readonly threads: number;
  /** Whether the learner's own functions solve each puzzle too. */
  readonly mine: boolean;
}

/** How a board is solved. */
export interface BoardOptions {
  readonly algorithm?: TaquinAlgorithm;
  /** In place of the goal that comes with a board. */
  readonly goal?: TaquinGoal;
  /** In seconds. */
  readonly timeLimit?: number;
  readonly largeTables: boolean;
  /** An option that was given and only suits mazes, so that a board is refused. */
  readonly mazeOption?: "diagonal" | "nearest" | "ends";
}

/** How results are printed. */
export interface OutputOptions {
  readonly json: boolean;
  readonly animate: boolean;
  readonly letters: Letters;
}

/** How a result is drawn in a file. */
export interface PictureOptions {
  /** The file's name, as it was typed. */
  readonly name: string;
  readonly style: { readonly walls?: WallStyle; readonly letters: Letters };
  /** Whether the path may be drawn over the picture that was read. */
  readonly overlay?: boolean;
  /** The file that `--goal` names, which must not be written over. */
  readonly goalFile?: string;
}
