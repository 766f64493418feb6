/**
 * The checks of a learner's answers, in words.
 *
 * @module
 */
import { blank } from "../../lib/course/check/outcome.ts";
import { COURSE, OFFERED_EARLY } from "../../lib/course/course.ts";
import { progressCount, signOf } from "../../lib/course/notebook/progress.ts";
import { answerPath } from "../../lib/course/workspace/answer_files.ts";
import type { Report } from "../../lib/course/workspace/learner_checks.ts";
import { say } from "../../lib/language.ts";

export type { Report };

/** Whether the answer that was checked is in a notebook. */
export function isFromNotebook({ file }: Report): boolean {
  return file.endsWith(".ipynb");
}

/** Of the exercises that are left, in the order of the course, the one to offer. */
function nextOf(left: readonly Report[]): Report {
  const early = left.find(({ exercise }) => exercise.name === OFFERED_EARLY.name);
  const rankOf = (name: string): number => COURSE.findIndex((one) => one.name === name);
  const isItsTurn = rankOf(left[0].exercise.name) >= rankOf(OFFERED_EARLY.before);
  return early && isItsTurn ? early : left[0];
}

/** How many are done, and which is next. */
export function progressLine(reports: readonly Report[]): string {
  const count = progressCount(reports);
  const left = reports.filter(({ status }) => status !== "passed");
  if (left.length === 0) return `${count} ${say("Well done!", "Bravo !")}`;
  const next = nextOf(left);
  const file = isFromNotebook(next) ? next.file : answerPath(next.exercise);
  return `${count} ${say("Next:", "Suivant :")} ${file}`;
}

/** What a check found, and where to get help. */
export function feedback(report: Report): string {
  const { exercise, status, message, notes } = report;
  const lines = [`${signOf(report)} ${exercise.name} · ${message}`, ...notes];
  if (status === "failed" && exercise.hints.length > 0) {
    const offer = say("For a hint:", "Pour un indice :");
    lines.push(`${offer} deno task exercises hint ${exercise.name}`);
  }
  return lines.join("\n  ");
}

/** Whether a report has more to say than its sign does. */
export function isWorthReading({ status, message, notes, isUnknown }: Report): boolean {
  if (notes.length > 0) return true;
  if (status === "todo") return !isUnknown && !message.startsWith(blank().message);
  return status === "failed" || message.includes("\n");
}
