/**
 * A binary heap: the reference answer. It is a tree kept in an array, where the children of index
 * `i` are at `2i + 1` and `2i + 2`, and no entry has a smaller priority than its parent.
 *
 * @module
 */

/** An item that waits. The smaller its priority, the sooner it leaves. */
export interface HeapEntry<T> {
  readonly item: T;
  readonly priority: number;
}

/** Adds `entry`, which climbs for as long as it is smaller than its parent. */
export function heapAdd<T>(heap: HeapEntry<T>[], entry: HeapEntry<T>): void {
  let index = heap.length;
  heap.push(entry);
  while (index > 0) {
    const parent = Math.floor((index - 1) / 2);
    if (heap[parent].priority <= entry.priority) return;
    heap[index] = heap[parent];
    heap[parent] = entry;
    index = parent;
  }
}

/** Removes the root, and returns it. The last entry takes its place, and sinks. */
export function heapRemove<T>(heap: HeapEntry<T>[]): HeapEntry<T> {
  const root = heap[0];
  const last = heap.pop()!;
  if (heap.length === 0) return root;
  heap[0] = last;
  let index = 0;
  while (2 * index + 1 < heap.length) {
    let child = 2 * index + 1;
    const right = child + 1;
    if (right < heap.length && heap[right].priority < heap[child].priority) child = right;
    if (last.priority <= heap[child].priority) break;
    heap[index] = heap[child];
    heap[child] = last;
    index = child;
  }
  return root;
}
