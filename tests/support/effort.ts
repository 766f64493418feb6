// How far the tests go. `deno task test:release` ends its command with `-- --release`.

export const IS_RELEASE = Deno.args.includes("--release");

/** The size of a sweep: `usual` for every change, and `long` before a release. */
export function effort<T>(usual: T, long: T) {
  return IS_RELEASE ? long : usual;
}

/**
 * Flags for `deno test` in a copy of the project. Checking a copy's types takes ten times as long
 * as running it, so only the whole handout's test always does.
 */
export const TYPES = effort(["--no-check"], []);
