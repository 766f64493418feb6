/**
 * The marks and the points, as CSV.
 *
 * @module
 */
import { atLine, InputError, quote } from "../../errors.ts";
import { say } from "../../language.ts";
import { COURSE, exerciseFor } from "../course.ts";
import type { Exercise } from "../exercise.ts";
import { csvOf, numberIn, readCsv, textCell } from "./csv.ts";
import { awaitsRuling, decimal, finalMark, type MarkedClass, pointsEarned } from "./marks.ts";

const EXERCISE_HEADER = /^exerci[sc]es?$/i;
const POINTS_HEADER = /^(points?|barème)$/i;
const TOTAL = /^(total|sum|somme)\b/i;
/** A line as it may be typed, `concat 2`: its first word, and the rest. */
const TYPED_LINE = /^([^\s,;]+)[\s,;]+(.*)$/s;

/**
 * A header, then a row for each student: their points on each exercise, their total, and their
 * number if the class has any. What the teacher has yet to mark is empty.
 */
export function marksCsv({ exercises, points, students }: MarkedClass): string {
  const hasIds = students.some(({ id }) => id !== undefined);
  const names = exercises.map(({ name }) => name);
  const rows = students.map((student) => {
    const earned = pointsEarned(student, points)
      .map((value, i) => awaitsRuling(student.answers[i]) ? "" : decimal(value));
    const mark = finalMark(student, points);
    const total = mark === undefined ? "" : decimal(mark);
    return [textCell(student.name), ...earned, total, textCell(student.id ?? "")];
  });
  const table = [[say("student", "étudiant"), ...names, "total", "id"], ...rows];
  return csvOf(hasIds ? table : table.map((cells) => cells.slice(0, -1)));
}

/** What an exercise is worth unless the teacher says otherwise. */
export const DEFAULT_POINTS = 1;

/** A file in which the teacher sets the points. */
export function pointsCsv(names: readonly string[], points: readonly number[] = []): string {
  const rows = names.map((name, i) => [name, decimal(points[i] ?? DEFAULT_POINTS)]);
  return csvOf([[say("exercise", "exercice"), "points"], ...rows]);
}

/** The points that a cell gives to `name`. Throws if it holds no number. */
export function pointsIn(cell: string, name: string): number {
  const points = numberIn(cell);
  if (points !== undefined) return points;
  throw new InputError(say(
    `the points of ${name} must be a number from 0 up, not ${quote(cell)}`,
    `les points de ${name} doivent être un nombre positif ou nul, et non ${quote(cell)}`,
  ));
}

/** The exercise and the points of a row, as they are written. */
function nameAndWorth(cells: readonly string[], header: readonly string[]): string[] {
  const isTyped = cells.length === 1 || (header.length === 0 && /^\S+\s+\d+$/.test(cells[0]));
  const typed = isTyped && TYPED_LINE.exec(cells.join());
  if (typed) return typed.slice(1);
  const nameAt = Math.max(0, header.findIndex((cell) => EXERCISE_HEADER.test(cell)));
  const named = header.findIndex((cell) => POINTS_HEADER.test(cell));
  const worthAt = named === -1 ? nameAt + 1 : named;
  const [worth = "", next = ""] = cells.slice(worthAt);
  // In `concat,2,5`, the last cell is the decimals, unless the header gives it a column.
  const isCut = !header[worthAt + 1] && /^\d+,\d+$/.test(`${worth},${next}`);
  return [cells[nameAt] ?? "", isCut ? `${worth},${next}` : worth];
}

/** Reads rows of an exercise and its points. A title, a total and other columns are passed over. */
export function readPoints(text: string): Map<Exercise, number> {
  const sheet = readCsv(text);
  const rows = sheet.rows.map(({ line, cells }) => ({ line, cells: cells.map((c) => c.trim()) }));
  const headerAt = rows.findIndex(({ cells }) => cells.some((cell) => EXERCISE_HEADER.test(cell)));
  const header = rows[headerAt]?.cells ?? [];
  const points = new Map<Exercise, number>();
  for (const { line, cells } of rows.slice(headerAt + 1)) {
    const [name, worth] = nameAndWorth(cells, header);
    const isRemark = !/\d/.test(worth) && !COURSE.some((exercise) => name.includes(exercise.name));
    if (name === "" || TOTAL.test(name) || isRemark) continue;
    atLine(line, () => {
      const exercise = exerciseFor(name);
      if (points.has(exercise)) {
        throw new InputError(
          say(`${name} has two lines: keep one`, `${name} a deux lignes : gardez-en une`),
        );
      }
      points.set(exercise, pointsIn(worth, exercise.name));
    });
  }
  if (points.size > 0) return points;
  throw new InputError(say(
    "it names no exercise: write lines such as has-path,2",
    "il ne nomme aucun exercice : écrivez des lignes comme has-path;2",
  ));
}
