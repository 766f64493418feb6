// Before it runs anything, Deno loads every file that the template of an `import()` could name.
// Those files then need no permission. The template must start with `./`, hence this file's place.

/** The text of a file of `tests/exercises/`, if there is one. */
export async function learnerText(url: string): Promise<string | undefined> {
  const name = url.replace(/^.*\/|\.ts$/g, "");
  try {
    return (await import(`./exercises/${name}.ts`, { with: { type: "text" } })).default;
  } catch {
    return undefined;
  }
}
