import process from "node:process";
import vm from "node:vm";
import type { Host } from "../../lib/course/check/host.ts";
import { hostOn } from "../../lib/course/workspace/system.ts";
import type { Exports } from "../../lib/runner/program.ts";

/** What the checks run on in a kernel, which has every permission. */
export const HOST: Host = hostOn({
  vm,
  cpuUsage: process.cpuUsage,
  isReadable: (file) => Deno.statSync(file).isFile,
  readFile: Deno.readFileSync,
  builtIn: (specifier) => process.getBuiltinModule(specifier) as Exports,
});
