/**
 * A heap, drawn as a tree over its array, as it is: an entry that is out of order shows as a fault.
 *
 * @module
 */
import { say } from "../language.ts";
import { figureOf, type Picture } from "./picture.ts";
import { type Drawing, label, READABLE, SMALL_TEXT, tag } from "./svg.ts";

/** Four levels are drawn. */
const MAX_ENTRIES = 15;
/** From one box of the array to the next. Lengths are in pixels. */
const PITCH = 30;
const LEAST_WIDTH = 300;
const LEVEL_HEIGHT = 54;
const RADIUS = 14;
const LINE_HEIGHT = 15;
const TOP = RADIUS + LINE_HEIGHT + 6;
/** Names under the array take turns on this many lines. */
const NAME_LINES = 3;

/** NaN if the entry has none: a learner's heap may hold anything. */
function priorityOf(entry: unknown): number {
  const priority = Object(entry).priority;
  return typeof priority === "number" ? priority : NaN;
}

function textOf(entry: unknown): string {
  const priority = priorityOf(entry);
  return Number.isNaN(priority) ? "?" : `${priority}`;
}

function levelOf(index: number): number {
  return Math.floor(Math.log2(index + 1));
}

function parentOf(index: number): number {
  return Math.floor((index - 1) / 2);
}

/** How far across the tree an index is, from 0 to 1. */
function shareOf(index: number): number {
  const places = 2 ** levelOf(index);
  const rank = index + 1 - places;
  return (rank + 1 / 2) / places;
}

function pointOf(index: number, width: number): number[] {
  return [shareOf(index) * width, TOP + levelOf(index) * LEVEL_HEIGHT];
}

/** The priorities in the order of the array, such as `[1, 5, 3]`. */
export function heapText(heap: readonly unknown[]): string {
  const texts = Array.from(heap.slice(0, MAX_ENTRIES), textOf);
  if (heap.length > MAX_ENTRIES) texts.push("…");
  return `[${texts.join(", ")}]`;
}

/** The priorities as a tree, a line a level. */
export function heapTreeText(heap: readonly unknown[]): string {
  const texts = Array.from(heap.slice(0, MAX_ENTRIES), textOf);
  const lettersALeaf = 4;
  const width = lettersALeaf * 2 ** levelOf(texts.length - 1);
  const lines: string[] = [];
  for (const [index, text] of texts.entries()) {
    const level = levelOf(index);
    const column = shareOf(index) * width - text.length;
    const before = lines[level] ?? "";
    lines[level] = before.padEnd(column) + text;
  }
  return [heapText(heap), ...lines].join("\n");
}

/** The line from an entry to its parent, dashed if the two are out of order. */
function link(entries: readonly unknown[], index: number, width: number): string {
  const parent = parentOf(index);
  const isWrong = priorityOf(entries[index]) < priorityOf(entries[parent]);
  const d = `M${pointOf(parent, width)}L${pointOf(index, width)}`;
  if (!isWrong) return tag("path", { d, class: "stroke-wall" });
  return tag("path", { d, "class": "stroke-fault", "stroke-width": 3, "stroke-dasharray": "4 2" });
}

/** An entry in the tree, under the name of its variable if it has one. */
function node(text: string, [x, y]: number[], name: string | undefined): string {
  const disc = tag("circle", { cx: x, cy: y, r: RADIUS, class: name ? "marked" : "tile" });
  const above = [x, y - RADIUS - LINE_HEIGHT / 2];
  const title = name ? label(name, above, SMALL_TEXT) : "";
  return disc + label(text, [x, y]) + title;
}

/** An entry in the array, under its index. */
function box(text: string, index: number, [x, y]: number[], isNamed: boolean): string {
  const side = PITCH - 2;
  const square = { x: x - side / 2, y: y - side / 2, width: side, height: side };
  const face = tag("rect", { ...square, class: isNamed ? "marked" : "tile" });
  const above = [x, y - PITCH / 2 - LINE_HEIGHT / 2];
  return face + label(text, [x, y]) + label(`${index}`, above, SMALL_TEXT);
}

/** A heap with `names` at some indices. It leaves room for `room` entries, so that nothing shifts. */
export function heapDrawing(
  heap: readonly unknown[],
  { names = new Map<number, string>(), room = heap.length } = {},
): Drawing {
  const entries = Array.from(heap.slice(0, MAX_ENTRIES));
  const places = Math.min(MAX_ENTRIES, Math.max(1, room, entries.length));
  const width = Math.max(LEAST_WIDTH, (places + 2) * PITCH);
  const arrayY = TOP + (levelOf(places - 1) + 1) * LEVEL_HEIGHT + LINE_HEIGHT;
  const xOf = (index: number): number => (width - (places - 1) * PITCH) / 2 + index * PITCH;
  const links = [...entries.keys()].slice(1).map((index) => link(entries, index, width));
  const nodes = entries.map((entry, index) =>
    node(textOf(entry), pointOf(index, width), names.get(index)) +
    box(textOf(entry), index, [xOf(index), arrayY], names.has(index))
  );
  const named = [...names].filter(([index]) => index < places);
  const pointers = named.map(([index, name], i) =>
    label(name, [xOf(index), arrayY + PITCH + (i % NAME_LINES) * LINE_HEIGHT], SMALL_TEXT)
  );
  return {
    width,
    height: arrayY + PITCH + NAME_LINES * LINE_HEIGHT,
    body: [...links, ...nodes, ...pointers].join(""),
    smallestText: READABLE,
  };
}

/** The picture of a heap. */
export function heapPicture(heap: readonly unknown[]): Picture {
  const alt = say(`The heap ${heapText(heap)}`, `Le tas ${heapText(heap)}`);
  return figureOf(heapDrawing(heap), { alt, text: heapTreeText(heap) });
}
