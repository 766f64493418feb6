/**
 * The learner's answers as tests of `deno test`.
 *
 * @module
 */
import { fileStem } from "../../lib/course/workspace/answer_files.ts";
import { languageOf, useLanguage } from "../../lib/language.ts";
import { feedback, isWorthReading, type Report } from "./report.ts";

/** `--lang fr` or `--lang=fr`, with that language. */
const LANGUAGE_OPTION = /--lang[ =](\w+)/;

/** Speaks the language of `-- --lang`, or else the system's. */
export function useTestLanguage(): void {
  const asked = Deno.args.join(" ").match(LANGUAGE_OPTION)?.[1];
  useLanguage(languageOf(asked ?? navigator.language));
}

/** Makes a test of a report. An exercise that is not started is ignored. */
export function declareTest(report: Report): void {
  Deno.test(fileStem(report.exercise), { ignore: report.status === "todo" }, () => {
    if (report.status === "failed") {
      // A real trace would only show the checker: point at the learner's file instead.
      const stack = `Error\n    at ${report.file}:1:1`;
      throw Object.assign(new Error(feedback(report)), { stack });
    }
    if (isWorthReading(report)) console.log(feedback(report));
  });
}

/** Makes a test that fails with the message of `error`, and no trace. */
export function declareFailure(name: string, error: Error): void {
  Deno.test(name, () => {
    throw Object.assign(error, { stack: "" });
  });
}
