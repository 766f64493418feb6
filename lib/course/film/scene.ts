import type { SceneDrawings } from "../../draw/debugger.ts";
import type { Cell } from "../../maze/maze.ts";
import type { Variables } from "./variables.ts";

/** What running code is doing at one step. */
export interface Moment {
  /** The number of the step. */
  readonly step: number;
  readonly variables: Variables;
  /** The parameters of the calls under way, the innermost first. */
  readonly calls: readonly Variables[];
  /** The sets and maps that the code has used. */
  readonly collections: Iterable<Set<unknown> | Map<unknown, unknown>>;
  /** The code of the function that is running. */
  readonly code: string;
}

/** Markup to lay over one of a scene's drawings, given by its number. */
export type Overlay = readonly [panel: number, markup: string];

/** What code works on, drawn: a maze, a queue, boards, or the tree of a search. */
export interface Scene {
  /** How many times it has changed so far. */
  readonly changes: number;
  /** Whether it can show no more, which ends the film. */
  readonly isFull?: boolean;
  /** Whether it is drawn from variables alone, so that its end needs the last of them. */
  readonly keepsVariables?: boolean;
  /** Called when it changes, which code that is not traced may do too. */
  onChange?: () => void;
  /** What to lay over its drawings at a step. */
  look(moment: Moment): Overlay[];
  /** Brings it to where the code has left it, and marks the cells at fault. */
  end(faults: readonly Cell[]): Overlay[];
  /** Its drawings and their legend, once the code has ended. */
  drawings(): SceneDrawings;
}
