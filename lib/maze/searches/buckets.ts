/**
 * Dijkstra's algorithm for prices that fit in a byte, with buckets in place of a heap (Dial, 1969).
 *
 * A price is paid on entering a cell, whichever side one comes from, so the first offer that a cell
 * gets is its best: it enters the queue once. No cell that waits costs more than 255 above the
 * cheapest, so a ring of 256 buckets, one for each cost, keeps them in order.
 *
 * @module
 */
import type { Cell, Maze } from "../maze.ts";
import { enteredBy, Field, followTrail, UNSEEN } from "./field.ts";

/** One more than the highest price. */
const BUCKETS = 256;

/** A list of places that grows as it must. */
class Places {
  items: Int32Array = new Int32Array(16);
  size = 0;

  push(place: number): void {
    if (this.size === this.items.length) {
      const larger = new Int32Array(2 * this.size);
      larger.set(this.items);
      this.items = larger;
    }
    this.items[this.size] = place;
    this.size++;
  }
}

/** One cheapest four-way path in a flat maze whose prices are bytes. With no path, `cost` is infinite. */
export function searchByBuckets(
  maze: Maze,
  from: Cell,
  to: Cell,
): { way: Uint8Array | null; cost: number; expanded: number } {
  const field = new Field(maze);
  const { state, steps } = field;
  const prices = maze.prices!;
  const start = field.place(from);
  const goal = field.place(to);
  const ring = Array.from({ length: BUCKETS }, () => new Places());
  ring[0].push(start);
  state[start] = 0;
  let expanded = 0;
  for (let cost = 0, waiting = 1; waiting > 0; cost++) {
    const bucket = ring[cost % BUCKETS];
    for (let i = 0; i < bucket.size; i++) {
      const place = bucket.items[i];
      if (place === goal) return { way: followTrail(field, start, goal), cost, expanded };
      expanded++;
      waiting--;
      for (let direction = 0; direction < steps.length; direction++) {
        const next = place + steps[direction];
        if (!(state[next] & UNSEEN)) continue;
        state[next] = enteredBy(direction);
        ring[(cost + prices[field.index(next)]) % BUCKETS].push(next);
        waiting++;
      }
    }
    bucket.size = 0;
  }
  return { way: null, cost: Infinity, expanded };
}
