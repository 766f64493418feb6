// Before it runs anything, Deno loads every file that the template of an `import()` could name.
// Those files then need no permission. The template must start with `./`, hence this file's place.
import { textOf } from "../lib/bytes.ts";
import { moduleName } from "../lib/course/workspace/answer_files.ts";

/** The text of a file of `tests/exercises/`, if there is one. */
export async function learnerText(url: string): Promise<string | undefined> {
  const name = moduleName(url);
  try {
    const module = await import(`./exercises/${name}.ts`, { with: { type: "bytes" } });
    return textOf(module.default);
  } catch {
    return undefined;
  }
}
