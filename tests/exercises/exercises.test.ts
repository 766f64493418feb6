// Checks the answers in this folder. An exercise that has not been started is ignored.
import { check } from "../../lib/course/check/check.ts";
import { blank } from "../../lib/course/check/outcome.ts";
import { BUILT_IN, COURSE } from "../../lib/course/course.ts";
import { Source } from "../../lib/typescript/source.ts";
import { loadOwnExercises, mayListOwnExercises } from "../../scripts/course/own.ts";
import {
  declareTest,
  progressLine,
  type Report,
  useTestLanguage,
} from "../../scripts/course/report.ts";
import { addressOf, ANSWER_HOST, FOLDER, writeOwnBlanks } from "../../scripts/course/workspace.ts";
import { TEXTS } from "../support/answers.ts";

useTestLanguage();

// With no permission, each of a teacher's files tests its own exercise.
try {
  if (mayListOwnExercises()) await loadOwnExercises();
} catch (error) {
  Deno.test("tests/own", () => {
    throw Object.assign(error as Error, { stack: "" });
  });
}
if (Deno.permissions.querySync({ name: "write", path: FOLDER }).state === "granted") {
  writeOwnBlanks();
}

// With no permission to read, one answer can still import another.
const urls = BUILT_IN.map(addressOf);
const read = (url: string) => TEXTS[urls.indexOf(url)] ?? ANSWER_HOST.read(url);

const reports: Report[] = [];
for (const exercise of COURSE) {
  const file = addressOf(exercise);
  const text = read(file);
  const outcome = text === undefined
    ? blank()
    : await check(exercise, { source: new Source(text, file) }, { ...ANSWER_HOST, read });
  const report = { exercise, file, ...outcome };
  reports.push(report);
  declareTest(report);
}
addEventListener("unload", () => console.log(progressLine(reports)));
