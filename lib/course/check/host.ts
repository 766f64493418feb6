import type { Exports } from "../../runner/program.ts";

/** What the checks need from the system, since the library touches nothing outside itself. */
export interface Host {
  /**
   * Runs `action`, and throws {@link TimeUp} if it computes for seconds. The meter stops the
   * learner's own code long before; this is for a built-in that it cannot enter, such as a regular
   * expression. With a `patience` of 2, it waits twice as long.
   */
  guard<T>(action: () => T, patience?: number): T;
  /** The text of the file at an address, if it is there and may be read. */
  read(url: string): string | undefined;
  /** One of Node's modules, such as `node:assert`, if the system has it. */
  builtIn(specifier: string): Exports | undefined;
}

/** Thrown by a guard when the time is up. */
export class TimeUp extends Error {
  /** @param wasStarved Whether other programs had the processor, so that it proves nothing. */
  constructor(readonly wasStarved: boolean) {
    super("The time is up");
  }
}

/** Whether work was interrupted only because the machine was busy or paused. */
export function wasStarved(error: unknown): boolean {
  return error instanceof TimeUp && error.wasStarved;
}

/** Guards an action that can be started again, as it is whenever it was starved. */
export function guardRepeatable<T>(host: Host, action: () => T, patience?: number): T {
  for (;;) {
    try {
      return host.guard(action, patience);
    } catch (error) {
      if (!wasStarved(error)) throw error;
    }
  }
}
