import process from "node:process";
import vm from "node:vm";
import type { Host } from "../../lib/course/check/host.ts";
import { hostOn, storageOn } from "../../lib/course/workspace/system.ts";
import { Workspace } from "../../lib/course/workspace/workspace.ts";
import type { Exports } from "../../lib/runner/program.ts";

/** What the checks run on in a kernel, which has every permission. */
export const HOST: Host = hostOn({
  vm,
  cpuUsage: process.threadCpuUsage,
  disk: Deno,
  builtIn: (specifier) => process.getBuiltinModule(specifier) as Exports,
});

/** The learner's files and notebooks. */
export const WORKSPACE: Workspace = new Workspace(storageOn(Deno));

/** The memory in use, in bytes, if the system tells. */
export function heapUsed(): number | undefined {
  return Deno.memoryUsage().heapUsed;
}
