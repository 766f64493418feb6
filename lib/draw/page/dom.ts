/**
 * The few parts of the DOM that the functions of this folder touch, declared here so that the library
 * asks for no DOM types.
 *
 * @module
 */

/** A box on the screen. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly width: number;
  readonly height: number;
}

/** An HTML or SVG element. */
export interface Element {
  innerHTML: string;
  readonly outerHTML: string;
  textContent: string;
  value: string;
  hidden: boolean;
  selectedIndex: number;
  scrollTop: number;
  scrollLeft: number;
  readonly scrollWidth: number;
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
  toggleAttribute(name: string, on: boolean): void;
  insertAdjacentHTML(place: "beforeend", markup: string): void;
  addEventListener(type: string, listener: (event: PageEvent) => void): void;
  dispatchEvent(event: Event): void;
  getBoundingClientRect(): Box;
  /** For a shape: `a` is the number of pixels in one of its units. */
  getScreenCTM(): { a: number } | null;
  focus(options: { preventScroll: boolean }): void;
  setPointerCapture(pointer: number): void;
  requestFullscreen?(): Promise<void>;
}

/** The document. */
export interface Page extends Pick<Element, "addEventListener" | "querySelector"> {
  readonly fullscreenElement: Element | null;
  readonly defaultView: {
    readonly ResizeObserver: new (action: () => void) => { observe(element: Element): void };
    addEventListener(type: string, listener: () => void): void;
    requestAnimationFrame(action: () => void): void;
    getComputedStyle(element: Element): { maxHeight: string };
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
  readonly defaultPrevented: boolean;
  readonly target: Element;
  /** How many clicks there have been in a row. */
  readonly detail: number;
  readonly pointerId: number;
  readonly clientX: number;
  readonly clientY: number;
  preventDefault(): void;
  stopPropagation(): void;
}
