// Checks the answers in this folder. An exercise that has not been started is ignored.
import { COURSE, fileName } from "../../lib/course/course.ts";
import { checkFile } from "../../lib/course/load.ts";
import { languageOf, useLanguage } from "../../lib/language.ts";
import { guard } from "../../scripts/course/guard.ts";
import { feedback, progressLine, type Report } from "../../scripts/course/report.ts";
import { TEXTS } from "../support/answers.ts";

const asked = Deno.args.join(" ").match(/--lang[ =](\w+)/)?.[1];
useLanguage(languageOf(asked ?? navigator.language));

const reports: Report[] = [];
for (const [i, exercise] of COURSE.entries()) {
  const file = { text: TEXTS[i], url: import.meta.resolve(`./${fileName(exercise)}`) };
  const report = { exercise, ...await checkFile(exercise, file, guard) };
  reports.push(report);
  Deno.test(fileName(exercise).slice(0, -3), { ignore: report.status === "todo" }, () => {
    if (report.status === "passed") return;
    // A real trace would only show the checker: point at the learner's file instead.
    throw Object.assign(new Error(feedback(report)), { stack: `Error\n    at ${file.url}:1:1` });
  });
}
addEventListener("unload", () => console.log(progressLine(reports)));
