/**
 * The arguments and results of a teacher's cases, which may be anything: copied, compared, drawn.
 *
 * @module
 */
import { chain, queueText } from "../../draw/queue.ts";
import { Maze } from "../../maze/maze.ts";
import type { GuardedQueue } from "../../queue/links.ts";
import { Queue, SheetQueue } from "../../queue/queue.ts";
import { inspect } from "../../runner/inspect.ts";
import { Board } from "../../taquin/board.ts";
import { cellsOf, isLinkedQueue } from "./queues.ts";

/** The most characters that one value takes in a message. */
const MAX_SHOWN_LENGTH = 400;

type Fields = Record<string, unknown>;

function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

/** A copy that shares nothing with `value`. What was linked inside it is linked in the same way. */
export function copyOf<T>(value: T, copies = new Map<unknown, unknown>()): T {
  if (!isObject(value)) return value;
  if (!copies.has(value)) copies.set(value, newCopy(value, copies));
  return copies.get(value) as T;
}

function newCopy(value: object, copies: Map<unknown, unknown>): unknown {
  const inner = <T>(part: T): T => copyOf(part, copies);
  if (value instanceof Maze) return value.clone();
  if (value instanceof Board) return new Board(value.grid);
  if (value instanceof Queue) {
    const Kind = value instanceof SheetQueue ? SheetQueue : Queue;
    return new Kind([...value].map(inner));
  }
  if (value instanceof Set) return new Set([...value].map(inner));
  if (value instanceof Map) return new Map([...value].map(inner));
  if (ArrayBuffer.isView(value) || value instanceof Date || value instanceof RegExp) {
    return structuredClone(value);
  }
  const copy = Array.isArray(value) ? [] : Object.create(Object.getPrototypeOf(value));
  // It is known before its fields are copied, since one of them may lead back to it.
  copies.set(value, copy);
  for (const [key, field] of Object.entries(value)) copy[key] = inner(field);
  return copy;
}

/** Two values that differ in being one of these are not equal, whatever they hold. */
const KINDS = [Array, Set, Map, Queue, Maze, Board, Date, RegExp];

/**
 * Whether two values have the same contents. The order of a set, a map or fields does not count.
 * `enclosing` holds the pairs that are being compared around this one, so that a cycle ends.
 */
export function areEqual(a: unknown, b: unknown, enclosing: readonly unknown[][] = []): boolean {
  if (!isObject(a) || !isObject(b)) return a === b || Object.is(a, b);
  if (KINDS.some((kind) => (a instanceof kind) !== (b instanceof kind))) return false;
  const isBeingCompared = enclosing.some(([left, right]) => left === a && right === b);
  if (isBeingCompared) return true;
  const path = [...enclosing, [a, b]];
  const same = (left: unknown, right: unknown): boolean => areEqual(left, right, path);
  if (a instanceof Date || a instanceof RegExp) {
    return `${a.valueOf()}` === `${b.valueOf()}`;
  }
  if (isQueue(a) && isQueue(b)) {
    // A pointer to a copy of a cell gives the same contents, with one cell more.
    if (cellsOf(a).length !== cellsOf(b).length) return false;
    if (a instanceof Queue && b instanceof Queue) return same(valuesOf(a), valuesOf(b));
  }
  if (isUnordered(a) && isUnordered(b)) return haveSameItems([...a], [...b], same);
  if (Array.isArray(a) && a.length !== b.length) return false;
  const keys = Object.keys(a);
  if (keys.length !== Object.keys(b).length) return false;
  return keys.every((key) => Object.hasOwn(b, key) && same(a[key], b[key]));
}

function isQueue(value: unknown): value is Fields & GuardedQueue<unknown> {
  return value instanceof Queue || isLinkedQueue(value);
}

/** The values of a queue. It ends even if the links go round. */
function valuesOf(queue: Queue<unknown>): unknown[] {
  const isFromTail = queue instanceof SheetQueue;
  const states = chain(isFromTail ? queue.tail : queue.head, Infinity).map(({ state }) => state);
  return isFromTail ? states.reverse() : states;
}

function isUnordered(value: unknown): value is Iterable<unknown> {
  return value instanceof Set || value instanceof Map;
}

/** Whether two lists match item for item, in any order. It uses `others` up. */
function haveSameItems(
  items: readonly unknown[],
  others: unknown[],
  same: (a: unknown, b: unknown) => boolean,
): boolean {
  for (const item of items) {
    const index = others.findIndex((other) => same(item, other));
    if (index < 0) return false;
    others.splice(index, 1);
  }
  return others.length === 0;
}

/** What to call a value that takes several lines to draw. Others have no such name. */
export function pictureName(value: unknown): string | undefined {
  if (value instanceof Maze) return "maze";
  if (isLinkedQueue(value)) return "queue";
  return value instanceof Board ? "board" : undefined;
}

/** A maze, a board or a linked queue as a picture, and anything else as it is written in code. */
export function drawn(value: unknown): string {
  if (value instanceof Maze) {
    return `${value}\nentrance = ${inspect(value.entrance)}, exit = ${inspect(value.exit)}`;
  }
  if (value instanceof Board) return `${value}`;
  if (isLinkedQueue(value)) return queueText(value);
  if (value instanceof Queue) return `Queue ${inspect(valuesOf(value), MAX_SHOWN_LENGTH)}`;
  return inspect(value, MAX_SHOWN_LENGTH);
}
