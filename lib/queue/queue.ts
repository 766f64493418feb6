import * as links from "./links.ts";
import type { QueueCell } from "./links.ts";

/**
 * A first-in, first-out queue of linked cells.
 *
 * For n values, it takes O(n) memory: one cell each. The worst cases are:
 *
 * | Method            | Time | Extra memory |
 * | ----------------- | ---- | ------------ |
 * | new Queue(values) | O(n) | O(n)         |
 * | add(value)        | O(1) | O(1)         |
 * | peek()            | O(1) | O(1)         |
 * | remove()          | O(1) | O(1)         |
 * | isEmpty()         | O(1) | O(1)         |
 * | clear()           | O(1) | O(1)         |
 * | iteration         | O(n) | O(1)         |
 *
 * ```ts
 * import { Queue } from "@dedale/dedale";
 *
 * const queue = new Queue(["a", "b"]);
 * queue.add("c");
 * if (queue.remove() !== "a" || [...queue].join() !== "b,c") throw new Error("out of order");
 * ```
 */
export class Queue<T> implements Iterable<T> {
  /** The oldest cell. Links run from here to the tail. */
  head: QueueCell<T> | null = null;
  /** The newest cell. */
  tail: QueueCell<T> | null = null;

  /** A queue that holds `values`, the first of them at its head. */
  constructor(values: Iterable<T> = []) {
    for (const value of values) this.add(value);
  }

  /** Empties the queue. */
  clear(): void {
    links.initQueue(this);
  }

  /** Whether the queue holds nothing. */
  isEmpty(): boolean {
    return links.isEmpty(this);
  }

  /** Puts `value` at the tail. */
  add(value: T): void {
    links.addFast(this, links.createCell(value));
  }

  /** The value at the head. Throws a `RangeError` if the queue is empty. */
  peek(): T {
    return links.peek(this);
  }

  /** Takes the head out and returns its value. Throws a `RangeError` if the queue is empty. */
  remove(): T {
    const head = this.head;
    links.removeFast(this);
    return head!.state;
  }

  /** The values, from the head to the tail. */
  *[Symbol.iterator](): IterableIterator<T> {
    for (let cell = this.head; cell !== null; cell = cell.next) yield cell.state;
  }
}

/**
 * The queue as the sheet links it, from tail to head: `remove` walks through every cell, so that
 * emptying it value by value takes O(n²) time.
 *
 * For n values, it takes O(n) memory: one cell each. The worst cases are:
 *
 * | Method                 | Time | Extra memory |
 * | ---------------------- | ---- | ------------ |
 * | new SheetQueue(values) | O(n) | O(n)         |
 * | add(value)             | O(1) | O(1)         |
 * | peek()                 | O(1) | O(1)         |
 * | remove()               | O(n) | O(1)         |
 * | isEmpty()              | O(1) | O(1)         |
 * | clear()                | O(1) | O(1)         |
 * | iteration              | O(n) | O(n)         |
 */
export class SheetQueue<T> extends Queue<T> {
  /** Puts `value` at the tail, linked to the old tail. */
  override add(value: T): void {
    links.add(this, links.createCell(value));
  }

  /** Takes the head out and returns its value, in time proportional to the queue's length. */
  override remove(): T {
    const head = this.head;
    links.remove(this);
    return head!.state;
  }

  /** The values, from the head to the tail. */
  override *[Symbol.iterator](): IterableIterator<T> {
    const values: T[] = [];
    for (let cell = this.tail; cell !== null; cell = cell.next) values.push(cell.state);
    yield* values.reverse();
  }
}
