/**
 * The learner's own copy of the notebooks.
 *
 * @module
 */
import { type Language, languageOf, say } from "../../lib/language.ts";
import { ownNotebooks } from "../course/notebooks.ts";
import { backUp, statOf, writeAtomically } from "../support/files.ts";
import { languageNamed } from "../support/language_option.ts";
import { print, warn } from "../support/terminal.ts";
import { LOCAL, NOTEBOOKS } from "./install.ts";
import { type Notebook, serialise } from "./notebook.ts";
import { areSame, carriedOver } from "./update.ts";

const CHOICE = `${LOCAL}/language`;

/** The language that was asked for; else the last one used; else the system's. It is remembered. */
export function labLanguage(asked: string | undefined): Language {
  const stored = statOf(CHOICE) ? Deno.readTextFileSync(CHOICE) : undefined;
  const used = stored ?? ownNotebooks()[0]?.file.match(/work-(\w+)/)?.[1];
  const language = asked === undefined
    ? languageOf(used ?? navigator.language)
    : languageNamed(asked);
  Deno.mkdirSync(LOCAL, { recursive: true });
  writeAtomically(CHOICE, language);
  return language;
}

function notebookIn(path: string): Notebook | undefined {
  try {
    const notebook = JSON.parse(Deno.readTextFileSync(path));
    return Array.isArray(notebook.cells) ? notebook : undefined;
  } catch {
    return undefined;
  }
}

/** Brings one notebook up to date, or only says whether it is behind. */
function update(path: string, original: string, isAsked: boolean): boolean {
  const old = notebookIn(path);
  if (old === undefined) {
    if (isAsked) {
      warn(
        say(
          `${path} is not a notebook, and is left as it is.`,
          `${path} n’est pas un carnet, et reste tel quel.`,
        ),
      );
    }
    return false;
  }
  const merged = carriedOver(old, notebookIn(original)!);
  if (areSame(old, merged)) return false;
  if (!isAsked) {
    return !areSame(old, notebookIn(original)!) &&
      old.cells.every((cell) => !cell.metadata?.dedale);
  }
  const backup = backUp(path);
  writeAtomically(path, serialise(merged));
  print(
    say(
      `Updated, with your work. The old one is ${backup}`,
      `Mis à jour, avec votre travail. L’ancien est ${backup}`,
    ),
  );
  return false;
}

/** Copies the notebooks that the learner lacks, and returns their folder. The others change only if asked. */
export function copyNotebooks(language: Language, { updating }: { updating: boolean }): string {
  const copy = `${NOTEBOOKS}/work-${language}`;
  let isBehind = false;
  Deno.mkdirSync(copy, { recursive: true });
  for (const { name, isFile } of Deno.readDirSync(`${NOTEBOOKS}/${language}`)) {
    const [path, original] = [`${copy}/${name}`, `${NOTEBOOKS}/${language}/${name}`];
    if (!isFile) continue;
    if (!statOf(path)) writeAtomically(path, Deno.readFileSync(original));
    else if (update(path, original, updating)) isBehind = true;
  }
  print(say(`Your notebooks are in ${copy}`, `Vos carnets sont dans ${copy}`));
  if (isBehind) {
    print(say(
      "There are newer ones: deno task lab --update carries your work into them.",
      "Il en existe de plus récents : deno task lab --update y reporte votre travail.",
    ));
  }
  return copy;
}
