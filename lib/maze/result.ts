import type { SearchResult, Status } from "../result.ts";
import type { Cell, Maze } from "./maze.ts";
import { LETTERS } from "./searches/field.ts";

/** What a search of a maze found. Steps count cells of the character grid: two a room. */
export class MazeResult implements SearchResult {
  /** Tells this result from a taquin's. */
  readonly kind = "maze";
  /** The name of the search that gave it. */
  declare readonly algorithm: string;
  /** How the search ended. */
  declare readonly status: Status;
  /** A letter a step: `h` up, `b` down, `g` left, `d` right, `-` and `+` a level. Or null. */
  declare readonly moves: string | null;
  /** The number of steps. Null unless solved. */
  declare readonly length: number | null;
  /** Whether no path is shorter. */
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

  /** The cells of the path, both ends included; none unless solved. */
  *path(): IterableIterator<Cell> {
    for (const index of pathIndices(this)) yield this.maze.cellAt(index);
  }
}

/** The indices of the cells that `moves` goes through. */
export function pathIndices(
  { maze, from, moves }: Pick<MazeResult, "maze" | "from" | "moves">,
): Int32Array {
  if (moves === null) return new Int32Array(0);
  const steps = [maze.width, 1, maze.width * maze.height].flatMap((step) => [-step, step]);
  const indices = new Int32Array(moves.length + 1);
  indices[0] = maze.index(from);
  for (let i = 0; i < moves.length; i++) {
    indices[i + 1] = indices[i] + steps[LETTERS.indexOf(moves[i])];
  }
  return indices;
}
