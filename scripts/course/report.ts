import type { Outcome } from "../../lib/course/check/outcome.ts";
import { fileName } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { say } from "../../lib/language.ts";

/** An exercise and how its check went. */
export interface Report extends Outcome {
  readonly exercise: Exercise;
  /** The file that was checked, as the user would name it. */
  readonly file: string;
}

/** The sign of each status. */
export const SIGNS = { passed: "✓", failed: "✗", todo: "·" } as const;

/** How many are done. */
export function progressCount(reports: readonly Report[]): string {
  const done = reports.filter(({ status }) => status === "passed").length;
  return say(
    `${done} of ${reports.length} exercises done.`,
    `Exercices réussis : ${done} sur ${reports.length}.`,
  );
}

/** How many are done, and which is next. */
export function progressLine(reports: readonly Report[]): string {
  const count = progressCount(reports);
  const next = reports.find(({ status }) => status !== "passed");
  if (next === undefined) return `${count} ${say("Well done!", "Bravo !")}`;
  const file = next.file.endsWith(".ipynb")
    ? next.file
    : `tests/exercises/${fileName(next.exercise)}`;
  return `${count} ${say("Next:", "Suivant :")} ${file}`;
}

/** An outcome that says which file its answer was read from. */
export function withOrigin(outcome: Outcome, file: string): Outcome {
  const [headline, ...rest] = outcome.message.split("\n");
  const origin = say(`(Your answer in ${file})`, `(Votre réponse dans ${file})`);
  return { ...outcome, message: [`${headline} ${origin}`, ...rest].join("\n") };
}

/** What a check found, and where to get help. */
export function feedback({ exercise, status, message }: Report): string {
  const help = `\n  ${
    say("For a hint:", "Pour un indice :")
  } deno task exercises hint ${exercise.name}`;
  return `${SIGNS[status]} ${exercise.name} · ${message}${status === "failed" ? help : ""}`;
}

/** Whether a report has more to say than its sign does. */
export function isWorthReading({ status, message }: Report): boolean {
  return status === "failed" || (status === "passed" && message.includes("\n"));
}
