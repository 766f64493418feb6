/**
 * What a teacher's file imports: see docs/own-exercises.md. None of it asks for a permission.
 *
 * @module
 */
import type { Exercise } from "../../lib/course/exercise.ts";
import type { OwnExercise, Reference } from "../../lib/course/own/definition.ts";
import { register } from "../../lib/course/own/register.ts";
import { moduleName } from "../../tests/texts.ts";
import { mayListOwnExercises } from "./own.ts";
import { testAlone } from "./own_testing.ts";

/** Adds an exercise to the course, under the name of the file whose `import.meta` is given. */
export async function ownExercise<F extends Reference>(
  file: ImportMeta,
  definition: OwnExercise<F>,
): Promise<void> {
  const name = decodeURIComponent(moduleName(file.url));
  const add = (): Exercise => register(name, definition as unknown as OwnExercise);
  if (file.url !== Deno.mainModule) {
    add();
    return;
  }
  // With the permission, `tests/exercises/exercises.test.ts` finds the file and tests it.
  if (!mayListOwnExercises()) await testAlone(name, add);
}
