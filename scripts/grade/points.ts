import { textOf } from "../../lib/bytes.ts";
import { COURSE } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { DEFAULT_POINTS, pointsCsv, readPoints } from "../../lib/course/marking/spreadsheets.ts";
import { InputError } from "../../lib/errors.ts";
import { inputPath, readInput, statOf, writeAtomically } from "../support/files.ts";
import { placeText } from "../support/terminal.ts";
import type { ReportFolder } from "./report_folder.ts";

/** The report's own file of points. It is written once, and is then the teacher's. */
export const POINTS = "points.csv";

/** What each exercise is worth: by the file that is `given`, or else by the report's own. */
export function pointsFor(
  exercises: readonly Exercise[],
  { given, report }: { given?: string; report: ReportFolder },
): number[] {
  const path = given === undefined ? report.pathOf(POINTS) : inputPath(given);
  if (given === undefined && !statOf(path)) writeAtomically(path, pointsCsv(COURSE));
  try {
    const points = readPoints(textOf(readInput(path)));
    return exercises.map((exercise) => points.get(exercise) ?? DEFAULT_POINTS);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const file = given ?? `${report.name}/${POINTS}`;
    throw new InputError(`${placeText(file, error.line)}: ${error.message}`);
  }
}
