/**
 * Opens the notebooks in JupyterLab. See `--help`.
 *
 * @module
 */
import { oneOf } from "../lib/errors.ts";
import { languageOf, LANGUAGES } from "../lib/language.ts";
import { jupyter, NOTEBOOKS } from "./jupyter/install.ts";
import { noMoreWords, parseArgs } from "./support/args.ts";
import { statOf, writeAtomically } from "./support/files.ts";
import { print, run } from "./support/terminal.ts";

const HELP = `Opens JupyterLab on your own copy of the notebooks, in notebooks/work-en or work-fr.
A notebook that is already there is never overwritten: delete it to get a fresh one.
If JupyterLab is missing, it is set up in notebooks/.jupyter with micromamba, mamba, conda or uv.

Usage: deno task lab [--lang en|fr] [--copy-only] [--jupyter OPTIONS...]

  --lang en|fr    by default, your system's language
  --copy-only     make the copy and stop, for VS Code
  --jupyter       all that follows goes to JupyterLab

Examples:
  deno task lab --lang fr
  deno task lab --jupyter --no-browser --port 9000`;

await run(async (args) => {
  const cut = args.includes("--jupyter") ? args.indexOf("--jupyter") : args.length;
  const { words, values, flags } = parseArgs(args.slice(0, cut), {
    values: ["lang"],
    flags: ["copy-only", "jupyter"],
  });
  if (flags.has("help")) return print(HELP), 0;
  noMoreWords(words);
  const language = oneOf("language", values.lang ?? languageOf(navigator.language), LANGUAGES);

  const copy = `${NOTEBOOKS}/work-${language}`;
  Deno.mkdirSync(copy, { recursive: true });
  for (const { name, isFile } of Deno.readDirSync(`${NOTEBOOKS}/${language}`)) {
    if (!isFile || statOf(`${copy}/${name}`)) continue;
    writeAtomically(`${copy}/${name}`, Deno.readFileSync(`${NOTEBOOKS}/${language}/${name}`));
  }
  print(`Your notebooks are in ${copy}`);
  if (flags.has("copy-only")) return 0;

  const command = await jupyter("lab");
  const asRoot = statOf(copy)?.uid === 0 ? ["--allow-root"] : [];
  const tour = "--LabApp.default_url=/lab/tree/00-tour.ipynb";
  const lab = command({ args: [tour, ...asRoot, ...args.slice(cut + 1)], cwd: copy }).spawn();
  // Ctrl-C reaches JupyterLab too, which asks before it quits: wait for it.
  Deno.addSignalListener("SIGINT", () => {});
  if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", () => lab.kill());
  return (await lab.status).code;
});
