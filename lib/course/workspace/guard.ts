/**
 * A time limit on code that never yields. The timeout of a `node:vm` script also stops the ordinary
 * functions that the script calls, and leaves the process sound.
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

/** The processor time that the process has had so far, in microseconds. */
export type CpuUsage = () => { user: number; system: number };

/** Several times what the slowest code takes to use its steps up. */
const TIMEOUT_MILLISECONDS = 3800;
/** Work that has had less processor time than this may only have been kept waiting. */
const BUSY_MICROSECONDS = 3_000_000;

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

  function microsecondsUsed(): number {
    const { user, system } = cpuUsage();
    return user + system;
  }

  function runScript(action: () => void, patience: number): void {
    const usedBefore = microsecondsUsed();
    context.action = action;
    try {
      script.runInContext(context, { timeout: timeout * patience });
    } catch (error) {
      if (!isTimeout(error)) throw error;
      const wasStarved = microsecondsUsed() - usedBefore < BUSY_MICROSECONDS;
      if (wasStarved) timeout *= 2;
      throw new TimeUp(wasStarved);
    }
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
