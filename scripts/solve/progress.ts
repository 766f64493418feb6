import { say } from "../../lib/language.ts";
import type { Progress } from "../../lib/work.ts";
import { progressBar, showStatus } from "../support/terminal.ts";

const MILLISECONDS_BETWEEN_UPDATES = 250;
let lastUpdate = performance.now();

/** Keeps a line of progress on the terminal. */
export function showProgress({ stage, fraction = 0, lowerBound }: Progress): void {
  if (performance.now() - lastUpdate < MILLISECONDS_BETWEEN_UPDATES) return;
  lastUpdate = performance.now();
  const bar = progressBar(fraction);
  showStatus(
    stage === "tables"
      ? say(
        `building tables ${bar} ${Math.floor(100 * fraction)}%`,
        `calcul des tables ${bar} ${Math.floor(100 * fraction)} %`,
      )
      : say(`searching: at least ${lowerBound} moves`, `recherche : au moins ${lowerBound} coups`),
  );
}
