/**
 * Which version of a function is the answer: the one that was changed last, unless it is blank.
 *
 * A place's date moves at each save, whatever was changed. So a ledger notes, for each version, the
 * date that its place had when it was first seen. Without one, the places' dates decide.
 *
 * @module
 */
import type { Version } from "./versions.ts";

/** Each version that has been seen, by its name and its place. */
export type Ledger = Record<string, { fingerprint: string; since: number } | undefined>;

/** What stands for the `file` of the running cell. */
export const RUNNING_CELL = "cell";

/** Code that cannot be read is noted apart: to mend it back to what it was is no change. */
function keyOf({ name, place, statement }: Version): string {
  return `${name} in ${place.file}${statement ? "" : ", unreadable"}`;
}

/** Whether two versions are the same code. */
export function areAlike(a: Version, b: Version): boolean {
  return a.fingerprint === b.fingerprint;
}

/** When a version was changed. If that is news, it is noted in the ledger. */
function changedAt(version: Version, ledger: Ledger, now: number): number {
  const { fingerprint, place } = version;
  const known = ledger[keyOf(version)];
  if (known?.fingerprint === fingerprint) return known.since;
  // A file that is put back keeps its old date, and another machine's clock may be ahead.
  const isDateWrong = place.savedAt > now || place.savedAt < (known?.since ?? 0);
  let since = isDateWrong ? now : place.savedAt;

  const cellKey = keyOf({ ...version, place: { ...place, file: RUNNING_CELL } });
  const asRun = ledger[cellKey];
  if (place.kind === "notebook" && asRun?.fingerprint === fingerprint) {
    // It ran before it was saved.
    since = asRun.since;
    delete ledger[cellKey];
  }
  ledger[keyOf(version)] = { fingerprint, since };
  return since;
}

/** The versions of one function that are not blank, the answer first. It updates the ledger. */
export function ranked(versions: readonly Version[], ledger: Ledger, now: number): Version[] {
  for (const blank of versions.filter(({ isBlank }) => isBlank)) delete ledger[keyOf(blank)];
  const written = versions.filter(({ isBlank }) => !isBlank);
  const saved = written.filter(({ place }) => place.kind !== "cell");
  const dates = new Map(saved.map((version) => [version, changedAt(version, ledger, now)]));
  const byDate = (a: Version, b: Version): number => dates.get(b)! - dates.get(a)!;
  saved.sort(byDate);

  const running = written.find(({ place }) => place.kind === "cell");
  if (running === undefined) return saved;
  const twin = saved.find((other) => other.place.kind === "notebook" && areAlike(other, running));
  if (twin) delete ledger[keyOf(running)];
  dates.set(running, twin ? dates.get(twin)! : changedAt(running, ledger, now));
  // The cell stands for its notebook. Until it is saved, that may be any of them.
  const rivals = saved.filter((other) => twin ? other !== twin : other.place.kind === "file");
  const all = [running, ...rivals].sort(byDate);
  return areAlike(all[0], running) ? [running, ...rivals] : all;
}
