/**
 * The one file that imports `@std/fmt`. Until it is loaded, and where JSR cannot be reached,
 * `offline.ts` stands in for it.
 *
 * Its specifiers are computed. Deno would look a literal one up at every start, even to print for
 * a program, and `deno pack` would turn it into an npm dependency.
 *
 * @module
 */
import * as offline from "./offline.ts";

/** The modules of `@std/fmt`, as far as they are used. */
export type Fmt = typeof offline;

/** What `deno.json` maps `@std/fmt` to. An installed command runs without that file. */
export const FMT_PACKAGE = "jsr:@std/fmt@^1.0.10";

/** Some networks never answer. A download that is merely slow goes on from Deno's cache next time. */
const MAX_WAIT_MILLISECONDS = 500;

let current: Fmt = offline;
let loading: Promise<void> | undefined;

/** The library if it has been loaded, or else its stand-in. */
export function fmt(): Fmt {
  return current;
}

/**
 * Loads the library if a person reads standard output. A pipe or a file costs no lookup. Call it
 * just before printing: while a lookup hangs, Deno holds back every other computed import.
 */
export async function loadFmt(): Promise<void> {
  if (!Deno.stdout.isTerminal()) return;
  loading ??= new Promise((resolve) => {
    setTimeout(resolve, MAX_WAIT_MILLISECONDS);
    importFmt().then((library) => {
      current = library ?? offline;
      resolve();
    });
  });
  await loading;
}

/** The real library, or undefined if it cannot be had. */
export async function importFmt(): Promise<Fmt | undefined> {
  try {
    const [bytes, colors, duration, printf] = await Promise.all(
      ["bytes", "colors", "duration", "printf"].map((name) => import(specifierOf(name))),
    );
    return { bytes, colors, duration, printf };
  } catch {
    return undefined;
  }
}

/** An import map has the last word, if there is one. */
function specifierOf(name: string): string {
  try {
    return import.meta.resolve(`@std/fmt/${name}`);
  } catch {
    return `${FMT_PACKAGE}/${name}`;
  }
}
