import { counted } from "../../lib/draw/words.ts";
import { say } from "../../lib/language.ts";
import type { Progress } from "../../lib/work.ts";
import { progressBar, showStatus } from "../support/terminal.ts";

const MILLISECONDS_BETWEEN_UPDATES = 250;
let lastUpdate = performance.now();

/** The count that the speed is measured from, and the last count seen. */
let mark = { time: lastUpdate, expanded: Infinity };
let lastExpanded = Infinity;

/** Keeps a line of progress on the terminal. */
export function showProgress(progress: Progress): void {
  const time = performance.now();
  const { stage, fraction = 0, expanded = Infinity } = progress;
  // The count falls when another search begins.
  if (expanded < lastExpanded) mark = { time, expanded };
  lastExpanded = expanded;
  if (time - lastUpdate < MILLISECONDS_BETWEEN_UPDATES) return;
  if (stage === "tables") {
    showStatus(tablesLine(fraction));
  } else {
    if (time === mark.time) return;
    const seconds = (time - mark.time) / 1000;
    showStatus(searchLine(progress, (expanded - mark.expanded) / seconds));
  }
  lastUpdate = time;
  mark = { time, expanded };
}

function tablesLine(fraction: number): string {
  const bar = progressBar(fraction);
  const percent = Math.floor(100 * fraction);
  return say(`building tables ${bar} ${percent}%`, `calcul des tables ${bar} ${percent} %`);
}

function searchLine({ lowerBound, threads = 1 }: Progress, perSecond: number): string {
  const millions = (perSecond / 1e6).toFixed(1);
  const speed = say(millions, millions.replace(".", ","));
  const threadCount = counted(threads, "thread", "fil");
  return say(
    `searching: at least ${lowerBound} moves; ${speed} M positions/s on ${threadCount}`,
    `recherche : au moins ${lowerBound} coups ; ${speed} M positions/s sur ${threadCount}`,
  );
}
