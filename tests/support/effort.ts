// How far the tests go. `deno task test:release` ends its command with `-- --release`.

export const IS_RELEASE = Deno.args.includes("--release");

/** The size of a sweep: `usual` for every change, and `long` before a release. */
export function effort<T>(usual: T, long: T) {
  return IS_RELEASE ? long : usual;
}
