/**
 * What `grade` prints.
 *
 * @module
 */
import {
  awaitsRuling,
  decimal,
  finalMark,
  type MarkedClass,
  pointsEarned,
  sumOf,
} from "../../lib/course/marking/marks.ts";
import { printable } from "../../lib/errors.ts";
import { say, type Text } from "../../lib/language.ts";
import { print } from "../support/terminal.ts";
import { FILES } from "./report.ts";
import type { ReportFolder } from "./report_folder.ts";
import { CORRECTIONS, POINTS } from "./sheets.ts";

/** In characters: enough for a total such as `123.5`. */
const TOTAL_WIDTH = 5;

const LABELS: readonly [string, Text][] = [
  [FILES.classPage, ["The class at a glance:", "La classe d’un coup d’œil :"]],
  [FILES.marks, ["The marks:", "Les notes :"]],
  [FILES.gradebook, ["The grades, to upload:", "Les notes, à déposer :"]],
  [FILES.feedback, [
    "The feedback, to upload to Moodle:",
    "Les corrections, à déposer sur Moodle :",
  ]],
];

/** A line for each student and exercise. */
export function printJson({ students, points }: MarkedClass): void {
  for (const student of students) {
    const earned = pointsEarned(student, points);
    for (const [i, answer] of student.answers.entries()) {
      const { exercise, status, diagnosis, message, score } = answer;
      print(JSON.stringify({
        student: student.name,
        id: student.id ?? null,
        name: exercise.name,
        question: exercise.question,
        status,
        diagnosis,
        message,
        file: answer.file ?? null,
        passedOver: answer.passedOver,
        notes: answer.notes ?? [],
        words: answer.words ?? null,
        score,
        points: awaitsRuling(answer) ? null : earned[i],
        outOf: points[i],
        total: finalMark(student, points) ?? null,
        seed: student.seed ?? null,
      }));
    }
  }
}

/** Each student's total, the `files` to look at, and how to change a mark. */
export function printSummary(
  { students, points }: MarkedClass,
  { name: folder, diverted }: ReportFolder,
  { files, pointsFile = `${folder}/${POINTS}` }: { files: readonly string[]; pointsFile?: string },
): void {
  const outOf = decimal(sumOf(points));
  const width = Math.max(...students.map(({ name }) => name.length));
  for (const student of students) {
    const mark = finalMark(student, points);
    const total = mark === undefined ? "?" : decimal(mark);
    print(`${printable(student.name).padEnd(width)} ${total.padStart(TOTAL_WIDTH)} / ${outOf}`);
  }
  print();
  for (const [file, label] of LABELS) {
    if (files.includes(file)) print(`${say(...label)} ${folder}/${diverted.get(file) ?? file}`);
  }
  const command = `deno task grade ${/\s/.test(folder) ? `"${folder}"` : folder}`;
  print(say(
    `
What each exercise is worth: ${pointsFile}
Your own marks and comments, and the answers in words: ${folder}/${CORRECTIONS}
After editing either: ${command}`,
    `
Le barème : ${pointsFile}
Vos propres notes et commentaires, et les réponses rédigées : ${folder}/${CORRECTIONS}
Après avoir modifié l’un ou l’autre : ${command}`,
  ));
}
