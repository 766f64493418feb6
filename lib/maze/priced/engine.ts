/**
 * What the router asks of the two searches that cross the core of a maze with prices.
 *
 * @module
 */
import type { Distances } from "../prepared/landmarks.ts";

/** The steps and the cost of a cheapest path, or nulls; and the cells expanded to find out. */
export interface Answer {
  readonly length: number | null;
  readonly cost: number | null;
  readonly expanded: number;
}

/** What a landmark's table holds where no path leads. It is below any cost. */
export const UNLINKED = -1;

/** A* with landmarks. The cells are those of the core. */
export interface Engine<T extends Distances = Distances> {
  /** Whether a table gives a bound only for cells that are further than the goal. */
  readonly isOneWay: boolean;
  /** Fills in the table of a new landmark. */
  measure(landmark: number, table: T): void;
  /** A cheapest path, guided by `tables`, which are linked to both ends; the best first. */
  search(start: number, goal: number, tables: readonly T[]): Answer;
}
