// Checks the answers in this folder. An exercise that has not been started is ignored.
import { check } from "../../lib/course/check/check.ts";
import { blank } from "../../lib/course/check/outcome.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { answerUrl, readAnswer } from "../../lib/course/workspace/answer_files.ts";
import { offeredExercises } from "../../lib/course/edition.ts";
import { loadOwnExercises, mayListOwnExercises } from "../../scripts/course/own.ts";
import type { Report } from "../../scripts/course/report.ts";
import { checkSetUp } from "../../scripts/course/set_up.ts";
import {
  declareFailure,
  declareTests,
  hostWithoutPermission,
  mayReadNotebooks,
  useTestLanguage,
} from "../../scripts/course/testing.ts";
import { checkLearner, FOLDER, writeOwnBlanks } from "../../scripts/course/workspace.ts";

useTestLanguage();

// With no permission, each of a teacher's files tests its own exercise.
try {
  if (mayListOwnExercises()) await loadOwnExercises();
} catch (error) {
  declareFailure("tests/own", error as Error);
}
const mayWrite = Deno.permissions.querySync({ name: "write", path: FOLDER }).state === "granted";
if (mayWrite) writeOwnBlanks();

const host = await hostWithoutPermission();
Deno.test("set-up", () => checkSetUp(host));

async function reportOn(exercise: Exercise): Promise<Report> {
  if (mayReadNotebooks()) return await checkLearner(exercise);
  const source = readAnswer(exercise, host);
  const outcome = source ? await check(exercise, { source }, host) : blank();
  return { exercise, file: answerUrl(exercise), notes: [], ...outcome };
}

const reports: Report[] = [];
for (const exercise of offeredExercises()) reports.push(await reportOn(exercise));
declareTests(reports);
