const FIRST_CAPACITY = 256;

/**
 * A priority queue of cells: a binary heap (Williams, 1964), in which no entry ranks before its
 * parent. It moves a hole up or down the tree, rather than swap entries.
 */
export class CellHeap {
  /** How many entries it holds. */
  size = 0;
  #cells = new Int32Array(FIRST_CAPACITY);
  #ranks = new Float64Array(FIRST_CAPACITY);

  /** Adds `cell`, which may be there already under another rank. */
  push(cell: number, rank: number): void {
    if (this.size === this.#cells.length) this.#grow();
    let hole = this.size;
    this.size++;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (this.#ranks[parent] <= rank) break;
      this.#put(hole, this.#cells[parent], this.#ranks[parent]);
      hole = parent;
    }
    this.#put(hole, cell, rank);
  }

  /** Removes a cell of the least rank, and returns it. The heap must not be empty. */
  pop(): number {
    const ranks = this.#ranks;
    const first = this.#cells[0];
    this.size--;
    const last = this.size;
    let hole = 0;
    while (2 * hole + 1 < last) {
      let child = 2 * hole + 1;
      if (child + 1 < last && ranks[child + 1] < ranks[child]) child++;
      if (ranks[last] < ranks[child]) break;
      this.#put(hole, this.#cells[child], ranks[child]);
      hole = child;
    }
    this.#put(hole, this.#cells[last], ranks[last]);
    return first;
  }

  #put(slot: number, cell: number, rank: number): void {
    this.#cells[slot] = cell;
    this.#ranks[slot] = rank;
  }

  #grow(): void {
    const cells = new Int32Array(2 * this.size);
    const ranks = new Float64Array(2 * this.size);
    cells.set(this.#cells);
    ranks.set(this.#ranks);
    this.#cells = cells;
    this.#ranks = ranks;
  }
}
