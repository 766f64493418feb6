/**
 * Marks a class. See `--help`.
 *
 * @module
 */
import { resolve } from "node:path";
import { COURSE } from "../lib/course/course.ts";
import type { MarkedStudent } from "../lib/course/marking/marks.ts";
import { refuse } from "../lib/errors.ts";
import { say, useLanguage } from "../lib/language.ts";
import { loadOwnExercises } from "./course/own.ts";
import { stopAll } from "./grade/checker_process.ts";
import { type Marking, markStudent } from "./grade/mark.ts";
import { writeReport } from "./grade/report.ts";
import { isReport, ReportFolder } from "./grade/report_folder.ts";
import { rosterOf, type Student } from "./grade/roster.ts";
import {
  afterMarking,
  classOf,
  exercisesOf,
  gradebookOf,
  settingsIn,
  withOptions,
} from "./grade/settings.ts";
import { inFile, pointsOf, withCorrections } from "./grade/sheets.ts";
import { loadResults, merged, resultsOf, store } from "./grade/store.ts";
import { printJson, printSummary } from "./grade/summary.ts";
import { warnOfDoubts, warnOfEarlier, warnOfStrangers, warnOfUncounted } from "./grade/warnings.ts";
import { parseArgs } from "./support/args.ts";
import { loadFmt } from "./support/fmt.ts";
import { chooseLanguage } from "./support/language_option.ts";
import { EXIT, print, progressBar, run, showStatus } from "./support/terminal.ts";

const HELP = [
  `Marks a class, and shows what it did not understand.

Usage: deno task grade PATH... [options]

PATH holds a folder or a zip for each student, as Moodle and GitHub Classroom give them. It may be
one zip. Answers are .ts files or notebooks, at any depth.

They are added to the report, which remembers its options. If PATH is the report itself, nothing is
checked again: it takes in your edits of corrections.csv and points.csv.

  --out DIR         where the report goes; by default, marks
  --gradebook FILE  fill in Moodle's grading worksheet, or Canvas's gradebook
  --column NAME     the assignment, if Canvas's gradebook has several
  --only NAMES      the exercises that count, as in has-path,20,queue; by default, those set
  --points FILE     what each exercise is worth; by default, DIR/points.csv
  --seed S          the seed of the unseen cases; by default, one is drawn
  --lang en|fr      the language of the pages, and of the Excel that opens marks.csv
  --json            a line for each student and exercise; no report unless --out is given

Examples:
  deno task grade moodle.zip --gradebook grades.csv
  deno task grade late.zip
  deno task grade marks

Exit status: 0 once the class is marked, 2 for a bad command.`,
  `Note une classe, et montre ce qu’elle n’a pas compris.

Usage : deno task grade CHEMIN... [options]

CHEMIN contient un dossier ou un zip par étudiant, comme les donnent Moodle et GitHub Classroom. Ce
peut être un seul zip. Les réponses sont des fichiers .ts ou des carnets, à toute profondeur.

Ils s’ajoutent au rapport, qui retient ses options. Si CHEMIN est le rapport lui-même, rien n’est
revérifié : il prend en compte vos modifications de corrections.csv et de points.csv.

  --out DOSSIER        où va le rapport ; par défaut, marks
  --gradebook FICHIER  remplir le formulaire d’évaluation de Moodle, ou le carnet de Canvas
  --column NOM         le devoir, si le carnet de Canvas en a plusieurs
  --only NOMS          les exercices qui comptent (has-path,20,queue) ; par défaut, ceux donnés
  --points FICHIER     le barème ; par défaut, DOSSIER/points.csv
  --seed S             la graine des cas inédits ; par défaut, elle est tirée au sort
  --lang en|fr         la langue des pages, et de l’Excel qui ouvrira marks.csv
  --json               une ligne par étudiant et par exercice ; pas de rapport sans --out

Exemples :
  deno task grade moodle.zip --gradebook notes.csv
  deno task grade retard.zip
  deno task grade marks

Code de sortie : 0 une fois la classe notée, 2 si la commande est incorrecte.`,
] as const;

const DEFAULT_FOLDER = "marks";

