import { type Budget, Meter } from "../../lib/runner/meter.ts";
import { heapUsed } from "./host.ts";

/** How much a cell does between two looks at the clock and at the memory in use. */
const ROUND: Budget = { steps: 20_000, bytes: 300_000_000 };
/** How long a cell may run. */
export const MAX_SECONDS = 10;
const MAX_HEAP_BYTES = 400_000_000;
/** A browser does not tell what is in use: this share of what was asked for is taken to be. */
const SHARE_KEPT = 0.5;

/**
 * The meter of the code that a learner runs by hand. No verdict hangs on it, and an experiment may
 * be long, so it stops a cell only when that would soon take the kernel down.
 */
export class LooseMeter extends Meter {
  #started = 0;
  /** What earlier cells have left in memory is not held against this one. */
  #leastHeap = Infinity;
  /** All the memory that cells have asked for. */
  #asked = 0;
  #strict: Meter | undefined;

  override review = (): "steps" | "memory" | undefined => {
    this.#asked += this.bytes;
    const heap = heapUsed() ?? this.#asked * SHARE_KEPT;
    this.#leastHeap = Math.min(this.#leastHeap, heap);
    if (heap > this.#leastHeap + MAX_HEAP_BYTES) return "memory";
    const seconds = (performance.now() - this.#started) / 1000;
    return seconds > MAX_SECONDS ? "steps" : undefined;
  };

  /** Starts a cell. */
  restart(): void {
    this.#started = performance.now();
    this.#leastHeap = Infinity;
    this.allow(ROUND);
  }

  /** Runs `action`, and meanwhile counts what cells do against the budget of `strict`. */
  under<T>(strict: Meter, action: () => T): T {
    const outer = this.#strict;
    this.#strict = strict;
    try {
      return action();
    } finally {
      this.#strict = outer;
      this.restart();
    }
  }

  override spend(steps: number): void {
    this.#strict?.spend(steps);
    super.spend(steps);
  }

  override allocate(bytes: number): void {
    this.#strict?.allocate(bytes);
    super.allocate(bytes);
  }
}
