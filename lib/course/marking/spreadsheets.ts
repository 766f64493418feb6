/**
 * The marks and the points, as CSV. Excel goes by its language: a French one parts cells with
 * semicolons and writes decimals with a comma.
 *
 * @module
 */
import { atLine, InputError, printable, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import { exerciseFor } from "../course.ts";
import type { Exercise } from "../exercise.ts";
import { decimal, type MarkedClass, pointsEarned, sumOf } from "./marks.ts";

/** Without it, Excel reads UTF-8 as Windows' old encoding. */
const BYTE_ORDER_MARK = "\ufeff";
/** What a spreadsheet would not keep as text. */
const NOT_TEXT: readonly RegExp[] = [
  /^\s*[=+\-@＝＋－＠]/, // a formula: =1+1
  /^0\d+$/, // a number that would lose its zeros: 007
  /^\d{12,}$/, // a number that would be rounded
  /^\d+([-/:.,eE]\d+)+$/, // a date, a time or a decimal: 1-2, 10:30, 1e5
];
/** A number of points, such as `2`, `2.5`, `2,5` or `.5`. */
const POINTS = /^(\d{1,6}([.,]\d*)?|[.,]\d+)$/;
/** The separators that a spreadsheet leaves at the end of a line, as in `concat;2;;`. */
const EMPTY_LAST_CELLS = /[\s,;]+$/;
/** A line's first cell and the rest, whether spaces, commas or semicolons part them. */
const FIRST_CELL_AND_REST = /^([^\s,;]*)[\s,;]*(.*)$/s;
/** The first cell of the header, or of the line in which Excel names its separator. */
const HEADER = /^(exerci[sc]e$|sep=)/i;

function cellOf(value: string | number): string {
  if (typeof value === "number") return decimal(value);
  const text = printable(value);
  const guarded = NOT_TEXT.some((pattern) => pattern.test(text)) ? `'${text}` : text;
  const needsQuotes = /[",;]/.test(guarded);
  return needsQuotes ? `"${guarded.replaceAll('"', '""')}"` : guarded;
}

function csvOf(rows: readonly (readonly (string | number)[])[]): string {
  const separator = say(",", ";");
  const lines = rows.map((row) => `${row.map(cellOf).join(separator)}\r\n`);
  return BYTE_ORDER_MARK + lines.join("");
}

/** A header, then a row for each student: their points on each exercise, and their total. */
export function marksCsv({ exercises, points, students }: MarkedClass): string {
  const header = [say("student", "étudiant"), ...exercises.map(({ name }) => name), "total"];
  const rows = students.map((student) => {
    const earned = pointsEarned(student, points);
    return [student.name, ...earned, sumOf(earned)];
  });
  return csvOf([header, ...rows]);
}

/** What an exercise is worth unless the teacher says otherwise. */
export const DEFAULT_POINTS = 1;

/** The file in which the teacher sets the points, as it is at first. */
export function pointsCsv(exercises: readonly Exercise[]): string {
  const rows = exercises.map(({ name }) => [name, DEFAULT_POINTS]);
  return csvOf([[say("exercise", "exercice"), "points"], ...rows]);
}

function pointsIn(text: string, exercise: Exercise): number {
  if (POINTS.test(text)) return Number(text.replace(",", "."));
  throw new InputError(say(
    `the points of ${exercise.name} must be a number from 0 up, not ${quote(text)}`,
    `les points de ${exercise.name} doivent être un nombre positif ou nul, et non ${quote(text)}`,
  ));
}

/** Reads lines of an exercise and its points, however a spreadsheet has saved them. */
export function readPoints(text: string): Map<Exercise, number> {
  const points = new Map<Exercise, number>();
  for (const [i, line] of text.split(/\r\n|\n|\r/).entries()) {
    const bare = line.replaceAll('"', "").replace(EMPTY_LAST_CELLS, "").trim();
    const [, name, worth] = bare.match(FIRST_CELL_AND_REST)!;
    if (name === "" || HEADER.test(name)) continue;
    atLine(i + 1, () => {
      const exercise = exerciseFor(name);
      if (points.has(exercise)) {
        throw new InputError(
          say(`${name} has two lines: keep one`, `${name} a deux lignes : gardez-en une`),
        );
      }
      points.set(exercise, pointsIn(worth, exercise));
    });
  }
  return points;
}
