/**
 * A teacher's exercise under a bare `deno test`, which may neither list a folder nor read a file.
 * `deno.json` makes each teacher's file a test module, and that module checks its own exercise.
 *
 * @module
 */
import { check } from "../../lib/course/check/check.ts";
import { BUILT_IN, OWN_PREFIX } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { say } from "../../lib/language.ts";
import { Source } from "../../lib/typescript/source.ts";
import { learnerText } from "../../tests/texts.ts";
import { HOST } from "./host.ts";
import { checkOwnExercise, faultIn, mayListOwnExercises } from "./own.ts";
import { declareTest, useTestLanguage } from "./report.ts";
import { addressOf } from "./workspace.ts";

/** Whether `tests/exercises/exercises.test.ts` is unable to find a teacher's files by itself. */
export function isTestedAlone(): boolean {
  return !mayListOwnExercises();
}

/** The text of the teacher's file. Deno has loaded it already, so it needs no permission. */
async function mainText(): Promise<string> {
  return (await import(Deno.mainModule, { with: { type: "text" } })).default;
}

/** Declares the test of the exercise that `add` registers. A faulty exercise is a failing test. */
export async function testAlone(name: string, add: () => Exercise): Promise<void> {
  useTestLanguage();
  try {
    const exercise = add();
    await checkOwnExercise(exercise, await mainText());
    await testAnswer(exercise);
  } catch (error) {
    Deno.test(`${OWN_PREFIX}${name}`, () => {
      throw Object.assign(faultIn(name, error), { stack: "" });
    });
  }
}

async function testAnswer(exercise: Exercise): Promise<void> {
  const file = addressOf(exercise);
  const text = await learnerText(file);
  if (text === undefined) {
    const advice = say(
      "deno task exercises writes its file",
      "deno task exercises écrit son fichier",
    );
    Deno.test(`${OWN_PREFIX}${exercise.name} (${advice})`, { ignore: true }, () => {});
    return;
  }
  // One answer may import a numbered one.
  const texts = new Map<string, string | undefined>();
  for (const url of BUILT_IN.map(addressOf)) texts.set(url, await learnerText(url));
  const host = { ...HOST, read: (url: string) => texts.get(url) };
  const outcome = await check(exercise, { source: new Source(text, file) }, host);
  declareTest({ exercise, file, ...outcome });
}
