/**
 * The sheet's guarded queue and its six operations, then the two that change when the links are
 * turned round. These are the reference answers; the classes in `queue.ts` are built on them.
 *
 * @module
 */

/** One cell of a queue: a value, and a link to another cell. */
export interface QueueCell<T> {
  /** The value. */
  state: T;
  /** The next cell along the links, or null at their end. */
  next: QueueCell<T> | null;
}

/** The two pointers that guard a queue. Both are null when it is empty. */
export interface GuardedQueue<T> {
  /** The oldest cell: the next to leave. */
  head: QueueCell<T> | null;
  /** The newest cell. */
  tail: QueueCell<T> | null;
}

/** A queue of two cells, written out by hand: `first` arrived before `second`. */
export function queueOfTwo<T>(first: T, second: T): GuardedQueue<T> {
  const head = { state: first, next: null };
  const tail = { state: second, next: head };
  return { head, tail };
}

/** Makes `queue` empty. */
export function initQueue<T>(queue: GuardedQueue<T>): void {
  queue.head = null;
  queue.tail = null;
}

/** A new cell that holds `state` and links to nothing. */
export function createCell<T>(state: T): QueueCell<T> {
  return { state, next: null };
}

/** Whether `queue` has no cell. */
export function isEmpty<T>(queue: GuardedQueue<T>): boolean {
  return queue.head === null;
}

/** Makes `cell` the tail. It links to the old tail. */
export function add<T>(queue: GuardedQueue<T>, cell: QueueCell<T>): void {
  if (queue.tail === null) queue.head = cell;
  cell.next = queue.tail;
  queue.tail = cell;
}

/** The value at the head, which stays in the queue. */
export function peek<T>(queue: GuardedQueue<T>): T {
  if (queue.head === null) throw new RangeError("Cannot peek: the queue is empty");
  return queue.head.state;
}

/** Drops the head. Only a walk from the tail finds the cell that takes its place. */
export function remove<T>(queue: GuardedQueue<T>): void {
  if (queue.tail === null) throw new RangeError("Cannot remove: the queue is empty");
  if (queue.tail === queue.head) {
    queue.head = null;
    queue.tail = null;
    return;
  }
  let cell = queue.tail;
  while (cell.next !== queue.head) cell = cell.next!;
  cell.next = null;
  queue.head = cell;
}

/** Makes `cell` the tail, with the links running from the head to the tail. */
export function addFast<T>(queue: GuardedQueue<T>, cell: QueueCell<T>): void {
  if (queue.tail === null) queue.head = cell;
  else queue.tail.next = cell;
  queue.tail = cell;
}

/** Drops the head in one step, with the links running from the head to the tail. */
export function removeFast<T>(queue: GuardedQueue<T>): void {
  if (queue.head === null) throw new RangeError("Cannot remove: the queue is empty");
  queue.head = queue.head.next;
  if (queue.head === null) queue.tail = null;
}
