/** How a search ended. "unsolvable" is a proof; "gave-up" only means that it stopped. */
export type Status = "solved" | "unsolvable" | "gave-up";

/** What every search reports. */
export interface SearchResult {
  /** How the search ended. */
  readonly status: Status;
  /** One letter a move: `h` up, `b` down, `g` left, `d` right. Null unless solved. */
  readonly moves: string | null;
  /** The number of moves. Null unless solved. */
  readonly length: number | null;
  /** Whether the solution is proved shortest. */
  readonly optimal: boolean;
  /** How many positions or cells had their neighbours looked at. */
  readonly expanded: number;
  /** The time taken. */
  readonly milliseconds: number;
  /** Why there is no solution, or why the search gave up. Null when solved. */
  readonly reason: string | null;
}
