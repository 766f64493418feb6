/**
 * Queues whose links note which line of the answer wrote them.
 *
 * @module
 */
import { chain } from "../../../draw/queue.ts";
import type { GuardedQueue } from "../../../queue/links.ts";
import { harmless } from "../../../runner/inspect.ts";
import type { Meter } from "../../../runner/meter.ts";
import type { Node } from "../../../typescript/tree.ts";
import { runningLine } from "../../trade.ts";

/** A field that points at a cell: an end of a queue, or the `next` of a cell. */
export type Link = readonly [holder: object, field: "head" | "tail" | "next"];

/** The last line that wrote a link, and what the link held before the call. */
interface Write {
  readonly line: Node | undefined;
  readonly original: unknown;
}

const writes = new WeakMap<object, Record<string, Write>>();

/** Nothing if the link was not written, or not watched. */
export function lastWrite([holder, field]: Link): Write | undefined {
  return writes.get(holder)?.[field];
}

/** Makes a link note who writes it, and call `onRead` when it is read. */
export function watchLink([holder, field]: Link, meter: Meter, onRead?: () => void): void {
  const original = Reflect.get(holder, field);
  let target = original;
  Object.defineProperty(holder, field, {
    get: harmless(() => {
      onRead?.();
      return target;
    }),
    set(value: unknown): void {
      target = value;
      const write = { line: runningLine(meter), original };
      writes.set(holder, { ...writes.get(holder), [field]: write });
    },
  });
}

/** Watches both ends of a queue, and the cells near them. A long queue is shrunk if it fails. */
export function watchQueue(queue: GuardedQueue<unknown>, meter: Meter): void {
  const cells = new Set([...chain(queue.head), ...chain(queue.tail)]);
  for (const cell of cells) watchLink([cell, "next"], meter);
  watchLink([queue, "head"], meter);
  watchLink([queue, "tail"], meter);
}
