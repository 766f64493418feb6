const FIRST_CAPACITY = 256;

/** A priority queue of places: a binary heap, in which no entry ranks before its parent. */
export class PlaceHeap {
  /** How many entries it holds. */
  size = 0;
  #places = new Int32Array(FIRST_CAPACITY);
  #ranks = new Float64Array(FIRST_CAPACITY);

  /** Adds `place`, which may be there already under another rank. */
  push(place: number, rank: number): void {
    if (this.size === this.#places.length) this.#grow();
    let hole = this.size;
    this.size++;
    while (hole > 0) {
      const parent = (hole - 1) >> 1;
      if (this.#ranks[parent] <= rank) break;
      this.#put(hole, this.#places[parent], this.#ranks[parent]);
      hole = parent;
    }
    this.#put(hole, place, rank);
  }

  /** Removes a place of the least rank, and returns it. The heap must not be empty. */
  pop(): number {
    const ranks = this.#ranks;
    const first = this.#places[0];
    this.size--;
    const last = this.size;
    let hole = 0;
    while (2 * hole + 1 < last) {
      let child = 2 * hole + 1;
      if (child + 1 < last && ranks[child + 1] < ranks[child]) child++;
      if (ranks[last] < ranks[child]) break;
      this.#put(hole, this.#places[child], ranks[child]);
      hole = child;
    }
    this.#put(hole, this.#places[last], ranks[last]);
    return first;
  }

  #put(slot: number, place: number, rank: number): void {
    this.#places[slot] = place;
    this.#ranks[slot] = rank;
  }

  #grow(): void {
    const places = new Int32Array(2 * this.size);
    const ranks = new Float64Array(2 * this.size);
    places.set(this.#places);
    ranks.set(this.#ranks);
    this.#places = places;
    this.#ranks = ranks;
  }
}
