/**
 * A report's settings: where they come from, and the class that they make of the stored results.
 *
 * @module
 */
import { relative } from "node:path";
import { COURSE, exercisesFor } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { exercisesThatCount } from "../../lib/course/marking/counting.ts";
import { type Gradebook, readGradebook } from "../../lib/course/marking/gradebook.ts";
import type { LeftOut, MarkedClass, MarkedStudent } from "../../lib/course/marking/marks.ts";
import { DEFAULT_POINTS } from "../../lib/course/marking/spreadsheets.ts";
import { currentLanguage } from "../../lib/language.ts";
import { inputPath } from "../support/files.ts";
import { adoptFirstReport } from "./first_report.ts";
import type { ReportFolder } from "./report_folder.ts";
import { exactText, inFile } from "./sheets.ts";
import { loadSettings, type Results, type Settings, studentOf } from "./store.ts";

/** What one run has marked. */
interface News {
  readonly latest: readonly MarkedStudent[];
  readonly leftOut: readonly LeftOut[];
  /** Whether no student is kept from an earlier run. */
  readonly isWholeClass: boolean;
}

/** What a report remembers. */
export function settingsIn(report: ReportFolder): Settings {
  return loadSettings(report) ?? adoptFirstReport(report);
}

/** The options that the teacher gives now, over those that the report in `folder` remembers. */
export function withOptions(
  { only, points, gradebook, column }: Partial<Record<string, string>>,
  earlier: Settings,
  folder: string,
): Settings {
  const settings = { ...earlier, language: currentLanguage(), column: column ?? earlier.column };
  if (only !== undefined) {
    settings.exercises = exercisesFor(only).map(({ name }) => name);
    settings.isOnly = true;
  }
  if (points !== undefined) settings.points = relative(folder, inputPath(points));
  if (gradebook !== undefined) {
    settings.gradebook = inFile(gradebook, () => exactText(inputPath(gradebook)));
  }
  return settings;
}

/** The settings once some students are marked. A late one does not change what counts. */
export function afterMarking(settings: Settings, news: News): Settings {
  const isSettled = settings.isOnly || (!news.isWholeClass && settings.exercises !== undefined);
  const exercises = isSettled ? settings.exercises : exercisesThatCount(news.latest);
  const earlier = news.isWholeClass ? [] : settings.leftOut ?? [];
  const byFile = new Map([...earlier, ...news.leftOut].map((one) => [one.file, one]));
  return { ...settings, exercises, leftOut: [...byFile.values()] };
}

/** The exercises that count: all of them, if nothing tells. */
export function exercisesOf({ exercises = [] }: Settings): readonly Exercise[] {
  const named = COURSE.filter(({ name }) => exercises.includes(name));
  return named.length > 0 ? named : COURSE;
}

/** The platform's file, if the teacher has given one. */
export function gradebookOf({ gradebook, column }: Settings): Gradebook | undefined {
  return gradebook === undefined ? undefined : readGradebook(gradebook, column);
}

/** The class as the checks have marked it. */
export function classOf(
  results: readonly Results[],
  settings: Settings,
  worth: ReadonlyMap<Exercise, number>,
): MarkedClass {
  const exercises = exercisesOf(settings);
  const { compare } = new Intl.Collator(currentLanguage(), { numeric: true });
  const students = results.map((one) => studentOf(one, exercises));
  return {
    exercises,
    points: exercises.map((exercise) => worth.get(exercise) ?? DEFAULT_POINTS),
    students: students.sort((a, b) => compare(a.name, b.name)),
    leftOut: settings.leftOut ?? [],
    seed: settings.seed,
  };
}
