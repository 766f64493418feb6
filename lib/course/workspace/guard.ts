/**
 * A limit on the processor time of code that never yields. The timeout of a `node:vm` script also
 * stops the ordinary functions that the script calls, and leaves the process sound. That timeout
 * runs on the clock, so it only interrupts: what the thread has used of the processor decides.
 *
 * @module
 */
import { type Host, TimeUp } from "../check/host.ts";

/** The part of `node:vm` that is used here. */
export interface Vm {
  Script: new (code: string) => {
    runInContext(context: object, options: { timeout: number }): unknown;
  };
  createContext(globals: object): object;
}

/** The processor time that this thread has had so far, in microseconds. */
export type CpuUsage = () => { user: number; system: number };

/** In processor time: several times what the slowest code takes to use its steps up. */
const LIMIT_MILLISECONDS = 3400;
/** On the clock: enough for code to reach the limit, if it has a core to itself. */
const TIMEOUT_MILLISECONDS = 3800;

type Settled<T> = { value: T } | { error: unknown };

function settle<T>(action: () => T): Settled<T> {
  try {
    return { value: action() };
  } catch (error) {
    return { error };
  }
}

function isTimeout(error: unknown): boolean {
  return /^Script execution timed out/.test((error as Error)?.message);
}

/** The guard of a {@link Host}. Its timeout doubles each time that a busy machine uses it up. */
export function createGuard(vm: Vm, cpuUsage: CpuUsage): Host["guard"] {
  const script = new vm.Script("action()");
  const context: { action?: () => void } = vm.createContext({});
  let timeout = TIMEOUT_MILLISECONDS;

  function millisecondsUsed(): number {
    const { user, system } = cpuUsage();
    return (user + system) / 1000;
  }

  function runScript(action: () => void, patience: number): void {
    const limit = millisecondsUsed() + LIMIT_MILLISECONDS * patience;
    context.action = action;
    try {
      script.runInContext(context, { timeout: Math.ceil(timeout * patience) });
    } catch (error) {
      if (!isTimeout(error)) throw error;
      const wasStarved = millisecondsUsed() < limit;
      if (wasStarved) timeout *= 2;
      throw new TimeUp(wasStarved);
    }
    // A timeout that has doubled must not let slower code through.
    if (millisecondsUsed() >= limit) throw new TimeUp(false);
  }

  return <T>(action: () => T, patience = 1): T => {
    // What crosses the script as an exception comes out changed, so it is handed over as a value.
    let settled!: Settled<T>;
    runScript(() => {
      settled = settle(action);
    }, patience);
    if ("error" in settled) throw settled.error;
    return settled.value;
  };
}
