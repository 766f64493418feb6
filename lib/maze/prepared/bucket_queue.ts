/**
 * A bucket queue, which is a priority queue for small whole keys: a stack for each key (Dial,
 * 1969). Among equal keys the last in is the first out, which sends a search deeper rather than
 * wider.
 *
 * @module
 */

const FIRST_CAPACITY = 1 << 14;
/** Above any key, and still one of V8's small integers. */
const NO_KEY = 0x3fffffff;
/** An entry is two numbers: a node, then the entry under it. */
const ENTRY_SIZE = 2;
/** No entry starts here, so that a new array of tops is all empty stacks. */
const NO_ENTRY = 0;
const FIRST_ENTRY = ENTRY_SIZE;

/** Nodes are numbered from 1, so that a new array holds none. */
export const NO_NODE = 0;

/** A copy of `array` with space for twice `needed` numbers. */
export function enlarged(array: Int32Array, needed: number): Int32Array<ArrayBuffer> {
  const larger = new Int32Array(2 * needed);
  larger.set(array);
  return larger;
}

/** A queue of nodes, each with a key. */
export class BucketQueue {
  /** No node has a lower key. After `pop`, it is the key of the node that came out. */
  lowest = NO_KEY;
  #highest = 0;
  /** For each key, its latest entry. */
  #tops = new Int32Array(FIRST_CAPACITY);
  #entries = new Int32Array(FIRST_CAPACITY);
  #used = FIRST_ENTRY;

  /** Empties the queue. */
  clear(): void {
    this.#tops.fill(NO_ENTRY, this.lowest, this.#highest + 1);
    this.lowest = NO_KEY;
    this.#highest = 0;
    this.#used = FIRST_ENTRY;
  }

  /** Writes `value` in `array` at each node that was added since the queue was cleared. */
  fillAtAdded(array: Float64Array, value: number): void {
    for (let entry = FIRST_ENTRY; entry < this.#used; entry += ENTRY_SIZE) {
      array[this.#entries[entry]] = value;
    }
  }

  /** Adds a node, even if it is there already. */
  push(node: number, key: number): void {
    const entry = this.#used;
    if (key >= this.#tops.length) this.#tops = enlarged(this.#tops, key);
    if (entry === this.#entries.length) this.#entries = enlarged(this.#entries, entry);
    this.#entries[entry] = node;
    this.#entries[entry + 1] = this.#tops[key];
    this.#tops[key] = entry;
    this.#used = entry + ENTRY_SIZE;
    this.lowest = Math.min(this.lowest, key);
    this.#highest = Math.max(this.#highest, key);
  }

  /** Takes out a node of the lowest key, or returns `NO_NODE` if there is none. */
  pop(): number {
    const tops = this.#tops;
    for (let key = this.lowest; key <= this.#highest; key++) {
      const entry = tops[key];
      if (entry === NO_ENTRY) continue;
      this.lowest = key;
      tops[key] = this.#entries[entry + 1];
      return this.#entries[entry];
    }
    return NO_NODE;
  }
}
