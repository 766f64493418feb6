/** Priorities further than this above the lowest count as equal. */
const SPREAD = 1023;

/**
 * The children that compete for a place in a beam. A child is only an id and a priority until it is
 * chosen, so most children are never copied.
 */
export class Candidates {
  size = 0;
  readonly ids: Int32Array;
  readonly priorities: Int32Array;
  readonly #counts = new Int32Array(SPREAD + 1);

  constructor(capacity: number) {
    this.ids = new Int32Array(capacity);
    this.priorities = new Int32Array(capacity);
  }

  /** Adds a child at the end. */
  add(id: number, priority: number): void {
    this.ids[this.size] = id;
    this.priorities[this.size] = priority;
    this.size++;
  }

  /** Keeps the `width` of lowest priority, in their order. Counting priorities avoids a sort. */
  keepBest(width: number): void {
    const { ids, priorities, size } = this;
    if (size <= width) return;
    let lowest = priorities[0];
    for (let i = 1; i < size; i++) lowest = Math.min(lowest, priorities[i]);
    const counts = this.#counts.fill(0);
    for (let i = 0; i < size; i++) counts[Math.min(priorities[i] - lowest, SPREAD)]++;

    // All the children below the cutoff are kept, and those at it while there is room.
    let cutoff = 0;
    let roomAtCutoff = width;
    while (counts[cutoff] < roomAtCutoff) {
      roomAtCutoff -= counts[cutoff];
      cutoff++;
    }

    this.size = 0;
    for (let i = 0; i < size; i++) {
      const excess = Math.min(priorities[i] - lowest, SPREAD);
      if (excess > cutoff) continue;
      if (excess === cutoff) {
        if (roomAtCutoff === 0) continue;
        roomAtCutoff--;
      }
      this.add(ids[i], priorities[i]);
    }
  }
}
