/**
 * What the checks run on in a browser's worker. A site has this file as `notebooks/kit/host.ts`.
 *
 * @module
 */
import type { Host } from "../../lib/course/check/host.ts";
import { type Storage, Workspace } from "../../lib/course/workspace/workspace.ts";

/** The learner's files, by path, as the page last gave them. */
export const FILES = new Map<string, { text: string; savedAt: number }>();
/** The files that have been written since, for the page to keep. */
export const WRITTEN = new Map<string, string>();

const ROOT = import.meta.resolve("../../");

const storage: Storage = {
  savedAt: (path) => FILES.get(path)?.savedAt,
  read: (path) => WRITTEN.get(path) ?? FILES.get(path)!.text,
  list(folder): string[] {
    const paths = [...FILES.keys()].filter((path) => path.startsWith(`${folder}/`));
    return paths.map((path) => path.slice(folder.length + 1));
  },
  write: (path, text) => void WRITTEN.set(path, text),
};

/** A worker cannot time itself. What the meter cannot stop, the page does, by ending the worker. */
export const HOST: Host = {
  guard: (action) => action(),
  read: (url) => FILES.get(decodeURI(url.replace(ROOT, "")))?.text,
  builtIn: () => undefined,
};

/** The learner's files and notebooks. */
export const WORKSPACE: Workspace = new Workspace(storage);

/** A browser does not tell how much memory is in use. */
export function heapUsed(): number | undefined {
  return undefined;
}
