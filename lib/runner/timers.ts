import type { Meter } from "./meter.ts";

type Action = (...values: unknown[]) => unknown;

interface Timer {
  readonly id: number;
  readonly action: () => unknown;
  /** For `setInterval`: the time between two firings. */
  readonly period: number | undefined;
  /** When it fires next, in milliseconds of pretended time. */
  due: number;
}

/** What it costs to set a timer, and again each time that it fires. */
const STEPS_PER_TIMER = 1000;
/** Between two timers, promises get this many turns to settle. */
const TURNS_OF_PROMISES = 50;

/** Timers that fire in the order of their delays, and wait for no clock. */
export class Timers {
  #waiting: Timer[] = [];
  #now = 0;
  #lastId = 0;
  #isRunning = false;

  /** @param report Is given what a timer throws. */
  constructor(readonly meter: Meter, readonly report: (error: unknown) => void) {}

  /** The functions that replace the real ones. */
  globals(): Record<string, unknown> {
    const once = (action: Action, delay = 0, ...values: unknown[]): number =>
      this.#add(() => action(...values), delay, undefined);
    const repeatedly = (action: Action, delay = 0, ...values: unknown[]): number =>
      this.#add(() => action(...values), delay, delay);
    const soon = (action: Action): void => {
      Promise.resolve().then(action).catch(this.report);
    };
    const clear = (id: number): void => {
      this.#waiting = this.#waiting.filter((timer) => timer.id !== id);
    };
    return {
      setTimeout: once,
      setImmediate: (action: Action) => once(action),
      setInterval: repeatedly,
      queueMicrotask: soon,
      clearTimeout: clear,
      clearImmediate: clear,
      clearInterval: clear,
    };
  }

  #add(action: () => unknown, delay: number, period: number | undefined): number {
    this.meter.spend(STEPS_PER_TIMER);
    this.#lastId++;
    const id = this.#lastId;
    this.#waiting.push({ id, action, period, due: this.#now + delay });
    if (!this.#isRunning) this.#run().catch(this.report);
    return id;
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    for (;;) {
      for (let turn = 0; turn < TURNS_OF_PROMISES; turn++) await null;
      if (this.#waiting.length === 0) break;
      this.#fireNext();
    }
    this.#isRunning = false;
  }

  #fireNext(): void {
    const next = this.#waiting.reduce((first, timer) => timer.due < first.due ? timer : first);
    this.#now = next.due;
    if (next.period === undefined) this.#waiting.splice(this.#waiting.indexOf(next), 1);
    else next.due += next.period;
    this.meter.spend(STEPS_PER_TIMER);
    next.action();
  }
}
