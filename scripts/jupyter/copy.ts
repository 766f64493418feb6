/**
 * The learner's own copy of the notebooks.
 *
 * @module
 */
import { type Notebook, serialise } from "../../lib/course/notebook/ipynb.ts";
import { areSame, carriedOver, isBehind } from "../../lib/course/notebook/update.ts";
import { defaultLanguage, type Language, languageOf, say } from "../../lib/language.ts";
import { learnerNotebooks } from "../course/notebooks.ts";
import { backUp, statOf, writeAtomically } from "../support/files.ts";
import { languageNamed } from "../support/language_option.ts";
import { print, warn } from "../support/terminal.ts";
import { LOCAL, NOTEBOOKS } from "./paths.ts";

/** The file that remembers the language of the last run. */
const CHOICE = `${LOCAL}/language`;
/** The `work-fr` of a notebook's path, with its language. */
const WORK_FOLDER = /work-(\w+)/;

/** The language of the last run of Lab; else of the latest notebook; else the system's. */
function usualLanguage(): Language {
  if (statOf(CHOICE)) return languageOf(Deno.readTextFileSync(CHOICE));
  const [latest] = learnerNotebooks();
  const ofLatest = latest?.file.match(WORK_FOLDER)?.[1];
  return ofLatest ? languageOf(ofLatest) : defaultLanguage(navigator.language);
}

/** The language that was asked for, or else the usual one. It is remembered. */
export function labLanguage(asked: string | undefined): Language {
  const language = asked === undefined ? usualLanguage() : languageNamed(asked);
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

/** Brings one notebook up to date, and keeps a backup if that changes it. */
function update(path: string, original: string): void {
  const old = notebookIn(path);
  if (old === undefined) {
    warn(say(
      `${path} is not a notebook, and is left as it is.`,
      `${path} n’est pas un carnet, et reste tel quel.`,
    ));
    return;
  }
  const merged = carriedOver(old, notebookIn(original)!);
  if (areSame(old, merged)) return;
  const backup = backUp(path);
  writeAtomically(path, serialise(merged));
  print(say(
    `Updated, with your work. The old one is ${backup}`,
    `Mis à jour, avec votre travail. L’ancien est ${backup}`,
  ));
}

/** Copies the notebooks that the learner lacks, and returns their folder. The others change only if asked. */
export function copyNotebooks(language: Language, { updating }: { updating: boolean }): string {
  const copy = `${NOTEBOOKS}/work-${language}`;
  let isAnyBehind = false;
  Deno.mkdirSync(copy, { recursive: true });
  for (const { name, isFile } of Deno.readDirSync(`${NOTEBOOKS}/${language}`)) {
    if (!isFile) continue;
    const path = `${copy}/${name}`;
    const original = `${NOTEBOOKS}/${language}/${name}`;
    if (!statOf(path)) writeAtomically(path, Deno.readFileSync(original));
    else if (updating) update(path, original);
    else if (isBehind(notebookIn(path), notebookIn(original)!)) isAnyBehind = true;
  }
  print(say(`Your notebooks are in ${copy}`, `Vos carnets sont dans ${copy}`));
  if (isAnyBehind) {
    print(say(
      "There are newer ones: deno task lab --update carries your work into them.",
      "Il en existe de plus récents : deno task lab --update y reporte votre travail.",
    ));
  }
  return copy;
}
