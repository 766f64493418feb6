import type { SceneDrawings } from "../../draw/debugger.ts";
import type { Cell } from "../../maze/maze.ts";
import type { Ground, Waiting } from "./frontier.ts";
import type { Subject } from "./misstep.ts";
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
  /** What a call with these parameters is about, if the scene can tell. */
  subjectOf?(parameters: Variables): Subject | undefined;
  /** How many times it had changed before a wall was first broken or built in one of these cells. */
  firstDamage?(faults: readonly Cell[]): number | undefined;
  /** Brings it to where the code has left it, and marks the cells at fault. */
  end(faults: readonly Cell[]): Overlay[];
  /** Its drawings and their legend, once the code has ended. */
  drawings(): SceneDrawings;
}

/** A scene in which code may search, and so have a frontier. */
export interface SearchScene extends Scene, Ground {
  /** What to lay over its drawings for what waits. It is asked of each step in turn, at the end. */
  frontier(waiting: readonly Waiting[]): Overlay[];
}

/** Whether a scene can draw a frontier. */
export function isSearchScene(scene: Scene | undefined): scene is SearchScene {
  return scene !== undefined && "frontier" in scene;
}
