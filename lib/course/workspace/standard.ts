import type { Exports } from "../../runner/program.ts";
import * as offline from "../testing/offline.ts";

/** The modules of Node that only compute. */
const PURE_NODE_MODULE = /^node:(assert(\/strict)?|util|buffer|path)$/;
const STD_MODULE = /^(jsr:)?@std\//;
/** The modules that `offline` stands in for, where JSR cannot be reached. */
const HAS_FALLBACK = /@std\/(assert|testing)\b/;

/** A module of Deno's or Node's standard library, got by `load`, if an answer may import it. */
export async function standardModule(
  specifier: string,
  load: (specifier: string) => Promise<Exports>,
): Promise<Exports | undefined> {
  if (PURE_NODE_MODULE.test(specifier)) return await load(specifier);
  if (!STD_MODULE.test(specifier)) return undefined;
  try {
    return await load(specifier);
  } catch {
    return HAS_FALLBACK.test(specifier) ? offline : undefined;
  }
}
