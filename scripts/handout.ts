/**
 * Writes a copy of the course for students. See `--help`.
 *
 * @module
 */
import { COURSE, exercisesFor } from "../lib/course/course.ts";
import { counted } from "../lib/draw/words.ts";
import { say } from "../lib/language.ts";
import { loadOwnExercises } from "./course/own.ts";
import { courseFiles } from "./handout/contents.ts";
import { checkFolder, writeFiles } from "./handout/files.ts";
import { notebookFiles } from "./handout/notebooks.ts";
import { readme } from "./handout/readme.ts";
import { noMoreWords, parseArgs, refuse } from "./support/args.ts";
import { userPath } from "./support/files.ts";
import { chooseLanguage, languageNamed } from "./support/language_option.ts";
import { print, run } from "./support/terminal.ts";

const HELP = [
  `Writes a working copy of the course for students: blank exercises, their notebooks, hints and
checks, and no readable solutions. docs/teachers.md says what could still be recovered.

Usage: deno task handout DIR [--only NAMES] [--lang en|fr]

  DIR             a new or empty folder, outside the project
  --only NAMES    names, numbers, sheets or questions, with commas; by default, every exercise
  --lang en|fr    the language of its README, and the default language of its commands

Examples:
  deno task handout ../course
  deno task handout ../week-3 --only queue,has-path,maze.7 --lang fr`,
  `Écrit une copie du cours pour les étudiants : exercices à compléter, carnets, indices et
vérifications, sans corrigé lisible. docs/teachers.md dit ce que l’on pourrait encore retrouver.

Usage : deno task handout DOSSIER [--only NOMS] [--lang en|fr]

  DOSSIER         un dossier nouveau ou vide, hors du projet
  --only NOMS     noms, numéros, sujets ou questions, séparés par des virgules ; par défaut, tout
  --lang en|fr    la langue de son README, et celle de ses commandes par défaut

Exemples :
  deno task handout ../cours
  deno task handout ../semaine-3 --only queue,has-path,maze.7 --lang fr`,
] as const;

await run(async (args) => {
  chooseLanguage(args);
  const { words, values, flags } = parseArgs(args, { values: ["only", "lang"] });
  if (flags.has("help")) {
    print(say(...HELP));
    return 0;
  }
  const [name, ...others] = words;
  if (!name) {
    refuse(
      "name the folder to write, as in: deno task handout ../course",
      "nommez le dossier à écrire, par exemple : deno task handout ../cours",
    );
  }
  noMoreWords(others);
  await loadOwnExercises();
  const chosen = values.only === undefined ? COURSE : exercisesFor(values.only);
  const language = values.lang === undefined ? undefined : languageNamed(values.lang);
  const folder = userPath(name);
  checkFolder(folder, name);

  const files = new Map([...courseFiles(chosen, language), ...notebookFiles(chosen)]);
  // Building the notebooks has gone through each language.
  chooseLanguage(args);
  files.set("README.md", readme(chosen));
  writeFiles(files, folder);
  const count = counted(chosen.length, "exercise", "exercice");
  print(say(
    `${name} holds ${count}. Students start with its README.md.`,
    `${name} contient ${count}. Les étudiants commencent par son README.md.`,
  ));
  return 0;
});
