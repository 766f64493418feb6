/**
 * The course on the command line. See `--help`.
 *
 * @module
 */
import { dirname } from "node:path";
import type { Exercise } from "../lib/course/exercise.ts";
import { solutionOf } from "../lib/course/source.ts";
import { wordsIn } from "../lib/course/words.ts";
import { answerPath } from "../lib/course/workspace/answer_files.ts";
import { WORK_FOLDERS } from "../lib/course/workspace/workspace.ts";
import { oneOf, refuse } from "../lib/errors.ts";
import { say } from "../lib/language.ts";
import { bring } from "./course/bring.ts";
import { HAS_SOLUTIONS, offeredExercise, offeredExercises } from "../lib/course/edition.ts";
import { writeFilm } from "./course/film.ts";
import { showHints } from "./course/hints.ts";
import { WORKSPACE } from "./course/host.ts";
import { printJson, printReports, PROSE_WIDTH } from "./course/listing.ts";
import { unreadablePlaces } from "./course/notebooks.ts";
import { loadOwnExercises } from "./course/own.ts";
import { readSource, ROOT } from "./course/project.ts";
import { checkList } from "./course/remembered.ts";
import type { Report } from "./course/report.ts";
import { submit } from "./course/submit.ts";
import { watch } from "./course/watch.ts";
import {
  checkFile,
  checkLearner,
  checkReference,
  FOLDER,
  referenceSource,
  reset,
  writeOwnBlanks,
} from "./course/workspace.ts";
import { noMoreWords, numberOption, parseArgs } from "./support/args.ts";
import { statOf, userPath } from "./support/files.ts";
import { chooseLanguage } from "./support/language_option.ts";
import { print, quitWhenUnread, run, warn, write } from "./support/terminal.ts";

const HELP = [
  `Checks your answers, which you write in tests/exercises/ or in your notebooks.

Usage: deno task exercises [NAME]        the list with your progress, or one exercise
       deno task exercises FILE...       answers kept elsewhere, under the same file names
       deno task exercises hint NAME     a hint; repeat for more help
       deno task exercises film NAME     a page that steps through your code; --case N, --out F.html
       deno task exercises solution NAME
       deno task exercises reset NAME    start again; your work is kept in a .bak file
       deno task exercises submit        write the zip to hand in; --out F.zip

  --watch         check again whenever a file is saved
  --bring NAME    copy a function or an exercise from your notebook into its file
  --lang en|fr    by default, your system's language
  --json          one JSON object a line for each exercise
  --reference     check the reference answers instead of yours

Examples:
  deno task exercises --watch
  deno task exercises hint queue-add

Exit status: 1 if an answer is wrong, 2 for a bad command or an unreadable answer, otherwise 0.`,
  `Vérifie vos réponses, que vous écrivez dans tests/exercises/ ou dans vos carnets.

Usage : deno task exercises [NOM]        la liste et vos progrès, ou un seul exercice
        deno task exercises FICHIER...   des réponses rangées ailleurs, sous les mêmes noms
        deno task exercises hint NOM     un coup de pouce ; redemandez pour en savoir plus
        deno task exercises film NOM     une page qui déroule votre code ; --case N, --out F.html
        deno task exercises solution NOM
        deno task exercises reset NOM    recommencer ; votre travail est gardé dans un .bak
        deno task exercises submit       écrire le zip à rendre ; --out F.zip

  --watch         revérifier à chaque enregistrement
  --bring NOM     copier une fonction ou un exercice de votre carnet dans son fichier
  --lang en|fr    par défaut, la langue du système
  --json          un objet JSON par ligne et par exercice
  --reference     vérifier les corrigés au lieu de vos réponses

Exemples :
  deno task exercises --watch
  deno task exercises hint queue-add

Code de sortie : 1 si une réponse est fausse, 2 si elle est illisible ou la commande incorrecte, sinon 0.`,
] as const;

/** The lines of the help that begin with `deno task exercises solution` or `--reference`. */
const HELP_ON_SOLUTIONS = /^ +(deno task exercises solution|--reference) .*\n/gm;

