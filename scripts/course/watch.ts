/** An editor saves in several steps: they are over after this long a silence. */
const QUIET_MILLISECONDS = 100;
const ANSWER_FILE = /\.(ts|ipynb)$/;

/** Calls `refresh` now, and again after each save in `folders`. No two calls overlap. */
export async function watch(folders: string[], refresh: () => Promise<unknown>): Promise<void> {
  let latest: Promise<unknown> = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const refreshInTurn = (): void => {
    latest = latest.then(refresh);
  };
  const watcher = Deno.watchFs(folders, { recursive: false });
  refreshInTurn();
  for await (const { kind, paths } of watcher) {
    const isSave = kind !== "access" && paths.some((path) => ANSWER_FILE.test(path));
    if (!isSave) continue;
    clearTimeout(timer);
    timer = setTimeout(refreshInTurn, QUIET_MILLISECONDS);
  }
}
