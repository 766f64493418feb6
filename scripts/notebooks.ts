/**
 * Builds and executes the notebooks. See `--help`.
 *
 * @module
 */
import { serialise } from "../lib/course/notebook/ipynb.ts";
import { oneOf } from "../lib/errors.ts";
import { type Language, LANGUAGES } from "../lib/language.ts";
import { execute } from "./jupyter/execute.ts";
import { buildNotebook, notebookNames, toSave } from "./jupyter/notebook.ts";
import { NOTEBOOKS } from "./jupyter/paths.ts";
import { parseArgs } from "./support/args.ts";
import { writeAtomically } from "./support/files.ts";
import { loadFmt } from "./support/fmt.ts";
import { bytesText } from "./support/format.ts";
import { print, run } from "./support/terminal.ts";

const HELP =
  `Makes notebooks/en and notebooks/fr from notebooks/src, and runs them to save their outputs.

Usage: deno task notebooks [NAME...]

Examples:
  deno task notebooks
  deno task notebooks 02-taquin`;

async function rebuild(name: string, language: Language): Promise<void> {
  const executed = await execute(buildNotebook(name, { language, answers: "blank" }));
  const text = serialise(toSave(executed));
  Deno.mkdirSync(`${NOTEBOOKS}/${language}`, { recursive: true });
  writeAtomically(`${NOTEBOOKS}/${language}/${name}.ipynb`, text);
  print(`notebooks/${language}/${name}.ipynb, ${bytesText(text.length)}`);
}

await run(async (args) => {
  const { words, flags } = parseArgs(args, {});
  if (flags.has("help")) {
    print(HELP);
    return 0;
  }
  const asked = words.map((word) => oneOf("notebook", word, notebookNames()));
  const names = asked.length > 0 ? asked : notebookNames();
  await loadFmt();
  for (const name of names) {
    for (const language of LANGUAGES) await rebuild(name, language);
  }
  return 0;
});
