/**
 * Writes a copy of the course for students. See `--help`.
 *
 * @module
 */
import { counted } from "../lib/draw/words.ts";
import { refuse } from "../lib/errors.ts";
import { say } from "../lib/language.ts";
import { choiceOf } from "./handout/choice.ts";
import { courseCopy } from "./handout/contents.ts";
import { checkFolder, writeFolder } from "./handout/files.ts";
import { noMoreWords, parseArgs } from "./support/args.ts";
import { userPath } from "./support/files.ts";
import { chooseLanguage } from "./support/language_option.ts";
import { print, run } from "./support/terminal.ts";

const HELP = [
  `Writes a working copy of the course for students: blank exercises, their notebooks, hints and
checks, and no readable solutions. docs/teachers.md says what could still be recovered.

Usage: deno task handout DIR [--only NAMES] [--lang en|fr]

  DIR             a new or empty folder, outside the project
  --only NAMES    names, numbers, sheets or questions, with commas; by default, every exercise
  --lang en|fr    the language of its blanks, its README and its commands

Examples:
  deno task handout ../course
  deno task handout ../week-3 --only queue,has-path,maze.7 --lang fr`,
  `Écrit une copie du cours pour les étudiants : exercices à compléter, carnets, indices et
vérifications, sans corrigé lisible. docs/teachers.md dit ce que l’on pourrait encore retrouver.

Usage : deno task handout DOSSIER [--only NOMS] [--lang en|fr]

  DOSSIER         un dossier nouveau ou vide, hors du projet
  --only NOMS     noms, numéros, sujets ou questions, séparés par des virgules ; par défaut, tout
  --lang en|fr    la langue de ses exercices, de son README et de ses commandes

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
  const choice = await choiceOf(values, false);
  const folder = userPath(name);
  checkFolder(folder, name);
  writeFolder(courseCopy(choice), folder);
  const count = counted(choice.exercises.length, "exercise", "exercice");
  print(say(
    `${name} holds ${count}. Students start with its README.md.`,
    `${name} contient ${count}. Les étudiants commencent par son README.md.`,
  ));
  return 0;
});