const WAITING = [
  "Waiting for you to save. Ctrl-C quits.",
  "En attente d’un enregistrement. Ctrl-C pour quitter.",
] as const;

const EXIT_WRONG_ANSWER = 1;
const EXIT_UNREADABLE = 2;
const CLEAR_SCREEN = "\x1b[2J\x1b[H";

/** The words that act on one exercise, in place of checking answers. */
const COMMANDS = HAS_SOLUTIONS ? ["hint", "solution", "reset", "film"] : ["hint", "reset", "film"];

/** What the options ask for. */
interface Options {
  readonly isReference: boolean;
  readonly isJson: boolean;
  readonly isWatching: boolean;
  readonly out?: string;
  readonly caseNumber?: number;
}

/** What to check: an exercise, and the file that holds its answer if that is not the usual one. */
interface Target {
  readonly exercise: Exercise;
  readonly file?: string;
}

function targetOf(word: string): Target {
  const exercise = offeredExercise(word);
  if (word.endsWith(".ts") && statOf(userPath(word))?.isFile) return { exercise, file: word };
  const hasFolder = /[/\\]/.test(word);
  const isUsualPath = word.replace(/^\.\//, "") === answerPath(exercise);
  if (!hasFolder || isUsualPath) return { exercise };
  refuse(
    `there is no file ${word}: check its name and folder`,
    `le fichier ${word} n’existe pas : vérifiez son nom et son dossier`,
  );
}

/** The targets that `words` name; with none, every exercise. */
function targetsOf(words: readonly string[]): Target[] {
  if (words.length === 0) return offeredExercises().map((exercise) => ({ exercise }));
  // Only files come several at a time: any other first word is a misspelt command.
  if (words.length > 1 && !words[0].endsWith(".ts")) oneOf("command", words[0], COMMANDS);
  return words.map(targetOf);
}

async function reportOn({ exercise, file }: Target, { isReference }: Options): Promise<Report> {
  const where = { exercise, file: file ?? answerPath(exercise), notes: [] };
  if (isReference) return { ...where, ...await checkReference(exercise) };
  if (file === undefined) return await checkLearner(exercise);
  const path = userPath(file);
  const words = wordsIn(readSource(path), exercise);
  return { ...where, words, ...await checkFile(exercise, path) };
}

async function reportsOn(targets: readonly Target[], options: Options): Promise<Report[]> {
  const isList = targets.length > 1 && targets.every(({ file }) => file === undefined);
  if (isList && !options.isReference) return await checkList(targets.map((one) => one.exercise));
  const reports: Report[] = [];
  for (const target of targets) reports.push(await reportOn(target, options));
  return reports;
}

/** Names the places that cannot be read. A report that is printed alone has named its own. */
function warnOfUnreadable(reports: readonly Report[]): void {
  const said = reports.length === 1 ? reports[0].message : "";
  for (const sentence of unreadablePlaces()) if (!said.includes(sentence)) warn(sentence);
}

/** Checks the targets and prints how they did. Returns the exit status. */
async function checkAll(targets: readonly Target[], options: Options): Promise<number> {
  const reports = await reportsOn(targets, options);
  if (options.isJson) {
    printJson(reports);
  } else {
    if (options.isWatching && Deno.stdout.isTerminal()) write(CLEAR_SCREEN);
    await printReports(reports);
  }
  if (reports.some(({ written }) => written)) warnOfUnreadable(reports);
  if (options.isWatching && !options.isJson) print(say(...WAITING));
  if (reports.some(({ status }) => status === "failed")) return EXIT_WRONG_ANSWER;
  return reports.some(({ isUnknown }) => isUnknown) ? EXIT_UNREADABLE : 0;
}

function foldersToWatch({ file }: Target): string[] {
  if (file !== undefined) return [dirname(userPath(file))];
  return [FOLDER, ...WORK_FOLDERS.map((folder) => `${ROOT}/${folder}`)];
}

function startAgain(exercise: Exercise): void {
  const backup = reset(exercise);
  print(`${answerPath(exercise)} ${say("is blank again.", "est remis à zéro.")}`);
  if (backup) print(`${say("Your work is kept in", "Votre travail est gardé dans")} ${backup}`);
  const { versions, others, unreadable } = WORKSPACE.answerTo(exercise);
  for (const { name, place, isBlank } of [...versions, ...others]) {
    if (isBlank) continue;
    print(say(
      `${place.file} still holds your ${name}, which counts until you write a new one.`,
      `${place.file} contient encore votre ${name}, qui compte tant que vous n’en écrivez pas d’autre.`,
    ));
  }
  for (const sentence of unreadable) warn(sentence);
}

/** Runs one of the {@link COMMANDS}, on the exercise that follows it. */
async function runCommand([command, name, ...others]: string[], options: Options): Promise<void> {
  if (name === undefined) {
    refuse(
      `name an exercise, as in: ${command} queue-add`,
      `nommez un exercice, par exemple : ${command} queue-add`,
    );
  }
  noMoreWords(others);
  if (command === "film") {
    const report = await reportOn(targetOf(name), options);
    warnOfUnreadable([report]);
    return await writeFilm(report, options);
  }
  const exercise = offeredExercise(name);
  if (command === "hint") showHints(exercise, PROSE_WIDTH);
  else if (command === "reset") startAgain(exercise);
  else print(solutionOf(exercise, referenceSource(exercise)));
}

/** Throws if the first word and the options cannot be had together, in this copy of the course. */
function checkRequest(command: string | undefined, options: Options): void {
  const { isReference, out, caseNumber } = options;
  const needsSolution = command === "solution" || isReference;
  if (needsSolution && !HAS_SOLUTIONS) {
    refuse(
      "this copy of the course has no solutions: ask for a hint",
      "cette copie du cours n’a pas de corrigés : demandez un indice",
    );
  }
  if (out !== undefined && command !== "film" && command !== "submit") {
    refuse("--out goes with film or submit", "--out s’emploie avec film ou submit");
  }
  if (caseNumber !== undefined && command !== "film") {
    refuse("--case goes with film", "--case s’emploie avec film");
  }
}

await run(async (args) => {
  chooseLanguage(args);
  const { words, values, flags } = parseArgs(args, {
    values: ["lang", "bring", "out", "case"],
    flags: ["watch", "json", "reference"],
  });
  if (flags.has("help")) {
    print(HAS_SOLUTIONS ? say(...HELP) : say(...HELP).replace(HELP_ON_SOLUTIONS, ""));
    return 0;
  }
  await loadOwnExercises();
  writeOwnBlanks();
  const options = {
    isReference: flags.has("reference"),
    isJson: flags.has("json"),
    isWatching: flags.has("watch"),
    out: values.out,
    caseNumber: numberOption(values, "case"),
  };
  checkRequest(words[0], options);
  if (values.bring !== undefined) {
    noMoreWords(words);
    bring(values.bring);
    return 0;
  }
  // A teacher's exercise may have the name of this command. `--out` then tells the two apart.
  const isExercise = offeredExercises().some(({ name }) => name === words[0]);
  if (words[0] === "submit" && isExercise && options.out === undefined) {
    warn(say(
      "To hand in your work: deno task exercises submit --out work.zip",
      "Pour rendre votre travail : deno task exercises submit --out travail.zip",
    ));
  } else if (words[0] === "submit") {
    noMoreWords(words.slice(1));
    const isWhole = await submit(offeredExercises(), options.out);
    return isWhole ? 0 : EXIT_UNREADABLE;
  }
  if (COMMANDS.includes(words[0])) {
    await runCommand(words, options);
    return 0;
  }
  const targets = targetsOf(words);
  if (!options.isWatching) return await checkAll(targets, options);
  quitWhenUnread();
  return await watch(foldersToWatch(targets[0]), () => checkAll(targets, options));
});
