/**
 * What a teacher's file imports: see docs/own-exercises.md. It asks for no permission, and loads in
 * a browser too.
 *
 * @module
 */
import type { Exercise } from "../../lib/course/exercise.ts";
import type { OwnExercise, OwnFunction, Reference } from "../../lib/course/own/definition.ts";
import { register } from "../../lib/course/own/register.ts";
import { moduleName } from "../../lib/course/workspace/answer_files.ts";

export { linkedQueue } from "../../lib/course/queue/shared/links.ts";

/**
 * Adds an exercise to the course, under the name of the file whose `import.meta` is given. Each of
 * `others` is one more function that it asks for.
 */
export async function ownExercise<F extends Reference, Others extends Reference[]>(
  file: ImportMeta,
  definition: OwnExercise<F>,
  ...others: { [I in keyof Others]: OwnFunction<Others[I]> }
): Promise<void> {
  const name = decodeURIComponent(moduleName(file.url));
  const add = (): Exercise =>
    register(name, definition as unknown as OwnExercise, others as unknown as OwnFunction[]);
  const isTestModule = "Deno" in globalThis && file.url === Deno.mainModule;
  if (!isTestModule) {
    add();
    return;
  }
  // Only Deno can load this.
  const { testAlone } = await import("./own_testing.ts");
  await testAlone(name, add);
}
