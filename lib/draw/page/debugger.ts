/**
 * Plays running code in the panes of a debugger.
 *
 * @module
 */
import { changedIndex } from "./changes.ts";
import type { Element } from "./dom.ts";
import { cellsAfter, drawCells, type MazeData } from "./mazes.ts";
import { type Recording, recursionAt, type Step, unpackStep } from "./steps.ts";
import type { Film } from "./view.ts";

/** What a debugger plays. */
export interface DebuggerData extends Recording {
  /** The maze that the code changes, with its changes, if it works on one. */
  readonly maze: MazeData | undefined;
  readonly opening: number;
  readonly words: Record<"line" | "more" | "depth", string>;
}

/** Writes the names of a group marked `data-names` on a plate, under the card of their position. */
export function drawNames(names: Element, card: Element): void {
  const LETTER_WIDTH = 7.4;
  const PADDING = 3;
  const HEIGHT = 15;
  const BASELINE = 11;
  const measure = (name: string): number => Number(card.getAttribute(name));
  const x = measure("x");
  const y = measure("y") + measure("height");
  const width = LETTER_WIDTH * names.dataset.text.length + 2 * PADDING;
  names.innerHTML =
    `<rect x="${x}" y="${y}" width="${width}" height="${HEIGHT}" rx="3" class="ink"/>` +
    `<text x="${x + PADDING}" y="${y + BASELINE}" class="paper" font-family="monospace"></text>`;
  names.querySelector("text").textContent = names.dataset.text;
}

/** Shows the branches of a search's tree that are born by `step`, as its overlay says. */
export function drawTree(root: Element, step: number): void {
  const lit = root.querySelector("[data-lit]")?.dataset.lit.split(" ") ?? [];
  for (const branch of root.querySelectorAll("[data-branch]")) {
    const card = branch.querySelector("[data-face]");
    const names = root.querySelector(`[data-names="${branch.dataset.branch}"]`);
    branch.setAttribute("display", Number(branch.dataset.born) <= step ? "inline" : "none");
    card.setAttribute("class", lit.includes(branch.dataset.branch) ? "marked" : "faint");
    card.toggleAttribute("data-held", names !== null);
    if (names) drawNames(names, card);
  }
}

/** Replaces the shapes of a layer, and marks those that it did not have. */
export function redraw(layer: Element, markup: string): void {
  const shapes = (): Element[] => [...layer.querySelectorAll(":scope > *")];
  for (const shape of shapes()) shape.toggleAttribute("data-changed", false);
  const before = new Set(shapes().map(({ outerHTML }) => outerHTML));
  layer.innerHTML = markup;
  for (const shape of shapes()) shape.toggleAttribute("data-changed", !before.has(shape.outerHTML));
}

/** Draws what the code works on at a step: its maze, and the markup that lies over each drawing. */
export function drawScene(root: Element, data: DebuggerData, { changes, overlays }: Step): void {
  const { maze, texts } = data;
  if (maze) {
    const latest = changes === 0 ? -1 : changedIndex(maze.changes[changes - 1]);
    const levels = root.querySelectorAll("[data-maze]");
    drawCells(levels, maze.grid, cellsAfter(maze, changes), latest);
  }
  const layers = [...root.querySelectorAll("[data-overlay]")];
  layers.forEach((layer, panel) => {
    let markup = "";
    for (let i = 0; i < overlays.length; i += 2) {
      if (overlays[i] === panel) markup += texts[overlays[i + 1]];
    }
    redraw(layer, markup);
  });
}

/** Fills a pane with a row for each line, and returns the rows. */
export function fillPane(pane: Element, lines: readonly string[]): Element[] {
  pane.innerHTML = "<div></div>".repeat(lines.length);
  const rows = [...pane.querySelectorAll("div")];
  for (const [i, row] of rows.entries()) row.textContent = lines[i];
  return rows;
}

