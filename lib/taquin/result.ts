import type { SearchResult, Status } from "../result.ts";
import type { Board } from "./board.ts";

/** What a search of a taquin found. The moves are the blank's. Every field is read in O(1). */
export class TaquinResult implements SearchResult {
  /** Tells this result from a maze's. */
  readonly kind = "taquin";
  /** The name of the search that gave it. */
  declare readonly algorithm: string;
  /** How the search ended. */
  declare readonly status: Status;
  /** One letter a move of the blank: `h` up, `b` down, `g` left, `d` right. Null unless solved. */
  declare readonly moves: string | null;
  /** The number of moves. Null unless solved. */
  declare readonly length: number | null;
  /** Whether the solution is proved shortest. */
  declare readonly optimal: boolean;
  /** No solution is shorter than this. Null when there is no solution. */
  declare readonly lowerBound: number | null;
  /** How many positions had their moves tried. */
  declare readonly expanded: number;
  /** How many positions were made; for the sheet's searches, the cells that entered the queue. */
  declare readonly generated: number;
  /** The time taken. */
  declare readonly milliseconds: number;
  /** Why there is no solution, or why the search gave up. Null when solved. */
  declare readonly reason: string | null;
  /** The board that was given. */
  declare readonly board: Board;
  /** The board that the moves lead to. */
  declare readonly goal: Board;

  /** Results come from {@link solveTaquin}. */
  constructor(fields: Omit<TaquinResult, "kind">) {
    Object.assign(this, fields);
  }
}
