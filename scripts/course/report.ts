import type { Outcome } from "../../lib/course/check/outcome.ts";
import { fileName } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { languageOf, say, useLanguage } from "../../lib/language.ts";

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
  const offersHelp = status === "failed" && exercise.hints.length > 0;
  return `${SIGNS[status]} ${exercise.name} · ${message}${offersHelp ? help : ""}`;
}

/** Whether a report has more to say than its sign does. */
export function isWorthReading({ status, message }: Report): boolean {
  return status === "failed" || (status === "passed" && message.includes("\n"));
}

/** Under `deno test`: speaks the language of `-- --lang`, or else the system's. */
export function useTestLanguage(): void {
  const asked = Deno.args.join(" ").match(/--lang[ =](\w+)/)?.[1];
  useLanguage(languageOf(asked ?? navigator.language));
}

/** Under `deno test`: makes a test of a report. An exercise that is not started is ignored. */
export function declareTest(report: Report): void {
  const name = fileName(report.exercise).replace(/\.ts$/, "");
  Deno.test(name, { ignore: report.status === "todo" }, () => {
    if (report.status === "failed") {
      // A real trace would only show the checker: point at the learner's file instead.
      const stack = `Error\n    at ${report.file}:1:1`;
      throw Object.assign(new Error(feedback(report)), { stack });
    }
    if (isWorthReading(report)) console.log(feedback(report));
  });
}