/** A function that shows a listing in `pane`, scrolled to its current row. At -1, no row is current. */
export function codeViewer(
  pane: Element,
  { listings }: Recording,
): (listing: number, row: number) => void {
  let listed = -1;
  let rows: Element[] = [];
  return (listing, row) => {
    const isRunning = listing >= 0;
    if (isRunning && listing !== listed) {
      const { first, lines } = listings[listing];
      listed = listing;
      rows = fillPane(pane, lines);
      rows.forEach((line, i) => line.setAttribute("data-number", first + i));
    }
    rows.forEach((line, i) => line.classList.toggle("current", isRunning && i === row));
    if (isRunning) pane.scrollTop = rows[row].offsetTop - pane.clientHeight / 2;
  };
}

/** Shows the calls under way, the innermost first. */
export function showStack(pane: Element, { texts, calls, words }: DebuggerData, step: Step): void {
  const SHOWN_CALLS = 6;
  const lines: string[] = [];
  let call = step.call;
  while (call >= 0) {
    const [caller, text] = calls[call];
    lines.push(texts[text]);
    call = caller;
  }
  const hidden = lines.length - SHOWN_CALLS;
  if (hidden > 1) lines.splice(SHOWN_CALLS, hidden, `… ${hidden} ${words.more}`);
  fillPane(pane, lines);
}

/** Shows the variables, and marks those that have changed since the step before in the same call. */
export function showVariables(pane: Element, texts: string[], step: Step, before?: Step): void {
  const rows = fillPane(pane, step.variables.map((text) => texts[text]));
  rows.forEach((row, i) => {
    const isNew = before?.call === step.call && !before.variables.includes(step.variables[i]);
    row.classList.toggle("current", isNew);
  });
}

/** Shows the end of what these steps have printed, and marks what the last of them did. */
export function showOutput(pane: Element, texts: string[], steps: readonly Step[]): void {
  const SHOWN_LINES = 40;
  const printed = steps.map((step) => texts[step.printed]);
  const lines = printed.filter((text) => text !== "");
  const rows = fillPane(pane, lines.slice(-SHOWN_LINES));
  rows.at(-1)?.classList.toggle("current", printed.at(-1) !== "");
  pane.scrollTop = pane.scrollHeight;
}

/** What the status line says of a step: its line, its depth if that is drawn, and its note. */
export function stepStatus(data: DebuggerData, step: Step, tellsDepth: boolean): string {
  const { texts, listings, words } = data;
  const parts: string[] = [];
  if (step.listing >= 0) parts.push(`${words.line} ${listings[step.listing].first + step.row}`);
  if (tellsDepth) parts.push(`${words.depth} ${recursionAt(data, step)}`);
  if (texts[step.note] !== "") parts.push(texts[step.note]);
  return parts.map((part) => `· ${part}`).join(" ");
}

/** Plays code beside what it works on: its current line, its calls, its variables, what it prints. */
export function debuggerFilm(root: Element, data: DebuggerData): Film {
  const steps = data.steps.map(unpackStep);
  const pane = (name: string): Element => root.querySelector(`[data-pane=${name}]`);
  const needle = root.querySelector("[data-needle]");
  const showCode = codeViewer(pane("code"), data);
  if (data.listings.length > 0) showCode(0, 0);
  return {
    opening: data.opening,
    changes: [...steps.keys()].filter((i) => i > 0 && steps[i].changes !== steps[i - 1].changes),
    show(number): string {
      const step = steps[number];
      drawScene(root, data, step);
      drawTree(root, number);
      showCode(step.listing, step.row);
      showStack(pane("stack"), data, step);
      showVariables(pane("variables"), data.texts, step, steps[number - 1]);
      showOutput(pane("output"), data.texts, steps.slice(0, number + 1));
      needle?.setAttribute("transform", `translate(${number} 0)`);
      return stepStatus(data, step, needle !== null);
    },
  };
}
