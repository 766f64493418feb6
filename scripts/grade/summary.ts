/**
 * What `grade` prints.
 *
 * @module
 */
import { decimal, type MarkedClass, sumOf, totalOf } from "../../lib/course/marking/marks.ts";
import { printable } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { print, warn } from "../support/terminal.ts";
import { POINTS } from "./points.ts";
import type { ReportFolder } from "./report_folder.ts";

/** In characters: enough for a total such as `123.5`. */
const TOTAL_WIDTH = 5;

/** A line for each student and exercise. */
export function printJson({ students }: MarkedClass): void {
  for (const { name: student, answers } of students) {
    for (const { exercise, status, diagnosis, message, file, passedOver } of answers) {
      const { name, question } = exercise;
      const origin = { file: file ?? null, passedOver };
      print(JSON.stringify({ student, name, question, status, diagnosis, message, ...origin }));
    }
  }
}

/** Says which files were not marked, which of several answers was, and which edits were kept. */
export function warnOfDoubts({ students, leftOut }: MarkedClass, report?: ReportFolder): void {
  const notMarked = say("is not marked:", "n’est pas noté :");
  for (const { file, reason } of leftOut) warn(`${file} ${notMarked} ${reason}`);
  for (const { name, answers, leftOut } of students) {
    for (const { file, reason } of leftOut) warn(`${name} · ${file} ${notMarked} ${reason}`);
    for (const { exercise, file, passedOver } of answers) {
      if (passedOver.length === 0) continue;
      const others = passedOver.join(", ");
      warn(say(
        `${name} · ${exercise.name} has several answers: ${file} is marked, not ${others}`,
        `${name} · ${exercise.name} a plusieurs réponses : ${file} est noté, et non ${others}`,
      ));
    }
  }
  if (report) warnOfEdits(report);
}

function warnOfEdits({ name, diverted }: ReportFolder): void {
  for (const [kept, written] of diverted) {
    warn(say(
      `${name}/${kept} was edited, and is left as it is: the new one is ${written}`,
      `${name}/${kept} a été modifié, et reste tel quel : le nouveau est ${written}`,
    ));
  }
}

/** Each student's total, and where to look next. */
export function printSummary(
  { students, points }: MarkedClass,
  report: ReportFolder,
  pointsFile = `${report.name}/${POINTS}`,
): void {
  const outOf = decimal(sumOf(points));
  const width = Math.max(...students.map(({ name }) => name.length));
  for (const student of students) {
    const total = decimal(totalOf(student, points));
    print(`${printable(student.name).padEnd(width)} ${total.padStart(TOTAL_WIDTH)} / ${outOf}`);
  }
  const place = (file: string): string => `${report.name}/${report.diverted.get(file) ?? file}`;
  print();
  print(`${say("The class at a glance:", "La classe d’un coup d’œil :")} ${place("index.html")}`);
  print(`${say("The marks:", "Les notes :")} ${place("marks.csv")}`);
  print(say(
    `The points, to edit before marking again: ${pointsFile}`,
    `Le barème, à modifier avant de relancer : ${pointsFile}`,
  ));
}
