import type { SearchResult, Status } from "../result.ts";
import { isDiagonal, LETTERS, offsetsOf } from "./directions.ts";
import type { Cell, Maze } from "./maze.ts";
import { TiledMaze } from "./tiled/maze.ts";
import { SIDE_LETTERS } from "./tiled/search.ts";

/** A letter of a diagonal step, such as the 3 of `dd3b`. */
const DIAGONAL_LETTER = /[7913]/;

/** The path to the reachable cell that is nearest, in a straight line, to a goal out of reach. */
export interface NearestPath {
  /** That cell. Of several as near, the cheapest to reach, then the first in reading order. */
  readonly to: Cell;
  /** A cheapest path to it, a letter a step. */
  readonly moves: string;
  /** The number of steps. */
  readonly length: number;
  /** What they cost. */
  readonly cost: number;
}

/**
 * What a search of a maze found. Steps count cells: two a room in a maze of characters, and one in a
 * maze that has a `grid`. Every field is read in O(1).
 */
export class MazeResult implements SearchResult {
  /** Tells this result from a taquin's. */
  readonly kind = "maze";
  /** The name of the search that gave it. */
  declare readonly algorithm: string;
  /** How the search ended. */
  declare readonly status: Status;
  /**
   * A letter a step: `h` up, `b` down, `g` left, `d` right, `-` and `+` a level. Diagonals are as
   * on a keypad: `7` up-left, `9` up-right, `1` down-left, `3` down-right. In a maze that has a
   * `grid`, `A` is the first side of a room, `B` the next clockwise, and so on. Null unless solved.
   */
  declare readonly moves: string | null;
  /** The number of steps. Null unless solved. */
  declare readonly length: number | null;
  /** The prices of the cells entered, times √2 for a diagonal; a price is 1 by default. Or null. */
  declare readonly cost: number | null;
  /** Whether diagonal steps were allowed. */
  declare readonly diagonal: boolean;
  /** How near one can get, if that was asked and the maze is unsolvable. Otherwise null. */
  declare readonly nearest: NearestPath | null;
  /** Whether no path costs less. */
  declare readonly optimal: boolean;
  /** How many cells the search explored; in a large maze of rooms, `"auto"` looks at rooms only. */
  declare readonly expanded: number;
  /** The time that the search took. */
  declare readonly milliseconds: number;
  /** Why there is no path, or why the search gave up. Null when solved. */
  declare readonly reason: string | null;
  /** The maze that was given. */
  declare readonly maze: Maze;
  /** Where the path starts. */
  declare readonly from: Cell;
  /** The goal that the path reaches; the first goal when there is no path. */
  declare readonly to: Cell;

  /** Results come from {@link solveMaze}. */
  constructor(fields: Omit<MazeResult, "kind" | "path">) {
    Object.assign(this, fields);
  }

  /** The cells of the path, both ends included; none unless solved. Time and memory O(length). */
  *path(): IterableIterator<Cell> {
    for (const index of pathIndices(this)) yield this.maze.cellAt(index);
  }
}

/** The indices of the cells that `moves` goes through. */
export function pathIndices(
  { maze, from, moves }: Pick<MazeResult, "maze" | "from" | "moves">,
): Int32Array {
  if (moves === null) return new Int32Array(0);
  const offsets = offsetsOf(maze.width, maze.width * maze.height);
  const indices = new Int32Array(moves.length + 1);
  indices[0] = maze.index(from);
  for (let i = 0; i < moves.length; i++) {
    indices[i + 1] = maze instanceof TiledMaze
      ? maze.through(indices[i], SIDE_LETTERS.indexOf(moves[i]))
      : indices[i] + offsets[LETTERS.indexOf(moves[i])];
  }
  return indices;
}

/**
 * What a path costs. Diagonals are added up apart, so that whole prices lose nothing to rounding.
 */
export function costOf({ maze, from, moves }: { maze: Maze; from: Cell; moves: string }): number {
  if (!maze.prices && !hasDiagonals(moves)) return moves.length;
  const indices = pathIndices({ maze, from, moves });
  let straight = 0;
  let diagonal = 0;
  for (let i = 0; i < moves.length; i++) {
    const price = maze.prices?.[indices[i + 1]] ?? 1;
    if (isDiagonal(LETTERS.indexOf(moves[i]))) diagonal += price;
    else straight += price;
  }
  return straight + Math.SQRT2 * diagonal;
}

/** Whether some of `moves` are diagonal. */
export function hasDiagonals(moves: string): boolean {
  return DIAGONAL_LETTER.test(moves);
}

/** Whether a step may cost other than 1, so that the cheapest path need not be the shortest. */
export function hasCosts({ maze, diagonal }: Pick<MazeResult, "maze" | "diagonal">): boolean {
  return diagonal || maze.prices !== undefined;
}

/** The moves to show: the solution, else the path to the nearest cell, else null. */
export function shownMoves({ moves, nearest }: MazeResult): string | null {
  return moves ?? nearest?.moves ?? null;
}
