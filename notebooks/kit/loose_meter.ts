import { type Budget, Meter } from "../../lib/runner/meter.ts";

/** How much a cell does between two looks at the clock and at the memory in use. */
const ROUND: Budget = { steps: 1_000_000, bytes: 400_000_000 };
const MAX_SECONDS = 10;
const MAX_HEAP_BYTES = 800_000_000;

/**
 * The meter of the code that a learner runs by hand. No verdict hangs on it, and an experiment may
 * be long, so it stops a cell only when that would soon take the kernel down.
 */
export class LooseMeter extends Meter {
  #started = 0;
  #strict: Meter | undefined;

  /** Starts a cell. */
  restart(): void {
    this.#started = performance.now();
    this.allow(ROUND);
  }

  /** Runs `action`, and meanwhile counts what cells do against the budget of `strict`. */
  under<T>(strict: Meter, action: () => T): T {
    this.#strict = strict;
    try {
      return action();
    } finally {
      this.#strict = undefined;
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

  protected override exhausted(): void {
    if (this.fault) throw this.fault;
    if (Deno.memoryUsage().heapUsed > MAX_HEAP_BYTES) throw this.close("memory");
    if (performance.now() - this.#started > 1000 * MAX_SECONDS) throw this.close("steps");
    this.steps = 0;
    this.bytes = 0;
  }
}
