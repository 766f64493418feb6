import { basename, dirname } from "node:path";
import { statOf } from "../support/files.ts";

/** An editor saves in several steps: they are over after this long a silence. */
const QUIET_MILLISECONDS = 100;
const ANSWER_FILE = /\.(ts|ipynb)$/;

/** Calls `onSave` now, and at each save in `folders`, until one that was missing is made. */
async function watchPresent(folders: string[], onSave: () => void): Promise<void> {
  const missing = folders.filter((folder) => !statOf(folder));
  const watched = folders.map((folder) => missing.includes(folder) ? dirname(folder) : folder);
  const awaited = missing.map((folder) => basename(folder));
  const watcher = Deno.watchFs(watched.filter(statOf), { recursive: false });
  onSave();
  for await (const { kind, paths } of watcher) {
    if (kind === "access") continue;
    if (paths.some((path) => awaited.includes(basename(path)))) return;
    if (paths.some((path) => ANSWER_FILE.test(path))) onSave();
  }
}

/** Calls `refresh` now, and again after each save in `folders`. No two calls overlap. */
export async function watch(folders: string[], refresh: () => Promise<unknown>): Promise<never> {
  let latest: Promise<unknown> = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const refreshInTurn = (): void => {
    latest = latest.then(refresh);
  };
  const onSave = (): void => {
    clearTimeout(timer);
    timer = setTimeout(refreshInTurn, QUIET_MILLISECONDS);
  };
  while (true) await watchPresent(folders, onSave);
}
