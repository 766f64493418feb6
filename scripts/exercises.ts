/**
 * The course on the command line. See `--help`.
 *
 * @module
 */
import { dirname } from "node:path";
import { COURSE, exerciseFor, fileName } from "../lib/course/course.ts";
import type { Exercise } from "../lib/course/exercise.ts";
import { isItShortest } from "../lib/course/maze/quizzes.ts";
import { solutionOf, wrap } from "../lib/course/source.ts";
import { InputError, oneOf } from "../lib/errors.ts";
import { say } from "../lib/language.ts";
import { writeFilm } from "./course/film.ts";
import { ROOT, workFolders } from "./course/notebooks.ts";
import { ownPathText } from "./course/own_path.ts";
import { loadOwnExercises } from "./course/own.ts";
import { feedback, isWorthReading, progressLine, type Report, SIGNS } from "./course/report.ts";
import {
  checkFile,
  checkOwn,
  checkReference,
  FOLDER,
  nextHint,
  pathOf,
  referenceSource,
  reset,
  writeOwnBlanks,
} from "./course/workspace.ts";
import { noMoreWords, parseArgs } from "./support/args.ts";
import { loadColours } from "./support/colours.ts";
import { statOf, userPath } from "./support/files.ts";
import { chooseLanguage } from "./support/language_option.ts";
import { print, run, write } from "./support/terminal.ts";

const HELP = [
  `Checks your answers, which you write in tests/exercises/ or in your notebooks.

Usage: deno task exercises [NAME]        the list with your progress, or one exercise
       deno task exercises FILE...       answers kept elsewhere, named as the blanks are
       deno task exercises hint NAME     a nudge; ask again for the idea, then an outline
       deno task exercises film NAME     a page that steps through your code; --out F.html
       deno task exercises solution NAME
       deno task exercises reset NAME    start again; your work is kept in a .bak file

  --watch         check again whenever a file is saved
  --lang en|fr    by default, your system's language
  --json          one JSON object a line for each exercise
  --reference     check the reference answers instead of yours

Examples:
  deno task exercises --watch
  deno task exercises hint queue-add

Exit status: 1 if an answer is wrong, 2 for a bad command, otherwise 0.`,
  `Vérifie vos réponses, que vous écrivez dans tests/exercises/ ou dans vos carnets.

Usage : deno task exercises [NOM]        la liste et vos progrès, ou un seul exercice
        deno task exercises FICHIER...   des réponses rangées ailleurs, sous les mêmes noms
        deno task exercises hint NOM     un coup de pouce ; redemandez pour l’idée, puis le plan
        deno task exercises film NOM     une page qui déroule votre code ; --out F.html
        deno task exercises solution NOM
        deno task exercises reset NOM    recommencer ; votre travail est gardé dans un .bak

  --watch         revérifier à chaque enregistrement
  --lang en|fr    par défaut, la langue du système
  --json          un objet JSON par ligne et par exercice
  --reference     vérifier les corrigés au lieu de vos réponses

Exemples :
  deno task exercises --watch
  deno task exercises hint queue-add

Code de sortie : 1 si une réponse est fausse, 2 si la commande est incorrecte, sinon 0.`,
] as const;

const WAITING = [
  "Waiting for you to save. Ctrl-C quits.",
  "En attente d’un enregistrement. Ctrl-C pour quitter.",
] as const;

const WIDTH = 96;

function showHints(exercise: Exercise): void {
  const total = exercise.hints.length;
  if (total === 0) {
    return print(say("This exercise has no hint.", "Cet exercice n’a pas d’indice."));
  }
  const shown = exercise.hints.slice(0, nextHint(exercise));
  for (const [i, hint] of shown.entries()) {
    const title = say(`Hint ${i + 1} of ${total}:`, `Indice ${i + 1} sur ${total} :`);
    print(wrap(`${title} ${say(...hint)}`, WIDTH).join("\n"));
  }
  if (shown.length < total) print(say("Ask again for the next.", "Redemandez pour le suivant."));
}

const ACTIONS: Record<string, (exercise: Exercise) => void> = {
  hint: showHints,
  solution: (exercise) => print(solutionOf(exercise, referenceSource(exercise))),
  reset(exercise): void {
    const backup = reset(exercise);
    print(`${pathOf(exercise)} ${say("is blank again.", "est remis à zéro.")}`);
    if (backup) print(`${say("Your work is kept in", "Votre travail est gardé dans")} ${backup}`);
  },
};

/** What to check: an exercise, and the file that holds its answer if that is not the usual one. */
interface Target {
  readonly exercise: Exercise;
  readonly file?: string;
}

