/**
 * The learner's progress, worked out in a worker whenever their files change.
 *
 * @module
 */
import type { Progress } from "../../lib/course/notebook/progress.ts";
import { courseInWorker, type Work } from "./work.ts";

/** The meter stops an answer long before this, unless it is caught in a regular expression. */
const MILLISECONDS_TO_CHECK = 60_000;

/** Calls `show` now, and after each save. */
export function followProgress(work: Work, show: (progress: Progress) => void): void {
  const course = courseInWorker();
  let isChecking = false;
  let isOutOfDate = false;

  async function refresh(): Promise<void> {
    isOutOfDate = true;
    if (isChecking) return;
    isChecking = true;
    while (isOutOfDate) {
      isOutOfDate = false;
      const timer = setTimeout(() => course.stop(), MILLISECONDS_TO_CHECK);
      // The next save tries again, and until then the last progress stays.
      await work.share((files) => course.call("progress", files)).then(show, console.error);
      clearTimeout(timer);
    }
    isChecking = false;
  }

  work.store.addEventListener("change", refresh);
  refresh();
}
