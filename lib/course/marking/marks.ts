/**
 * What marking a class finds. The spreadsheet and the pages are made from this alone.
 *
 * @module
 */
import { say } from "../../language.ts";
import type { Exercise } from "../exercise.ts";

/** How a student did on one exercise. */
export interface MarkedAnswer {
  readonly exercise: Exercise;
  /**
   * `todo` is a blank that was handed in; `missing`, nothing at all. `undecided` got no verdict, or
   * has answers that conflict: it is for the teacher to mark, and is not a zero.
   */
  readonly status: "passed" | "failed" | "todo" | "missing" | "undecided";
  /** The share of the points that the check gives, from 0 to 1. */
  readonly score: number;
  /** The stable name of the mistake, if the evidence shows one. */
  readonly diagnosis: string | null;
  /** A sentence; then, indented, the line at fault and the smallest failing case. */
  readonly message: string;
  /** The file that was marked, from the student's folder. */
  readonly file?: string;
  /** The code that was marked. */
  readonly code?: string;
  /** The student's other files that hold a different answer to this exercise. */
  readonly passedOver: readonly string[];
  /** Sentences on how the answer was found or chosen, for the teacher and the student. */
  readonly notes?: readonly string[];
  /** What the student wrote in words, for the teacher to mark. */
  readonly words?: string;
  /** What the teacher has decided. It wins over the check. */
  readonly ruling?: Ruling;
  /** The HTML of a whole page that steps through the failing case. */
  readonly film?: string;
}

/** What a teacher has written about one answer, or about a student's whole work. */
export interface Ruling {
  readonly points?: number;
  readonly comment?: string;
}

/** A file that was handed in and not marked. */
export interface LeftOut {
  readonly file: string;
  readonly reason: string;
}

/** One student's results. */
export interface MarkedStudent {
  readonly name: string;
  /** Their number on Moodle or Canvas, or their group's, if the download gives one. */
  readonly id?: string;
  readonly isFromCanvas?: boolean;
  /** The names of the exercises that their hand-in says were set, if it does. */
  readonly exercisesSet?: readonly string[];
  /** What the teacher has decided of the whole: its points replace the total. */
  readonly ruling?: Ruling;
  /** Their page of feedback, as a path from the report's folder. */
  readonly page: string;
  /** Whether only their marks are known, so that their page cannot be made again. */
  readonly isPageKept?: boolean;
  /** The seed of the unseen cases that their answers were tried on. */
  readonly seed?: string;
  /** One for each exercise of the class, in the same order. */
  readonly answers: readonly MarkedAnswer[];
  readonly leftOut: readonly LeftOut[];
}

/** A whole class's results. */
export interface MarkedClass {
  readonly exercises: readonly Exercise[];
  /** What each exercise is worth, in the same order. */
  readonly points: readonly number[];
  /** In the order of their names. */
  readonly students: readonly MarkedStudent[];
  /** The files that belong to no student. */
  readonly leftOut: readonly LeftOut[];
  /** The seed of the unseen cases, if there were any. */
  readonly seed?: string;
}

/** Beyond this, a sum has only the errors of binary fractions, as in 0.1 + 0.2. */
const MAX_DECIMALS = 6;
/** Part of an exercise's points is rounded to hundredths. */
const SHARE_DECIMALS = 2;

/** A number of points, with the language's decimal sign. */
export function decimal(value: number): string {
  return `${value}`.replace(".", say(".", ","));
}

/** The sum of some points. */
export function sumOf(points: readonly number[]): number {
  const sum = points.reduce((total, worth) => total + worth, 0);
  return Number(sum.toFixed(MAX_DECIMALS));
}

/** The points that a student has earned on each exercise: the teacher's, or else their share. */
export function pointsEarned({ answers }: MarkedStudent, points: readonly number[]): number[] {
  return answers.map(({ ruling, score }, i) => {
    const share = score === 1 ? points[i] : Number((score * points[i]).toFixed(SHARE_DECIMALS));
    return ruling?.points ?? share;
  });
}

/** A student's mark. */
export function totalOf(student: MarkedStudent, points: readonly number[]): number {
  return student.ruling?.points ?? sumOf(pointsEarned(student, points));
}

/** Whether an answer has no points until the teacher gives it some. */
export function awaitsRuling({ status, ruling }: MarkedAnswer): boolean {
  return status === "undecided" && ruling?.points === undefined;
}

/** A student's mark, unless it waits for the teacher. */
export function finalMark(student: MarkedStudent, points: readonly number[]): number | undefined {
  return student.answers.some(awaitsRuling) ? student.ruling?.points : totalOf(student, points);
}
