/**
 * Keeps the action in view, in whatever part of a player scrolls. Lengths are in pixels.
 *
 * @module
 */
import type { Element } from "./dom.ts";

/** Where something starts and ends along one axis, from the edge of what shows. */
type Span = readonly [start: number, end: number];

/**
 * How far to scroll, to show the first of `spans` and as many of the next as fit in `room` with it.
 * It is 0 if they show already.
 */
export function shiftToShow(spans: readonly Span[], room: number): number {
  /** They are kept this far from the edges, where there is room. */
  const MARGIN = 40;
  if (spans.length === 0) return 0;
  let [start, end] = spans[0];
  for (const [from, to] of spans) {
    if (Math.max(end, to) - Math.min(start, from) > room) continue;
    start = Math.min(start, from);
    end = Math.max(end, to);
  }
  const spare = Math.max(0, room - (end - start));
  const margin = Math.min(MARGIN, spare / 2);
  const pastEnd = Math.max(0, end + margin - room);
  return Math.min(start - margin, pastEnd);
}

/** Scrolls `frame`, and nothing around it, to what the selectors find. The first matters most. */
export function scrollTo(frame: Element, selectors: readonly string[]): void {
  const targets = selectors.flatMap((selector) => [...frame.querySelectorAll(selector)]);
  const boxes = targets.map((target) => target.getBoundingClientRect());
  const drawn = boxes.filter(({ width, height }) => width + height > 0);
  const origin = frame.getBoundingClientRect();
  const across = drawn.map(({ left, right }): Span => [left - origin.left, right - origin.left]);
  const down = drawn.map(({ top, bottom }): Span => [top - origin.top, bottom - origin.top]);
  frame.scrollLeft += shiftToShow(across, frame.clientWidth);
  frame.scrollTop += shiftToShow(down, frame.clientHeight);
}

/** Brings into view what the drawings point at, the current line and the innermost call. */
export function followAction(root: Element): void {
  const fault = "[data-overlay] .stroke-fault";
  const variables = "[data-overlay] :is(.pin, rect.ink, circle.marked)";
  // What has changed counts only if nothing is pointed at.
  const changes = `.stage:not(:has(${fault}, ${variables})) [data-changed]`;
  const treeRoot = '[data-branch="0"]';
  // A parameter holds the root all along, which is no sign of action.
  const heldCards = `:not(${treeRoot}) > [data-held]`;
  const frontierCards = "[data-face].marked";
  const cursor = '[data-cursor][d^="M"]';
  const cursorLevel = `figure:has(${cursor})`;
  const action = [fault, heldCards, frontierCards, variables, changes, cursor];
  const surroundings = [treeRoot, cursorLevel];
  // A race has action in each of its drawings, so its reader chooses which to watch.
  const secondMap = "figure + figure [data-overlay]:not([data-maze] *)";
  const isRace = root.matches(`:has([data-maze="1"], ${secondMap})`);
  if (!isRace) scrollTo(root.querySelector(".stage"), [...action, ...surroundings]);
  for (const pane of root.querySelectorAll("[data-pane]")) {
    const isStack = pane.dataset.pane === "stack";
    scrollTo(pane, [isStack ? ":first-child" : ".current"]);
  }
}
