/**
 * What a player asks of the functions of this folder, which run in the browser.
 *
 * They get there as source text: a player writes out every export of the modules that it lists. So a
 * module of this folder holds nothing but types and exported functions, each with a name that no
 * other has, and a constant lives inside the function that uses it. It imports each function under
 * that same name. A bundler may rename them, since it renames their calls too, so no name is ever
 * written in a string. It must add no helper of its own to their bodies, as `--keep-names` does.
 *
 * @module
 */
import type { Element } from "./dom.ts";

/** A module of this folder, as `import * as` gives it. */
export type PageModule = Readonly<Record<string, (...parameters: never[]) => unknown>>;

/** What the controls of a film drive. */
export interface Film {
  /** Goes to a step, and returns the line to show under the drawing. */
  show(step: number): string;
  /** The steps at which the drawing changes, in order, if only some do. */
  readonly changes?: readonly number[];
  /** The step to open at, if not the first. */
  readonly opening?: number;
  /** Whether it is printed as it ends, unless the reader has started it. */
  readonly printsEnd?: boolean;
}

/** What a game does for its reader. */
export interface Help {
  /** A move to suggest. */
  readonly hint?: number;
  /** Whether the last move was played for them. */
  readonly isHelped: boolean;
}

/** A way to go: to the right, downwards, and to the next level. */
export type Heading = readonly number[];

/** Where a pointer went down: on which drawing, and at what shares of its width and its height. */
export interface Spot {
  readonly panel: number;
  readonly x: number;
  readonly y: number;
}

/** What the controls of a game drive. A move is a number, whose meaning is the game's own. */
export interface Game {
  /** Plays a move, if it can be played. */
  move(move: number): boolean;
  /** Takes back the move that was played last. */
  undo(move: number): void;
  /** The moves that a key asks for. Where two lie that way, `isOther` asks for the second. */
  aim(heading: Heading, isOther: boolean): number[];
  /** The moves that a click asks for. */
  movesAt(spot: Spot): number[];
  /** Whether a pointer that goes down there takes hold of something, which then follows it. */
  isHeldAt?(spot: Spot): boolean;
  /** The moves that a swipe from there asks for. */
  swipe(heading: Heading, spot: Spot): number[];
  /** Moves that win from here; nothing if none can. */
  solution(): Iterable<number> | undefined;
  isWon(): boolean;
  /** Draws the game, and returns the line to show under it. */
  show(played: readonly number[], help: Help): string;
  readonly impossible: string;
}

/** Makes a film or a game of the drawings in `root`. */
export type View<Data> = (root: Element, data: Data) => Film | Game;

/** What a player is made from. */
export interface Setup {
  readonly markup: string;
  /** Whether it fills its page. */
  readonly isWhole: boolean;
  readonly steps: number | null;
  readonly words: Record<string, string>;
  readonly data: unknown;
}

/** What each button does, by its name, and which of them each key presses. */
export interface Controls {
  readonly actions: Record<string, () => void>;
  readonly keys: Record<string, string>;
}
