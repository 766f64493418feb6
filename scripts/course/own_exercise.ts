/**
 * What a teacher's file imports: see docs/own-exercises.md. None of it asks for a permission.
 *
 * @module
 */
import type { Exercise } from "../../lib/course/exercise.ts";
import type { OwnExercise, Reference } from "../../lib/course/own/definition.ts";
import { register } from "../../lib/course/own/register.ts";
import { isTestedAlone, testAlone } from "./own_testing.ts";

/** Adds an exercise to the course, under the name of the file whose `import.meta` is given. */
export async function ownExercise<F extends Reference>(
  file: ImportMeta,
  definition: OwnExercise<F>,
): Promise<void> {
  const name = decodeURIComponent(file.url.replace(/^.*\/|\.ts$/g, ""));
  const add = (): Exercise => register(name, definition as unknown as OwnExercise);
  if (file.url !== Deno.mainModule) add();
  else if (isTestedAlone()) await testAlone(name, add);
}
