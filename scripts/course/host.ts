import process from "node:process";
import vm from "node:vm";
import type { Host } from "../../lib/course/check/host.ts";
import { hostOn, storageOn } from "../../lib/course/workspace/system.ts";
import { Workspace } from "../../lib/course/workspace/workspace.ts";
import type { Exports } from "../../lib/runner/program.ts";

/** What the checks run on, under a command or a test. It never asks for a permission. */
export const HOST: Host = hostOn({
  vm,
  cpuUsage: process.threadCpuUsage,
  disk: Deno,
  builtIn: (specifier) => process.getBuiltinModule(specifier) as Exports,
});

/** The learner's files and notebooks. */
export const WORKSPACE: Workspace = new Workspace(storageOn(Deno));
