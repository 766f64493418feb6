/**
 * Opens the notebooks in JupyterLab. See `--help`.
 *
 * @module
 */
import { say, useLanguage } from "../lib/language.ts";
import { copyNotebooks, labLanguage } from "./jupyter/copy.ts";
import { jupyter } from "./jupyter/install.ts";
import { configureLab } from "./jupyter/lab_settings.ts";
import { followProgress } from "./jupyter/live_progress.ts";
import { noMoreWords, parseArgs } from "./support/args.ts";
import { statOf } from "./support/files.ts";
import { chooseLanguage } from "./support/language_option.ts";
import { print, run } from "./support/terminal.ts";

const HELP = [
  `Opens JupyterLab on your copy of the notebooks, in notebooks/work-en or work-fr, where you
left off. A notebook that is already there is never overwritten: delete it to get a fresh one.
If JupyterLab is missing, it is set up in notebooks/.jupyter with micromamba, mamba, conda or uv.

Usage: deno task lab [--lang en|fr] [--update] [--copy-only] [--jupyter OPTIONS...]

  --lang en|fr    by default, the one that you last used, or else your system's
  --update        copy your work into the newest notebooks, keep the old as .bak files, and stop
  --copy-only     make the copy and stop, for VS Code
  --jupyter       all that follows goes to JupyterLab

Examples:
  deno task lab --lang fr
  deno task lab --jupyter --no-browser --port 9000`,
  `Ouvre JupyterLab sur votre copie des carnets, dans notebooks/work-fr ou work-en, là où vous en
étiez. Un carnet déjà présent n’est jamais écrasé : supprimez-le pour en avoir un neuf.
Si JupyterLab manque, il est installé dans notebooks/.jupyter avec micromamba, mamba, conda ou uv.

Usage : deno task lab [--lang en|fr] [--update] [--copy-only] [--jupyter OPTIONS...]

  --lang en|fr    par défaut, la dernière langue utilisée, sinon celle du système
  --update        reporter votre travail dans les derniers carnets, garder les anciens en .bak, puis s’arrêter
  --copy-only     faire la copie puis s’arrêter, pour VS Code
  --jupyter       tout ce qui suit est passé à JupyterLab

Exemples :
  deno task lab --lang fr
  deno task lab --jupyter --no-browser --port 9000`,
] as const;

const MILLISECONDS_TO_STOP = 10_000;

/** JupyterLab sometimes hangs on its way out, after it has stopped its kernels. */
function stop(lab: Deno.ChildProcess): void {
  lab.kill();
  setTimeout(() => lab.kill("SIGKILL"), MILLISECONDS_TO_STOP);
}

/** Parts this command's own arguments from those that go to JupyterLab. */
function splitArguments(args: string[]): { forUs: string[]; forJupyter: string[] } {
  const cut = args.indexOf("--jupyter");
  if (cut < 0) return { forUs: args, forJupyter: [] };
  return { forUs: args.slice(0, cut), forJupyter: args.slice(cut + 1) };
}

await run(async (args) => {
  const { forUs, forJupyter } = splitArguments(args);
  chooseLanguage(forUs);
  const { words, values, flags } = parseArgs(forUs, {
    values: ["lang"],
    flags: ["copy-only", "update", "jupyter"],
  });
  if (flags.has("help")) {
    print(say(...HELP));
    return 0;
  }
  noMoreWords(words);
  const language = labLanguage(values.lang);
  useLanguage(language);
  const copy = copyNotebooks(language, { updating: flags.has("update") });
  if (flags.has("copy-only") || flags.has("update")) return 0;

  const command = await jupyter("lab");
  const options = await configureLab(language);
  await followProgress(language);
  const isRoot = statOf(copy)?.uid === 0;
  if (isRoot) options.push("--allow-root");
  print(
    say(
      "Your work is saved as you type. Ctrl-C stops Lab.",
      "Votre travail est enregistré au fur et à mesure. Ctrl-C arrête Lab.",
    ),
  );
  const lab = command({ args: [...options, ...forJupyter], cwd: copy }).spawn();
  // Ctrl-C reaches JupyterLab too, which asks before it quits: wait for it.
  Deno.addSignalListener("SIGINT", () => {});
  if (Deno.build.os !== "windows") Deno.addSignalListener("SIGTERM", () => stop(lab));
  const { code } = await lab.status;
  return code;
});
