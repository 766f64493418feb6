/**
 * The functions of this folder run in the page: their source is written into it, so they use nothing
 * from outside themselves but the helpers that their player lists. These are the few parts of the DOM
 * that they touch, declared here so that the library asks for no DOM types.
 *
 * @module
 */

/** An HTML or SVG element. */
export interface Element {
  innerHTML: string;
  textContent: string;
  value: string;
  readonly isConnected: boolean;
  readonly dataset: Record<string, string>;
  readonly style: Record<string, string>;
  querySelector(selector: string): Element;
  querySelectorAll(selector: string): Iterable<Element>;
  closest(selector: string): Element | null;
  setAttribute(name: string, value: string | number): void;
  addEventListener(type: string, listener: (event: PageEvent) => void): void;
  getBoundingClientRect(): { left: number; top: number; width: number; height: number };
  focus(options: { preventScroll: boolean }): void;
}

/** A key or a click. */
export interface PageEvent {
  readonly key: string;
  readonly target: Element;
  readonly clientX: number;
  readonly clientY: number;
  preventDefault(): void;
  stopPropagation(): void;
}

/** What the controls drive. Each method redraws, and returns the line to show under the drawing. */
export interface Stage {
  /** Goes to a step. For a game, step 0 starts it again. */
  show(step: number): string;
  /** In a game: an arrow key, as the index of up, down, left or right. */
  steer?(direction: number): string;
  /** In a game: a click on the drawing. */
  click?(event: PageEvent): string;
}

/** Makes a stage of the drawing in `root`. */
export type View<Data> = (root: Element, data: Data) => Stage;
