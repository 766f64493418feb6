/**
 * The teacher's spreadsheets, read from the disk. An error names its file and its line.
 *
 * @module
 */
import { isUtf8 } from "node:buffer";
import { textOf } from "../../lib/bytes.ts";
import { COURSE } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { corrected } from "../../lib/course/marking/corrections.ts";
import type { MarkedClass } from "../../lib/course/marking/marks.ts";
import { pointsCsv, readPoints } from "../../lib/course/marking/spreadsheets.ts";
import { InputError } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { readInput, statOf, writeAtomically } from "../support/files.ts";
import { placeText } from "../support/terminal.ts";
import type { ReportFolder } from "./report_folder.ts";

/** The report's own file of points. It is written once, and is then the teacher's. */
export const POINTS = "points.csv";
/** The file in which the teacher changes marks and adds comments. */
export const CORRECTIONS = "corrections.csv";

/** Runs `action`, and puts `file` and the line before the message of an input error. */
export function inFile<T>(file: string, action: () => T): T {
  try {
    return action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`${placeText(file, error.line)}: ${error.message}`);
  }
}

/** The text of a file whose words reach the students, so that no letter may be lost. */
export function exactText(path: string): string {
  const bytes = readInput(path);
  const text = textOf(bytes);
  const lost = text.indexOf("\ufffd");
  if (lost === -1 || isUtf8(bytes)) return text;
  const message = say(
    "its accents cannot be read: save it as CSV UTF-8",
    "ses accents sont illisibles : enregistrez-le en CSV UTF-8",
  );
  throw new InputError(message, text.slice(0, lost).split("\n").length);
}

/** What each exercise is worth: by the file at `path`, or else by the report's own. */
export function pointsOf(path?: string, report?: ReportFolder): Map<Exercise, number> {
  const file = path ?? report?.pathOf(POINTS);
  if (file === undefined) return new Map();
  if (path === undefined && !statOf(file)) {
    writeAtomically(file, pointsCsv(COURSE.map(({ name }) => name)));
  }
  return inFile(file, () => readPoints(textOf(readInput(file))));
}

/** The class with the teacher's corrections. Their file gets the rows that it lacks. */
export function withCorrections(marked: MarkedClass, report: ReportFolder): MarkedClass {
  const path = report.pathOf(CORRECTIONS);
  return inFile(`${report.name}/${CORRECTIONS}`, () => {
    const text = statOf(path) ? exactText(path) : undefined;
    const result = corrected(marked, text);
    if (result.text !== text) writeAtomically(path, result.text);
    return result.marked;
  });
}
