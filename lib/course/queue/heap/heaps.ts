/**
 * The heaps on which answers are tried.
 *
 * @module
 */
import { heapAdd, type HeapEntry } from "../../../queue/heap.ts";

/** A heap whose items are names. */
export type Heap = HeapEntry<string>[];

/** An array of entries with these priorities, in this order. */
export function heapOf(...priorities: number[]): Heap {
  return priorities.map((priority, index) => ({ item: `item ${index}`, priority }));
}

/** The entry that is added to a heap. */
export function newEntry(priority: number): HeapEntry<string> {
  return { item: "new", priority };
}

/** The same priorities, in an order that makes a heap. */
export function heapOrder(priorities: readonly number[]): number[] {
  const heap: Heap = [];
  for (const priority of priorities) heapAdd(heap, newEntry(priority));
  return heap.map(({ priority }) => priority);
}

/** The index of the parent of the entry at `index`. */
export function parentOf(index: number): number {
  return Math.floor((index - 1) / 2);
}
