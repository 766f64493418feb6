/**
 * What `deno task exercises` prints of its checks.
 *
 * @module
 */
import { editorStatement } from "../../lib/course/exercise.ts";
import { signOf } from "../../lib/course/notebook/progress.ts";
import { closeUntilCut } from "../../lib/course/walls/close_until_cut.ts";
import { isItShortest } from "../../lib/course/walls/is_it_shortest.ts";
import { wrap } from "../../lib/course/wrap.ts";
import { answerPath, fileStem } from "../../lib/course/workspace/answer_files.ts";
import { say } from "../../lib/language.ts";
import { coloursAtHand } from "../support/colours.ts";
import { print } from "../support/terminal.ts";
import { learnerClosingText } from "./learner_closing.ts";
import { learnerPathText } from "./learner_path.ts";
import { feedback, isWorthReading, progressLine, type Report } from "./report.ts";

/** In characters. */
export const PROSE_WIDTH = 96;
const NAME_WIDTH = 21;
const QUESTION_WIDTH = 10;

async function printWithQuestion(report: Report): Promise<void> {
  const { exercise, file } = report;
  print(`${say(...exercise.title)} (${file})\n`);
  for (const line of wrap(say(...editorStatement(exercise)), PROSE_WIDTH)) print(line);
  print();
  if (exercise.name === isItShortest.name) print(await learnerPathText(PROSE_WIDTH));
  print(feedback(report));
  const canClose = exercise.name === closeUntilCut.name && report.status === "passed";
  if (canClose) print(await learnerClosingText(report, PROSE_WIDTH));
}

function listLine(report: Report): string {
  const { exercise } = report;
  const title = say(...exercise.title);
  const name = fileStem(exercise).padEnd(NAME_WIDTH);
  return `${signOf(report)} ${name} ${exercise.question.padEnd(QUESTION_WIDTH)}${title}`;
}

function printList(reports: readonly Report[]): void {
  const { green, red, dim, bold } = coloursAtHand();
  const colours = { passed: green, failed: red, todo: dim };
  for (const report of reports) {
    const colour = colours[report.status];
    const files = new Set(report.written?.map(({ place }) => place.file));
    const isUsual = [...files].every((file) => file === answerPath(report.exercise));
    const origin = isUsual ? "" : dim(`  (${[...files].join(", ")})`);
    print(colour(listLine(report)) + origin);
  }
  for (const report of reports.filter(isWorthReading)) print(`\n${feedback(report)}`);
  print(`\n${bold(progressLine(reports))}`);
}

/** Prints a line for each report; or, of one alone, its question too. */
export async function printReports(reports: readonly Report[]): Promise<void> {
  if (reports.length === 1) await printWithQuestion(reports[0]);
  else printList(reports);
}

/** Prints a line of JSON for each report. */
export function printJson(reports: readonly Report[]): void {
  for (const report of reports) {
    const { name, question } = report.exercise;
    const { file, status, message, diagnosis, line = null, score, notes } = report;
    const parts = (report.parts ?? []).map((part) => ({ ...part, name: say(...part.name) }));
    const verdict = { status, message, diagnosis, line, score, parts, notes };
    print(JSON.stringify({ name, question, file, ...verdict, words: report.words || null }));
  }
}
