import process from "node:process";
import vm from "node:vm";
import type { Host } from "../../lib/course/check/host.ts";
import { hostOn } from "../../lib/course/workspace/system.ts";
import type { Exports } from "../../lib/runner/program.ts";

/** What the checks run on, under a command or a test. It never asks for a permission. */
export const HOST: Host = hostOn({
  vm,
  cpuUsage: process.cpuUsage,
  isReadable(path): boolean {
    const { state } = Deno.permissions.querySync({ name: "read", path });
    return state === "granted" && Deno.statSync(path).isFile;
  },
  readFile: Deno.readFileSync,
  builtIn: (specifier) => process.getBuiltinModule(specifier) as Exports,
});
