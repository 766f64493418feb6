/**
 * A teacher's exercise under a bare `deno test`, which may neither list a folder nor read a file.
 * `deno.json` makes each teacher's file a test module, and that module checks its own exercise.
 *
 * @module
 */
import { check } from "../../lib/course/check/check.ts";
import { OWN_PREFIX } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { answerUrl, readAnswer } from "../../lib/course/workspace/answer_files.ts";
import { say } from "../../lib/language.ts";
import { checkOwnExercise, faultIn, mayListOwnExercises } from "./own.ts";
import { declareFailure, declareTest, hostWithoutPermission, useTestLanguage } from "./testing.ts";

/** The text of the teacher's file. Deno has loaded it already, so it needs no permission. */
async function mainText(): Promise<string> {
  return (await import(Deno.mainModule, { with: { type: "text" } })).default;
}

/** Declares the test of the exercise that `add` registers. A faulty exercise is a failing test. */
export async function testAlone(name: string, add: () => Exercise): Promise<void> {
  // With the permission, `tests/exercises/exercises.test.ts` finds the file and tests it.
  if (mayListOwnExercises()) return;
  useTestLanguage();
  try {
    const exercise = add();
    await checkOwnExercise(exercise, await mainText());
    await testAnswer(exercise);
  } catch (error) {
    declareFailure(`${OWN_PREFIX}${name}`, faultIn(name, error));
  }
}

async function testAnswer(exercise: Exercise): Promise<void> {
  const file = answerUrl(exercise);
  const host = await hostWithoutPermission();
  const source = readAnswer(exercise, host);
  if (source === undefined) {
    const advice = say(
      "deno task exercises writes its file",
      "deno task exercises écrit son fichier",
    );
    Deno.test(`${OWN_PREFIX}${exercise.name} (${advice})`, { ignore: true }, () => {});
    return;
  }
  const outcome = await check(exercise, { source }, host);
  declareTest({ exercise, file, notes: [], ...outcome });
}
