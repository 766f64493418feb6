import type { Modules } from "./lab_types.ts";

/** What Lab gives an extension: for each package, a way to load each of its versions. */
export type Scope = Record<string, Record<string, { get(): Promise<() => unknown> }>>;

/** One of Lab's own modules. */
export async function sharedModule<Name extends keyof Modules>(
  scope: Scope,
  name: Name,
): Promise<Modules[Name]> {
  const [version] = Object.values(scope[name]);
  const load = await version.get();
  return load() as Modules[Name];
}
