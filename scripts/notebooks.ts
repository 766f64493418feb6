/**
 * Builds and executes the notebooks. See `--help`.
 *
 * @module
 */
import { oneOf } from "../lib/errors.ts";
import { LANGUAGES } from "../lib/language.ts";
import { NOTEBOOKS } from "./jupyter/install.ts";
import { buildNotebook, execute, notebookNames, serialise, toSave } from "./jupyter/notebook.ts";
import { parseArgs } from "./support/args.ts";
import { writeAtomically } from "./support/files.ts";
import { print, run } from "./support/terminal.ts";

const HELP =
  `Makes notebooks/en and notebooks/fr from notebooks/src, and runs them to save their outputs.

Usage: deno task notebooks [NAME...]

Examples:
  deno task notebooks
  deno task notebooks 02-taquin`;

await run(async (args) => {
  const { words, flags } = parseArgs(args, {});
  if (flags.has("help")) return print(HELP), 0;
  const names = words.map((word) => oneOf("notebook", word, notebookNames()));
  for (const name of names.length > 0 ? names : notebookNames()) {
    for (const language of LANGUAGES) {
      const text = serialise(
        toSave(await execute(buildNotebook(name, { language, answers: "blank" }))),
      );
      Deno.mkdirSync(`${NOTEBOOKS}/${language}`, { recursive: true });
      writeAtomically(`${NOTEBOOKS}/${language}/${name}.ipynb`, text);
      print(`notebooks/${language}/${name}.ipynb, ${Math.round(text.length / 1000)} kB`);
    }
  }
  return 0;
});
