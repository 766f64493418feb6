import type { Exports } from "../../lib/runner/program.ts";

/** The modules of Node that only compute. */
const NODE = /^node:(assert(\/strict)?|util|buffer|path)$/;
const STD = /^(jsr:)?@std\//;

/** A module of Deno's or Node's standard library, for an answer that imports it. */
export async function standardModule(specifier: string): Promise<Exports | undefined> {
  if (NODE.test(specifier)) return await import(specifier);
  if (!STD.test(specifier)) return undefined;
  const isAssert = /@std\/assert\b/.test(specifier);
  return await import(specifier).catch(() => isAssert ? import("./offline_assert.ts") : undefined);
}
