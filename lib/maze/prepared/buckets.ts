/**
 * A priority queue for small whole keys: a stack for each key (Dial, 1969). Among equal keys the
 * last in is the first out, which sends a search deeper rather than wider.
 *
 * @module
 */

const FIRST_CAPACITY = 1 << 14;
const NO_KEY = 0x3fffffff;

/** A copy of `array` with room for twice `needed` numbers. */
export function enlarged(array: Int32Array, needed: number): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * needed);
  larger.set(array);
  return larger;
}

/** A queue of nodes, which are positive. */
export class Buckets {
  /** No node has a lower key. After `pop`, it is the key of the node that came out. */
  lowest = NO_KEY;
  #highest = 0;
  /** For each key, its latest entry, or 0. */
  #tops = new Int32Array(FIRST_CAPACITY);
  /** An entry is two numbers: a node, then the entry under it. */
  #entries = new Int32Array(FIRST_CAPACITY);
  #used = 2;

  /** Empties the queue. */
  clear(): void {
    this.#tops.fill(0, this.lowest, this.#highest + 1);
    this.lowest = NO_KEY;
    this.#highest = 0;
    this.#used = 2;
  }

  /** Writes `value` in `array` at each node that was added since the queue was cleared. */
  fillAt(array: Float64Array, value: number): void {
    for (let entry = 2; entry < this.#used; entry += 2) array[this.#entries[entry]] = value;
  }

  /** Adds a node, even if it is there already. */
  push(node: number, key: number): void {
    const entry = this.#used;
    if (key >= this.#tops.length) this.#tops = enlarged(this.#tops, key);
    if (entry === this.#entries.length) this.#entries = enlarged(this.#entries, entry);
    this.#entries[entry] = node;
    this.#entries[entry + 1] = this.#tops[key];
    this.#tops[key] = entry;
    this.#used = entry + 2;
    this.lowest = Math.min(this.lowest, key);
    this.#highest = Math.max(this.#highest, key);
  }

  /** Takes out a node of the lowest key, or returns 0 if there is none. */
  pop(): number {
    const tops = this.#tops;
    for (let key = this.lowest; key <= this.#highest; key++) {
      const entry = tops[key];
      if (entry === 0) continue;
      this.lowest = key;
      tops[key] = this.#entries[entry + 1];
      return this.#entries[entry];
    }
    return 0;
  }
}
