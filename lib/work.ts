/**
 * Long computations are generators that pause every few milliseconds. Whoever drives one can then
 * watch the clock, share the time between two of them, or let a cancellation through.
 *
 * @module
 */

/** Where a long computation has got to. */
export interface Progress {
  /** What it is doing. */
  readonly stage: "tables" | "search";
  /** While building tables: how much is done, from 0 to 1. */
  readonly fraction?: number;
  /** While searching: no solution is shorter than this. */
  readonly lowerBound?: number;
  /** While searching: how many positions have had their moves tried. */
  readonly expanded?: number;
  /** While searching: how many threads there are. */
  readonly threads?: number;
}

/** How to follow and cancel a long computation. */
export interface WorkOptions {
  /** Called often. */
  onProgress?: (progress: Progress) => void;
  /** Once it is aborted, the computation throws its reason. */
  signal?: AbortSignal;
}

/** A computation that pauses, and ends with a `T`. */
export type Work<T> = Generator<Progress, T, void>;

/** Runs `work` to its end without a break. Only `onProgress` can abort the signal meanwhile. */
export function finish<T>(work: Work<T>, { onProgress, signal }: WorkOptions = {}): T {
  for (;;) {
    signal?.throwIfAborted();
    const step = work.next();
    if (step.done) return step.value;
    onProgress?.(step.value);
  }
}

const MILLISECONDS_BETWEEN_BREAKS = 40;

/** Runs `work` to its end, and lets timers and events through as it goes. */
export async function finishAsync<T>(work: Work<T>, options: WorkOptions = {}): Promise<T> {
  let lastBreak = performance.now();
  for (;;) {
    options.signal?.throwIfAborted();
    const step = work.next();
    if (step.done) return step.value;
    options.onProgress?.(step.value);
    if (performance.now() - lastBreak > MILLISECONDS_BETWEEN_BREAKS) {
      await new Promise((resolve) => setTimeout(resolve));
      lastBreak = performance.now();
    }
  }
}
