/**
 * A report of the first release has no store. Its marks are all in the table of its class's page.
 *
 * @module
 */
import { numberIn, readCsv } from "../../lib/course/marking/csv.ts";
import type { MarkedAnswer } from "../../lib/course/marking/marks.ts";
import { DEFAULT_POINTS, pointsCsv } from "../../lib/course/marking/spreadsheets.ts";
import { refuse } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { writeAtomically } from "../support/files.ts";
import type { ReportFolder } from "./report_folder.ts";
import { POINTS } from "./sheets.ts";
import { loadResults, type Results, type Settings, store } from "./store.ts";

const CLASS_PAGE = /^index\.(new\d*\.)?html$/;
const STUDENT_ROW = /<th scope="row"><a href="(students\/[\w-]+\/[\w.]+)" title="(.*?)">(.*)/g;
const ANSWER_CELL = /<td class="(\w+)"><a href="[^#]*#(.*?)"/g;
/** The row of the points, from after their total. */
const POINTS_ROW = /<th scope="row">Points<\/th><td>.*?<\/td>(.*?)<\/tr>/;
const SEED = /(?:unseen cases|cas inédits\s?): (.*?)\. <a href/;
/** Where the class's page and its points are kept, since they cannot be made again. */
const KEPT_PAGE = "index.first.html";
const KEPT_POINTS = "points.first.csv";

function unescaped(markup: string): string {
  return markup.replace(/&#(\d+);/g, (_, code) => String.fromCharCode(code));
}

function resultsIn([, page, name, cells]: RegExpMatchArray): Results {
  const message = say("See the student’s page.", "Voir la page de l’étudiant.");
  const answers = [...cells.matchAll(ANSWER_CELL)].map(([, found, exercise]) => {
    const status = found as MarkedAnswer["status"];
    const score = status === "passed" ? 1 : 0;
    return [exercise, { status, score, diagnosis: null, message, passedOver: [] }];
  });
  const student = { name: unescaped(name), page, leftOut: [], isPageKept: true };
  return { ...student, answers: Object.fromEntries(answers) };
}

/** Gives such a report a store, and returns its settings. A new folder has none. */
export function adoptFirstReport(report: ReportFolder): Settings {
  const classPage = report.earlierFiles().findLast((file) => CLASS_PAGE.test(file));
  if (classPage === undefined || loadResults(report).length > 0) return {};
  const html = report.read(classPage) ?? "";
  const results = [...html.matchAll(STUDENT_ROW)].map(resultsIn);
  const pointsRow = POINTS_ROW.exec(html)?.[1];
  if (results.length === 0 || pointsRow === undefined) {
    refuse(
      `the earlier marks cannot be read from ${report.name}/${classPage}: give --out another folder`,
      `les notes précédentes sont illisibles dans ${report.name}/${classPage} : donnez un autre dossier à --out`,
    );
  }
  const exercises = Object.keys(results[0].answers);
  const worth = pointsRow.match(/[\d.,]+/g)!.map((cell) => numberIn(cell)!);
  // If its own file of points was never edited, any other points came from `--points`.
  const own = readCsv(report.read(POINTS) ?? "").rows.map(({ cells }) => numberIn(cells[1]));
  const isDefault = (value?: number): boolean => (value ?? DEFAULT_POINTS) === DEFAULT_POINTS;
  const hasOtherPoints = own.every(isDefault) && !worth.every(isDefault);
  if (hasOtherPoints) writeAtomically(report.pathOf(KEPT_POINTS), pointsCsv(exercises, worth));
  writeAtomically(report.pathOf(KEPT_PAGE), html);
  const seed = SEED.exec(html)?.[1];
  const settings: Settings = {
    seed: seed && unescaped(seed),
    language: html.includes('<html lang="fr">') ? "fr" : "en",
    exercises,
    points: hasOtherPoints ? KEPT_POINTS : undefined,
  };
  store(report, settings, results);
  return settings;
}
