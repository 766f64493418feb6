/**
 * Writes the course as a static site. See `--help`.
 *
 * @module
 */
import { counted } from "../lib/draw/words.ts";
import { refuse, wholeNumber } from "../lib/errors.ts";
import { say } from "../lib/language.ts";
import { choiceOf } from "./handout/choice.ts";
import { checkFolder, writeFolder } from "./handout/files.ts";
import { siteFiles } from "./site/contents.ts";
import { serve } from "./site/serve.ts";
import { noMoreWords, parseArgs } from "./support/args.ts";
import { statOf, userPath } from "./support/files.ts";
import { chooseLanguage } from "./support/language_option.ts";
import { print, run } from "./support/terminal.ts";

const HELP = [
  `Writes the course as a folder of static files, for any web server. Students open its address,
and install nothing. The first run sets JupyterLite up, with micromamba, mamba, conda or uv.

Usage: deno task site DIR [--only NAMES] [--lang en|fr] [--solutions] [--serve [--port N]]

  DIR             a new or empty folder, outside the project
  --only NAMES    names, numbers, sheets or questions, with commas; by default, every exercise
  --lang en|fr    its only language; by default, each student chooses
  --solutions     keep the reference answers
  --serve         then show it on this machine; alone, it also shows a site that is already there
  --port N        by default, 8000

Examples:
  deno task site ../site --serve
  deno task site ../week-3 --only queue,has-path --lang fr`,
  `Écrit le cours sous forme d’un dossier de fichiers statiques, pour tout serveur web. Les étudiants
ouvrent son adresse, sans rien installer. Le premier lancement installe JupyterLite, avec
micromamba, mamba, conda ou uv.

Usage : deno task site DOSSIER [--only NOMS] [--lang en|fr] [--solutions] [--serve [--port N]]

  DOSSIER         un dossier nouveau ou vide, hors du projet
  --only NOMS     noms, numéros, sujets ou questions, séparés par des virgules ; par défaut, tout
  --lang en|fr    sa seule langue ; par défaut, chaque étudiant choisit
  --solutions     garder les corrigés
  --serve         le montrer ensuite sur cette machine ; seul, montre aussi un site déjà écrit
  --port N        par défaut, 8000

Exemples :
  deno task site ../site --serve
  deno task site ../semaine-3 --only queue,has-path --lang fr`,
] as const;

const USUAL_PORT = "8000";
const LAST_PORT = 65_535;

await run(async (args) => {
  chooseLanguage(args);
  const { words, values, flags } = parseArgs(args, {
    values: ["only", "lang", "port"],
    flags: ["solutions", "serve"],
  });
  if (flags.has("help")) {
    print(say(...HELP));
    return 0;
  }
  const [name, ...others] = words;
  if (!name) {
    refuse(
      "name the folder to write, as in: deno task site ../site",
      "nommez le dossier à écrire, par exemple : deno task site ../site",
    );
  }
  noMoreWords(others);
  const port = Number(values.port ?? USUAL_PORT);
  wholeNumber("--port", port, [0, LAST_PORT]);
  const folder = userPath(name);
  const choosesContents = values.only ?? values.lang ?? flags.has("solutions");
  const isOnlyServed = flags.has("serve") && !choosesContents &&
    statOf(`${folder}/course/outline.json`);
  if (!isOnlyServed) {
    const choice = await choiceOf(values, flags.has("solutions"));
    checkFolder(folder, name);
    writeFolder(await siteFiles(choice), folder);
    const count = counted(choice.exercises.length, "exercise", "exercice");
    print(say(
      `${name} holds ${count}. Put it on a web server, and give students its address.`,
      `${name} contient ${count}. Déposez-le sur un serveur web, et donnez son adresse aux étudiants.`,
    ));
  }
  if (!flags.has("serve")) return 0;
  const server = serve(folder, port);
  const address = `http://127.0.0.1:${server.addr.port}/`;
  print(say(`Open ${address} (Ctrl-C stops).`, `Ouvrez ${address} (Ctrl-C pour arrêter).`));
  await server.finished;
  return 0;
});
