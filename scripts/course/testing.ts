/**
 * The learner's answers as tests of `deno test`.
 *
 * @module
 */
import type { Host } from "../../lib/course/check/host.ts";
import { COURSE } from "../../lib/course/course.ts";
import { answerUrl, fileStem } from "../../lib/course/workspace/answer_files.ts";
import { defaultLanguage, languageOf, say, useLanguage } from "../../lib/language.ts";
import { learnerText } from "../../tests/texts.ts";
import { unreadablePlaces } from "./notebooks.ts";
import { ROOT } from "./project.ts";
import { feedback, isWorthReading, progressLine, type Report } from "./report.ts";
import { ANSWER_HOST } from "./workspace.ts";

/** `--lang fr` or `--lang=fr`, with that language. */
const LANGUAGE_OPTION = /--lang[ =](\w+)/;

/** Speaks the language of `-- --lang`, or else the system's. */
export function useTestLanguage(): void {
  const asked = Deno.args.join(" ").match(LANGUAGE_OPTION)?.[1];
  useLanguage(asked ? languageOf(asked) : defaultLanguage(navigator.language));
}

/** A host that reads the exercises' files even if it may read nothing. */
export async function hostWithoutPermission(): Promise<Host> {
  const texts = new Map<string, string | undefined>();
  for (const url of COURSE.map(answerUrl)) texts.set(url, await learnerText(url));
  return { ...ANSWER_HOST, read: (url) => ANSWER_HOST.read(url) ?? texts.get(url) };
}

/** Whether the answers in notebooks can be looked at, which a bare `deno test` may not do. */
export function mayReadNotebooks(): boolean {
  return Deno.permissions.querySync({ name: "read", path: ROOT }).state === "granted";
}

/** What the count of exercises done leaves out. */
function blindSpots(): string[] {
  if (mayReadNotebooks()) return unreadablePlaces();
  return [say(
    "This counts only the files of tests/exercises. To count your notebooks too: deno task exercises",
    "Seuls les fichiers de tests/exercises sont comptés. Pour compter aussi vos carnets : deno task exercises",
  )];
}

/** Makes a test of a report. An exercise that is not started is ignored. */
export function declareTest(report: Report, ending = ""): void {
  Deno.test(fileStem(report.exercise), { ignore: report.status === "todo" }, () => {
    if (report.status === "failed") {
      // A real trace would only show the checker: point at the learner's file instead.
      const stack = `Error\n    at ${report.file}:1:1`;
      throw Object.assign(new Error(feedback(report) + ending), { stack });
    }
    if (isWorthReading(report)) console.log(feedback(report));
  });
}

/** Makes a test of each report, and ends on how many are done. Deno prints the failures last. */
export function declareTests(reports: readonly Report[]): void {
  const progress = [...blindSpots(), progressLine(reports)].join("\n");
  const lastFailure = reports.findLast(({ status }) => status === "failed");
  for (const report of reports) {
    declareTest(report, report === lastFailure ? `\n\n${progress}` : "");
  }
  if (lastFailure === undefined) addEventListener("unload", () => console.log(progress));
}

/** Makes a test that fails with the message of `error`, and no trace. */
export function declareFailure(name: string, error: Error): void {
  Deno.test(name, () => {
    throw Object.assign(error, { stack: "" });
  });
}