/** How many students are marked at once: more than the cores, since a check also waits for timers. */
const WORKERS = Math.ceil(1.5 * navigator.hardwareConcurrency);

/** Marks several students at a time. */
async function markAll(students: readonly Student[], marking: Marking): Promise<MarkedStudent[]> {
  const marked: MarkedStudent[] = [];
  // The workers share one iterator, so each student goes to the first that is free.
  const waiting = students.entries();
  let done = 0;
  const showProgress = (): void => {
    const bar = progressBar(done / students.length);
    showStatus(`${say("marking", "correction")} ${bar} ${done}/${students.length}`);
  };
  const work = async (): Promise<void> => {
    for (const [i, student] of waiting) {
      marked[i] = await markStudent(student, marking);
      done++;
      showProgress();
    }
  };
  showProgress();
  await Promise.all(Array.from({ length: WORKERS }, work));
  showStatus("");
  return marked;
}

await run(async (args) => {
  chooseLanguage(args);
  const { words, values, flags } = parseArgs(args, {
    values: ["out", "seed", "only", "points", "gradebook", "column", "lang"],
    flags: ["json"],
  });
  if (flags.has("help")) {
    print(say(...HELP));
    return 0;
  }
  const out = values.out ?? words.find(isReport);
  const paths = words.filter((word) => !isReport(word));
  const wantsReport = !flags.has("json") || (out ?? values.gradebook) !== undefined;
  const name = out?.replace(/(?<=.)[/\\]$/, "") ?? DEFAULT_FOLDER;
  const isResumed = wantsReport && isReport(name);
  if (paths.length === 0 && !isResumed) {
    refuse(
      "name the folder or the zip of the students' work, as in: deno task grade moodle.zip",
      "nommez le dossier ou le zip des rendus, par exemple : deno task grade moodle.zip",
    );
  }
  if (paths.length === 0 && values.seed !== undefined) {
    refuse("another --seed needs the students' work", "un autre --seed demande les rendus");
  }
  const stored = isResumed ? settingsIn(new ReportFolder(name)) : undefined;
  if (values.lang === undefined && stored?.language) useLanguage(stored.language);
  const seed = values.seed ?? stored?.seed ?? crypto.randomUUID().split("-")[0];
  await loadFmt();
  await loadOwnExercises(seed);
  const roster = paths.length > 0 ? rosterOf(paths) : undefined;
  const report = wantsReport ? new ReportFolder(name) : undefined;

  // Every file is read before the long part, so that a mistake in one costs no time.
  const folder = report?.pathOf("") ?? ".";
  const settings = withOptions(values, stored ?? {}, folder);
  const pointsFile = settings.points && resolve(folder, settings.points);
  const worth = pointsOf(pointsFile, report);
  const gradebook = inFile(values.gradebook ?? "--gradebook", () => gradebookOf(settings));
  const earlier = report ? loadResults(report) : [];

  addEventListener("unload", stopAll);
  Deno.addSignalListener("SIGINT", () => Deno.exit(EXIT.interrupted));
  const checked = settings.isOnly ? exercisesOf(settings) : COURSE;
  const latest = await markAll(roster?.students ?? [], { exercises: checked, seed, report });
  const { kept, added } = merged(earlier, latest.map((student) => resultsOf(student, seed)));
  const news = { latest, leftOut: roster?.leftOut ?? [], isWholeClass: kept.length === 0 };
  const settled = { ...afterMarking(settings, news), seed };
  if (report) store(report, settled, added);

  const byChecks = classOf([...kept, ...added], settled, worth);
  const marked = report ? withCorrections(byChecks, report) : byChecks;
  const files = report ? await writeReport(marked, report, gradebook) : [];

  if (!settings.isOnly) warnOfUncounted(latest, marked.exercises);
  warnOfDoubts({ ...marked, students: latest, leftOut: news.leftOut }, report);
  warnOfEarlier(marked, { earlier, added });
  if (gradebook) warnOfStrangers(gradebook, marked);
  if (flags.has("json")) printJson(marked);
  else printSummary(marked, report!, { files, pointsFile });
  return 0;
});
