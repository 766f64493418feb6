/**
 * The file in which the teacher has the last word. We only add rows to it, and keep up to date the
 * cells that show the answers.
 *
 * @module
 */
import { atLine, InputError, oneOf, quote } from "../../errors.ts";
import { say, type Text } from "../../language.ts";
import { exerciseFor } from "../course.ts";
import { csvOf, readCsv, textCell } from "./csv.ts";
import {
  decimal,
  type MarkedClass,
  type MarkedStudent,
  pointsEarned,
  type Ruling,
  sumOf,
} from "./marks.ts";
import { pointsIn } from "./spreadsheets.ts";

const COLUMNS: readonly Text[] = [
  ["student", "étudiant"],
  ["exercise", "exercice"],
  ["points", "points"],
  ["comment", "commentaire"],
  ["answer", "réponse"],
];
/** What stands for an exercise in the row of a student's whole work. */
const TOTAL = "total";
/** What a cell of the column `answer` starts with, as in `[0.5 / 1]`. */
const SHOWN = "[";
/** In characters. A cell of Excel holds 32,767. */
const MAX_SHOWN = 5000;

/** What a row may be about: one answer, or a student's whole work. */
interface Subject {
  readonly student: MarkedStudent;
  readonly exercise: string;
  readonly worth: number;
  /** The check's points, then what the teacher should read. */
  readonly shown: string;
  /** Whether it gets a row without the teacher's adding one. */
  readonly isOffered: boolean;
}

/** Every answer, question by question, then every total. */
function subjectsOf({ exercises, points, students }: MarkedClass): Subject[] {
  const earned = students.map((student) => pointsEarned(student, points));
  const answers = exercises.flatMap(({ name: exercise }, i) =>
    students.map((student, rank) => {
      const { status, message, notes = [], words = "" } = student.answers[i];
      const isUndecided = status === "undecided";
      const given = isUndecided ? "?" : decimal(earned[rank][i]);
      const toRead = isUndecided ? [message, ...notes, words] : [words];
      const text = `${SHOWN}${given} / ${decimal(points[i])}] ${toRead.join(" ")}`;
      const shown = textCell(text.replace(/\s+/g, " ").trim().slice(0, MAX_SHOWN));
      return { student, exercise, worth: points[i], shown, isOffered: isUndecided || words !== "" };
    })
  );
  const worth = sumOf(points);
  const totals = students.map((student, rank) => {
    const isUndecided = student.answers.some(({ status }) => status === "undecided");
    const shown = `${SHOWN}${isUndecided ? "?" : decimal(sumOf(earned[rank]))} / ${
      decimal(worth)
    }]`;
    return { student, exercise: TOTAL, worth, shown, isOffered: true };
  });
  return [...answers, ...totals];
}

/** A name, whatever a spreadsheet has done to its apostrophe, its case and its spaces. */
function plain(name: string): string {
  return name.normalize().replace(/\s+/g, " ").trim().replace(/^'/, "").toLowerCase();
}

/** Where each of the columns is in a row; -1 for one that it lacks. */
function columnsIn(cells: readonly string[]): number[] {
  return COLUMNS.map((names) => cells.findIndex((cell) => names.includes(plain(cell))));
}

function studentNamed(name: string, students: readonly MarkedStudent[]): MarkedStudent {
  const names = students.map((student) => textCell(student.name));
  const alike = names.filter((known) => plain(known) === plain(name));
  return students[names.indexOf(alike.length === 1 ? alike[0] : oneOf("student", name, names))];
}

function rulingOf(cell: string, comment: string, { exercise, worth }: Subject): Ruling {
  const points = cell === "" ? undefined : pointsIn(cell, exercise);
  if (points === undefined || points <= worth) return { points, comment: comment || undefined };
  throw new InputError(say(
    `${exercise} is out of ${decimal(worth)}, so it cannot get ${cell}`,
    `${exercise} est sur ${decimal(worth)}, et ne peut donc pas recevoir ${cell}`,
  ));
}

/** Throws if a separator that was typed in the points or the comment has cut it in two. */
function checkUncut(comment: string, shown: string): void {
  const isOurs = shown === "" || shown.startsWith(SHOWN);
  if (isOurs && !/^\d+$/.test(comment)) return;
  const stray = quote(isOurs ? comment : shown);
  throw new InputError(say(
    `${stray} is in the wrong column: put in quotes any points or comment with a comma`,
    `${stray} n’est pas dans sa colonne : mettez entre guillemets les points ou le commentaire qui ont un séparateur`,
  ));
}

/** The class with the rulings of the file `text`, and that file with the rows that it lacked. */
export function corrected(
  marked: MarkedClass,
  text = csvOf([COLUMNS.map((names) => say(...names))]),
): { marked: MarkedClass; text: string } {
  const { rows, separator } = readCsv(text);
  const headerAt = rows.findIndex(({ cells }) => !columnsIn(cells).includes(-1));
  if (headerAt === -1) {
    const names = COLUMNS.map((names) => say(...names)).join(", ");
    const message = say(`put the header back: ${names}`, `remettez l’en-tête : ${names}`);
    throw new InputError(message, 1);
  }
  const header = rows[headerAt].cells;
  const columns = columnsIn(header);
  const table = rows.map(({ cells }) => cells);
  const before = csvOf(table, separator);
  const subjects = subjectsOf(marked);
  const subjectsByStudent = Map.groupBy(subjects, ({ student }) => student);
  const subjectOf = (student: MarkedStudent, name: string): Subject | undefined =>
    subjectsByStudent.get(student)!.find(({ exercise }) => exercise === name);
  const listed = new Set<Subject>();
  const rulings = new Map<Subject | undefined, Ruling>();

  for (const { line, cells } of rows.slice(headerAt + 1)) {
    const [name, what, points, comment, shown] = columns.map((i) => cells[i]?.trim() ?? "");
    const isFilled = points !== "" || comment !== "";
    // An empty row may be that of a student who has been taken out of the report.
    if (!isFilled && !marked.students.some((one) => plain(textCell(one.name)) === plain(name))) {
      continue;
    }
    atLine(line, () => {
      checkUncut(comment, shown);
      const exercise = plain(what) === TOTAL ? TOTAL : exerciseFor(plain(what)).name;
      const subject = subjectOf(studentNamed(name, marked.students), exercise);
      // The row of an exercise that does not count waits until it does.
      if (subject === undefined) return;
      listed.add(subject);
      if (shown !== "") cells[columns.at(-1)!] = subject.shown;
      if (!isFilled) return;
      if (rulings.has(subject)) {
        throw new InputError(say(
          `${name} has two lines for ${exercise}: keep one`,
          `${name} a deux lignes pour ${exercise} : gardez-en une`,
        ));
      }
      rulings.set(subject, rulingOf(points, comment, subject));
    });
  }

  for (const subject of subjects) {
    if (!subject.isOffered || listed.has(subject)) continue;
    const cells = [textCell(subject.student.name), subject.exercise, "", "", subject.shown];
    table.push(header.map((_, i) => cells[columns.indexOf(i)] ?? ""));
  }
  const students = marked.students.map((student) => {
    const ruling = (name: string): Ruling | undefined => rulings.get(subjectOf(student, name));
    const answers = student.answers.map((one) => ({ ...one, ruling: ruling(one.exercise.name) }));
    return { ...student, answers, ruling: ruling(TOTAL) };
  });
  const after = csvOf(table, separator);
  return { marked: { ...marked, students }, text: after === before ? text : after };
}
