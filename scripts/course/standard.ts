import * as offline from "../../lib/course/testing/offline.ts";
import type { Exports } from "../../lib/runner/program.ts";

/** The modules of Node that only compute. */
const NODE = /^node:(assert(\/strict)?|util|buffer|path)$/;
const STD = /^(jsr:)?@std\//;
const HAS_FALLBACK = /@std\/(assert|testing)\b/;

/** A module of Deno's or Node's standard library, for an answer that imports it. */
export async function standardModule(specifier: string): Promise<Exports | undefined> {
  if (NODE.test(specifier)) return await import(specifier);
  if (!STD.test(specifier)) return undefined;
  return await import(specifier).catch(() => HAS_FALLBACK.test(specifier) ? offline : undefined);
}
