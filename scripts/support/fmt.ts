/**
 * The one file that imports `@std/fmt`. Until it is loaded, and where JSR cannot be reached,
 * `colours.ts` and `format.ts` use Deno's built-ins.
 *
 * Its specifiers are computed. Deno would look a literal one up at every start, even to print for
 * a program, and `deno pack` would turn it into an npm dependency.
 *
 * @module
 */

/** The modules of `@std/fmt`, as far as they are used. */
export interface Fmt {
  readonly bytes: { format(bytes: number): string };
  readonly colors: Colours;
  readonly duration: { format(milliseconds: number, options: { ignoreZero: true }): string };
}

/** Functions that colour a text. */
export type Colours = Readonly<
  Record<"bold" | "dim" | "green" | "red" | "yellow", (text: string) => string>
>;

/** What `deno.json` maps `@std/fmt` to. An installed command runs without that file. */
export const FMT_PACKAGE = "jsr:@std/fmt@^1.0.10";

/** Some networks never answer. A download that is merely slow goes on from Deno's cache next time. */
const MAX_WAIT_MILLISECONDS = 500;

let current: Fmt | undefined;
let loading: Promise<void> | undefined;

/** The library, if it has been loaded. */
export function fmt(): Fmt | undefined {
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
      current = library;
      resolve();
    });
  });
  await loading;
}

/** The real library, or undefined if it cannot be had. */
async function importFmt(): Promise<Fmt | undefined> {
  try {
    const [bytes, colors, duration] = await Promise.all(
      ["bytes", "colors", "duration"].map((name) => import(specifierOf(name))),
    );
    return { bytes, colors, duration };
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
