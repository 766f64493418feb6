/**
 * Marks a class. See `--help`.
 *
 * @module
 */
import { COURSE, exercisesFor } from "../lib/course/course.ts";
import { classPage } from "../lib/course/marking/class_page.ts";
import type { MarkedClass, MarkedStudent } from "../lib/course/marking/marks.ts";
import { marksCsv } from "../lib/course/marking/spreadsheets.ts";
import { studentPage } from "../lib/course/marking/student_page.ts";
import { say } from "../lib/language.ts";
import { loadOwnExercises } from "./course/own.ts";
import { referenceSource } from "./course/workspace.ts";
import { stopAll } from "./grade/checker_process.ts";
import { type Marking, markStudent } from "./grade/mark.ts";
import { pointsFor } from "./grade/points.ts";
import { ReportFolder } from "./grade/report_folder.ts";
import { rosterOf, type Student } from "./grade/roster.ts";
import { printJson, printSummary, warnOfDoubts } from "./grade/summary.ts";
import { parseArgs, refuse } from "./support/args.ts";
import { loadFmt } from "./support/fmt.ts";
import { chooseLanguage } from "./support/language_option.ts";
import { EXIT, print, progressBar, run, showStatus } from "./support/terminal.ts";

const HELP = [
  `Marks a class, and shows what it did not understand.

Usage: deno task grade PATH... [options]

PATH holds a folder or a zip for each student, as Moodle and GitHub Classroom give them. It may be
one zip. Answers are .ts files or notebooks, at any depth.

  --out DIR       where the report goes; by default, marks
  --seed S        also try cases that the students have not seen
  --only NAMES    only these exercises, as in has-path,20,queue
  --points FILE   what each exercise is worth; by default, DIR/points.csv
  --lang en|fr    the language of the pages, and of the Excel that opens marks.csv
  --json          a line for each student and exercise; no report unless --out is given

Examples:
  deno task grade moodle.zip --seed june
  deno task grade group-a group-b --only maze --out marks-maze

Exit status: 0 once the class is marked, 2 for a bad command.`,
  `Note une classe, et montre ce qu’elle n’a pas compris.

Usage : deno task grade CHEMIN... [options]

CHEMIN contient un dossier ou un zip par étudiant, comme les donnent Moodle et GitHub Classroom. Ce
peut être un seul zip. Les réponses sont des fichiers .ts ou des carnets, à toute profondeur.

  --out DOSSIER      où va le rapport ; par défaut, marks
  --seed S           essayer aussi des cas que les étudiants n’ont pas vus
  --only NOMS        seulement ces exercices, par exemple has-path,20,queue
  --points FICHIER   le barème ; par défaut, DOSSIER/points.csv
  --lang en|fr       la langue des pages, et de l’Excel qui ouvrira marks.csv
  --json             une ligne par étudiant et par exercice ; pas de rapport sans --out

Exemples :
  deno task grade moodle.zip --seed juin
  deno task grade groupe-a groupe-b --only maze --out notes-labyrinthes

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

function writeReport(marked: MarkedClass, report: ReportFolder): void {
  const students = marked.students.map((student) => {
    const page = report.write(student.page, studentPage(student, marked));
    return { ...student, page };
  });
  const spreadsheet = report.write("marks.csv", marksCsv(marked));
  report.write(
    "index.html",
    classPage({ ...marked, students }, { spreadsheet, sourceOf: referenceSource }),
  );
  report.finish();
}

await run(async (args) => {
  chooseLanguage(args);
  const { words, values, flags } = parseArgs(args, {
    values: ["out", "seed", "only", "points", "lang"],
    flags: ["json"],
  });
  if (flags.has("help")) {
    print(say(...HELP));
    return 0;
  }
  if (words.length === 0) {
    refuse(
      "name the folder or the zip of the students' work, as in: deno task grade moodle.zip",
      "nommez le dossier ou le zip des rendus, par exemple : deno task grade moodle.zip",
    );
  }
  const { seed, only, out } = values;
  await loadFmt();
  await loadOwnExercises(seed);
  const exercises = only === undefined ? COURSE : exercisesFor(only);
  const { students, leftOut } = rosterOf(words);
  const wantsReport = out !== undefined || !flags.has("json");
  const report = wantsReport ? new ReportFolder(out ?? DEFAULT_FOLDER) : undefined;
  const points = report ? pointsFor(exercises, { given: values.points, report }) : [];

  addEventListener("unload", stopAll);
  Deno.addSignalListener("SIGINT", () => Deno.exit(EXIT.interrupted));
  const results = await markAll(students, { exercises, seed, report });
  const marked = { exercises, points, students: results, leftOut, seed };

  if (report) writeReport(marked, report);
  warnOfDoubts(marked, report);
  if (flags.has("json")) printJson(marked);
  else printSummary(marked, report!, values.points);
  return 0;
});