function targetOf(word: string): Target {
  const exercise = exerciseFor(word);
  if (word.endsWith(".ts") && statOf(userPath(word))?.isFile) return { exercise, file: word };
  const isUsual = !/[/\\]/.test(word) || word.replace(/^\.\//, "") === pathOf(exercise);
  if (isUsual) return { exercise };
  throw new InputError(
    say(
      `there is no file ${word}: check its name and folder`,
      `le fichier ${word} n’existe pas : vérifiez son nom et son dossier`,
    ),
  );
}

async function reportOn({ exercise, file }: Target, isReference: boolean): Promise<Report> {
  const where = { exercise, file: file ?? pathOf(exercise) };
  if (isReference) return { ...where, ...await checkReference(exercise) };
  if (file === undefined) return await checkOwn(exercise);
  return { ...where, ...await checkFile(exercise, userPath(file)) };
}

function question({ exercise, file }: Report): string {
  const statement = wrap(say(...exercise.statement), WIDTH);
  return [`${say(...exercise.title)} (${file})`, "", ...statement, ""].join("\n");
}

async function showAlone(report: Report): Promise<void> {
  print(question(report));
  if (report.exercise.name === isItShortest.name) print(await ownPathText(WIDTH));
  print(feedback(report));
}

async function show(reports: Report[]): Promise<void> {
  if (reports.length === 1) return await showAlone(reports[0]);
  const { green, red, dim, bold } = await loadColours();
  for (const { exercise, status, file } of reports) {
    const name = fileName(exercise).slice(0, -3).padEnd(21);
    const line = `${SIGNS[status]} ${name} ${exercise.question.padEnd(10)}${
      say(...exercise.title)
    }`;
    const origin = file.endsWith(".ipynb") ? dim(`  (${file})`) : "";
    print({ passed: green, failed: red, todo: dim }[status](line) + origin);
  }
  for (const report of reports.filter(isWorthReading)) print(`\n${feedback(report)}`);
  print(`\n${bold(progressLine(reports))}`);
}

function jsonLine({ exercise, file, status, message, diagnosis }: Report): string {
  const { name, question } = exercise;
  return JSON.stringify({ name, question, file, status, message, diagnosis });
}

/** Calls `refresh` now, and again after each save in `folders`. */
async function watch(folders: string[], refresh: () => Promise<unknown>): Promise<void> {
  let queue: Promise<unknown> = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const again = (): void => {
    queue = queue.then(refresh);
  };
  const watcher = Deno.watchFs(folders, { recursive: false });
  again();
  for await (const { kind, paths } of watcher) {
    if (kind === "access" || !paths.some((path) => /\.(ts|ipynb)$/.test(path))) continue;
    // An editor saves in several steps.
    clearTimeout(timer);
    timer = setTimeout(again, 100);
  }
}

await run(async (args) => {
  chooseLanguage(args);
  const { words, values, flags } = parseArgs(args, {
    values: ["lang", "out"],
    flags: ["watch", "json", "reference"],
  });
  if (flags.has("help")) {
    print(say(...HELP));
    return 0;
  }
  await loadOwnExercises();
  writeOwnBlanks();
  const isFilm = words[0] === "film";
  if (values.out !== undefined && !isFilm) {
    throw new InputError(say("--out goes with film", "--out s’emploie avec film"));
  }
  if (isFilm || Object.hasOwn(ACTIONS, words[0])) {
    if (words.length < 2) {
      throw new InputError(
        say(
          `name an exercise, as in: ${words[0]} queue-add`,
          `nommez un exercice, par exemple : ${words[0]} queue-add`,
        ),
      );
    }
    noMoreWords(words.slice(2));
    if (isFilm) {
      await writeFilm(await reportOn(targetOf(words[1]), flags.has("reference")), values.out);
    } else ACTIONS[words[0]](exerciseFor(words[1]));
    return 0;
  }
  if (words.length > 1 && !words[0].endsWith(".ts")) {
    oneOf("command", words[0], [...Object.keys(ACTIONS), "film"]);
  }
  const targets: Target[] = words.length > 0
    ? words.map(targetOf)
    : COURSE.map((exercise) => ({ exercise }));

  const refresh = async (): Promise<number> => {
    const reports: Report[] = [];
    for (const target of targets) reports.push(await reportOn(target, flags.has("reference")));
    if (flags.has("json")) {
      for (const report of reports) print(jsonLine(report));
    } else {
      if (flags.has("watch") && Deno.stdout.isTerminal()) write("\x1b[2J\x1b[H");
      await show(reports);
      if (flags.has("watch")) print(say(...WAITING));
    }
    return reports.some(({ status }) => status === "failed") ? 1 : 0;
  };
  if (!flags.has("watch")) return await refresh();
  const { file } = targets[0];
  const usual = [FOLDER, ...workFolders().map((folder) => `${ROOT}/${folder}`)];
  await watch(file ? [dirname(userPath(file))] : usual, refresh);
  return 0;
});
