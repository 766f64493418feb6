/**
 * The heaps on which answers are tried.
 *
 * @module
 */
import { heapAdd, type HeapEntry } from "../../../queue/heap.ts";
import type { Random } from "../../../random.ts";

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

/** The priorities of a heap, in the order of its array. */
export function prioritiesOf(heap: Heap): number[] {
  return heap.map(({ priority }) => priority);
}

/** The priorities of a heap of `size` entries. They are even and distinct, from 2 to `2 * size`. */
export function randomHeap(size: number, random: Random): number[] {
  const unused = Array.from({ length: size }, (_, index) => 2 * (index + 1));
  const heap: Heap = [];
  while (unused.length > 0) {
    const [priority] = unused.splice(random.int(unused.length), 1);
    heapAdd(heap, newEntry(priority));
  }
  return prioritiesOf(heap);
}

/** The odd priority that has `rank` of those of a {@link randomHeap} below it. */
export function priorityOfRank(rank: number): number {
  return 2 * rank + 1;
}

/** The index of the parent of the entry at `index`. */
export function parentOf(index: number): number {
  return Math.floor((index - 1) / 2);
}
