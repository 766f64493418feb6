/**
 * From the bare services of a system to the `Host` that the checks run on. The commands and the
 * notebooks each supply those services, so that neither depends on the other.
 *
 * @module
 */
import { textOf } from "../../bytes.ts";
import type { Exports } from "../../runner/program.ts";
import type { Host } from "../check/host.ts";
import { type CpuUsage, createGuard, type Vm } from "./guard.ts";

/** What the library cannot do by itself. Any of its functions may throw. */
export interface System {
  readonly vm: Vm;
  readonly cpuUsage: CpuUsage;
  /** Whether an ordinary file is there, and can be read with no question asked. */
  isReadable(file: URL): boolean;
  readFile(file: URL): Uint8Array;
  builtIn(specifier: string): Exports;
}

function textAt(url: string, system: System): string | undefined {
  try {
    const file = new URL(url);
    return system.isReadable(file) ? textOf(system.readFile(file)) : undefined;
  } catch {
    return undefined;
  }
}

/** A system, as the checks see it. */
export function hostOn(system: System): Host {
  return {
    guard: createGuard(system.vm, system.cpuUsage),
    read: (url) => textAt(url, system),
    builtIn: system.builtIn,
  };
}
