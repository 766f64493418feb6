/**
 * The functions of this folder run in the page: their source is written into it, so they use nothing
 * from outside themselves but the helpers that their player lists. These are the few parts of the DOM
 * that they touch, declared here so that the library asks for no DOM types.
 *
 * @module
 */

/** A box on the screen. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** An HTML or SVG element. */
export interface Element {
  innerHTML: string;
  textContent: string;
  value: string;
  hidden: boolean;
  selectedIndex: number;
  scrollTop: number;
  scrollLeft: number;
  readonly scrollHeight: number;
  readonly length: number;
  readonly offsetTop: number;
  readonly clientWidth: number;
  readonly clientHeight: number;
  readonly isConnected: boolean;
  readonly dataset: Record<string, string>;
  readonly style: Record<string, string> & { setProperty(name: string, value: number): void };
  readonly classList: { toggle(name: string, on: boolean): void };
  readonly ownerDocument: Page;
  matches(selector: string): boolean;
  querySelector(selector: string): Element;
  querySelectorAll(selector: string): Iterable<Element>;
  closest(selector: string): Element | null;
  getAttribute(name: string): string;
  setAttribute(name: string, value: string | number): void;
  addEventListener(type: string, listener: (event: PageEvent) => void): void;
  getBoundingClientRect(): Box;
  /** For a shape: `a` is the number of pixels in one of its units. */
  getScreenCTM(): { a: number } | null;
  focus(options: { preventScroll: boolean }): void;
  setPointerCapture(pointer: number): void;
  requestFullscreen?(): Promise<void>;
}

/** The document. */
export interface Page extends Pick<Element, "addEventListener"> {
  readonly fullscreenElement: Element | null;
  readonly defaultView: {
    readonly innerHeight: number;
    readonly ResizeObserver: new (action: () => void) => { observe(element: Element): void };
    addEventListener(type: string, listener: () => void): void;
    requestAnimationFrame(action: () => void): void;
    matchMedia(query: string): { matches: boolean };
  };
  exitFullscreen(): Promise<void>;
}

/** A key, a click or a touch. */
export interface PageEvent {
  readonly key: string;
  readonly altKey: boolean;
  readonly ctrlKey: boolean;
  readonly metaKey: boolean;
  readonly shiftKey: boolean;
  readonly target: Element;
  /** How many clicks there have been in a row. */
  readonly detail: number;
  readonly pointerId: number;
  readonly clientX: number;
  readonly clientY: number;
  preventDefault(): void;
  stopPropagation(): void;
}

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

/** What the controls of a game drive. A direction is the index of up, down, left or right. */
export interface Game {
  /** Plays a move, if it can be played. */
  move(direction: number): boolean;
  /** The moves that a click asks for, given as shares of the drawing's width and height. */
  movesAt(x: number, y: number): number[];
  /** The move that a swipe asks for. */
  swipe(direction: number): number;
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
