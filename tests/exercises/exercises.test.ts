// Checks the answers in this folder. An exercise that has not been started is ignored.
import { check } from "../../lib/course/check/check.ts";
import { COURSE, fileName } from "../../lib/course/course.ts";
import { languageOf, useLanguage } from "../../lib/language.ts";
import { Source } from "../../lib/typescript/source.ts";
import { HOST } from "../../scripts/course/host.ts";
import {
  feedback,
  isWorthReading,
  progressLine,
  type Report,
} from "../../scripts/course/report.ts";
import { TEXTS } from "../support/answers.ts";

const asked = Deno.args.join(" ").match(/--lang[ =](\w+)/)?.[1];
useLanguage(languageOf(asked ?? navigator.language));

const urls = COURSE.map((exercise) => import.meta.resolve(`./${fileName(exercise)}`));
// With no permission to read, one answer can still import another.
const host = { ...HOST, read: (url: string) => TEXTS[urls.indexOf(url)] ?? HOST.read(url) };

const reports: Report[] = [];
for (const [i, exercise] of COURSE.entries()) {
  const outcome = await check(exercise, { source: new Source(TEXTS[i], urls[i]) }, host);
  const report = { exercise, file: urls[i], ...outcome };
  reports.push(report);
  Deno.test(fileName(exercise).slice(0, -3), { ignore: report.status === "todo" }, () => {
    if (report.status === "failed") {
      // A real trace would only show the checker: point at the learner's file instead.
      throw Object.assign(new Error(feedback(report)), { stack: `Error\n    at ${urls[i]}:1:1` });
    }
    if (isWorthReading(report)) console.log(feedback(report));
  });
}
addEventListener("unload", () => console.log(progressLine(reports)));
