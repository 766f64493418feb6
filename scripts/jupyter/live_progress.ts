/**
 * Keeps the learner's progress in a file, which Lab's panel reads.
 *
 * @module
 */
import { type Progress, progressOf } from "../../lib/course/notebook/progress.ts";
import type { Language } from "../../lib/language.ts";
import { offeredExercises } from "../../lib/course/edition.ts";
import { learnerNotebooks, unreadablePlaces } from "../course/notebooks.ts";
import { loadOwnExercises } from "../course/own.ts";
import type { Report } from "../course/report.ts";
import { watch } from "../course/watch.ts";
import { checkLearner, FOLDER } from "../course/workspace.ts";
import { writeAtomically } from "../support/files.ts";
import { print, warn } from "../support/terminal.ts";
import { NOTEBOOKS } from "./paths.ts";

/** It is in the folder of the notebooks, where Lab's server can read it. */
export const PROGRESS_FILE = ".progress.json";

async function progressNow(): Promise<Progress> {
  const reports: Report[] = [];
  for (const exercise of offeredExercises()) reports.push(await checkLearner(exercise));
  return progressOf(learnerNotebooks(), reports, unreadablePlaces());
}

/** Writes the progress now, then again after each save, for as long as the process lasts. */
export async function followProgress(language: Language): Promise<void> {
  const folder = `${NOTEBOOKS}/work-${language}`;
  async function refresh(): Promise<Progress> {
    const progress = await progressNow();
    writeAtomically(`${folder}/${PROGRESS_FILE}`, JSON.stringify(progress));
    return progress;
  }
  await loadOwnExercises();
  print((await refresh()).headline);
  // The panel is not worth stopping Lab for.
  watch([folder, FOLDER], () => refresh().catch((error) => warn(String(error))));
}
