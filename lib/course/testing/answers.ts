/**
 * Testing a queue, and counting a search's calls: the reference answers.
 *
 * @module
 */
import type { Queue } from "../../queue/queue.ts";
import type { Position } from "../../taquin/sheet/position.ts";
import type { Tools } from "../../taquin/sheet/tree_search.ts";
import { assertEquals, assertThrows, spy } from "../std/std.ts";

/** Makes a new, empty queue of numbers. */
export type QueueMaker = () => Pick<Queue<number>, "isEmpty" | "add" | "peek" | "remove">;

/** A search of the taquin. */
export type Search = (start: Position, tools: Tools) => string | null;

/** Throws if the queues that `newQueue` makes are not first in, first out. */
export function testQueue(newQueue: QueueMaker): void {
  const queue = newQueue();
  assertThrows(() => queue.remove());
  for (const values of [[1], [1, 1, 2]]) {
    for (const value of values) queue.add(value);
    for (const value of values) {
      assertEquals(queue.isEmpty(), false);
      assertEquals(queue.peek(), value);
      assertEquals(queue.remove(), value);
    }
    assertEquals(queue.isEmpty(), true);
  }
}

/** How many times `search` calls `tools.nextPosition` to solve `start`. */
export function countMoves(search: Search, start: Position, tools: Tools): number {
  const moves = spy(tools, "nextPosition");
  search(start, tools);
  moves.restore();
  return moves.calls.length;
}
