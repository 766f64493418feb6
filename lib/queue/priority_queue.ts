import { say } from "../language.ts";
import { heapAdd, type HeapEntry, heapRemove } from "./heap.ts";

/** A queue whose item of smallest priority leaves first. Adding and removing take O(log n). */
export class PriorityQueue<T> {
  readonly #heap: HeapEntry<T>[] = [];

  /** What is waiting, in the order of the heap. */
  get entries(): readonly HeapEntry<T>[] {
    return this.#heap;
  }

  /** Whether nothing is waiting. */
  isEmpty(): boolean {
    return this.#heap.length === 0;
  }

  /** Adds `item`, even if it is already waiting. */
  add(item: T, priority: number): void {
    if (typeof priority !== "number" || Number.isNaN(priority)) {
      throw new RangeError(say(
        `Cannot add with the priority ${priority}: give the item, then a number`,
        `Impossible d’ajouter avec la priorité ${priority} : donnez l’élément, puis un nombre`,
      ));
    }
    heapAdd(this.#heap, { item, priority });
  }

  /** Removes an item of smallest priority, and returns it. */
  remove(): T {
    if (this.isEmpty()) {
      throw new RangeError(say(
        "Cannot remove: the priority queue is empty",
        "Impossible de retirer : la file de priorité est vide",
      ));
    }
    return heapRemove(this.#heap).item;
  }
}
