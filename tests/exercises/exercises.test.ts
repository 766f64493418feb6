// Checks the answers in this folder. An exercise that has not been started is ignored.
import { check } from "../../lib/course/check/check.ts";
import { blank } from "../../lib/course/check/outcome.ts";
import { BUILT_IN } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { answerUrl, readAnswer } from "../../lib/course/workspace/answer_files.ts";
import { offeredExercises } from "../../scripts/course/edition.ts";
import { loadOwnExercises, mayListOwnExercises } from "../../scripts/course/own.ts";
import { progressLine, type Report } from "../../scripts/course/report.ts";
import { declareFailure, declareTest, useTestLanguage } from "../../scripts/course/testing.ts";
import { ANSWER_HOST, FOLDER, writeOwnBlanks } from "../../scripts/course/workspace.ts";
import { TEXTS } from "../support/answers.ts";

useTestLanguage();

// With no permission, each of a teacher's files tests its own exercise.
try {
  if (mayListOwnExercises()) await loadOwnExercises();
} catch (error) {
  declareFailure("tests/own", error as Error);
}
const mayWrite = Deno.permissions.querySync({ name: "write", path: FOLDER }).state === "granted";
if (mayWrite) writeOwnBlanks();

// With no permission to read, one answer can still import another.
const urls = BUILT_IN.map(answerUrl);
const host = {
  ...ANSWER_HOST,
  read: (url: string) => TEXTS[urls.indexOf(url)] ?? ANSWER_HOST.read(url),
};

async function reportOn(exercise: Exercise): Promise<Report> {
  const source = readAnswer(exercise, host);
  const outcome = source ? await check(exercise, { source }, host) : blank();
  return { exercise, file: answerUrl(exercise), ...outcome };
}

const reports: Report[] = [];
for (const exercise of offeredExercises()) {
  const report = await reportOn(exercise);
  reports.push(report);
  declareTest(report);
}
addEventListener("unload", () => console.log(progressLine(reports)));
